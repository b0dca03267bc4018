//! Turns the window's events into the app's input. It reads the queue, since polling loses and reorders quick keys.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::keyboard::Stroke;
use super::wheel::Wheel;
use crate::app::{Device, Input, Key, View};
use crate::art::Point;

pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    scale: f32,
    now: f64,
    wheel: Wheel,
    /// The pointer's entry into the window sends a release that follows no press.
    pressed: bool,
    /// The finger that is the pointer. Any other is ignored until it lifts.
    finger: Option<u64>,
    /// The latest press of a key, whose other half may be yet to come.
    stroke: Option<Stroke>,
    /// The keys that are down, each with the code that its release will have.
    held: Vec<(KeyCode, Key)>,
    character_comes_first: bool,
    has_focus: bool,
}

impl Events {
    pub fn new(character_comes_first: bool, wheel: Wheel) -> Self {
        // Or every finger would move the one mouse.
        macroquad::input::simulate_mouse_with_touch(false);
        Self { wheel, ..Self::of(register_input_subscriber(), character_comes_first) }
    }

    fn of(subscriber: usize, character_comes_first: bool) -> Self {
        Self {
            subscriber,
            inputs: Vec::new(),
            scale: 1.0,
            now: 0.0,
            wheel: Wheel::notched(),
            pressed: false,
            finger: None,
            stroke: None,
            held: Vec::new(),
            character_comes_first,
            has_focus: true,
        }
    }

    /// All since the last call.
    pub fn take(&mut self, view: View, now: f64) -> Vec<Input> {
        self.now = now;
        self.scale = view.scale;
        repeat_all_miniquad_input(self, self.subscriber);
        self.end_stroke();
        std::mem::take(&mut self.inputs)
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn held(&self) -> impl Iterator<Item = Key> {
        self.held.iter().map(|&(_, key)| key)
    }

    fn end_stroke(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        for input in stroke.inputs() {
            if let (&Input::Key(key), Some(code)) = (&input, stroke.code) {
                self.held.retain(|&(other, _)| other != code);
                self.held.push((code, key));
            }
            self.inputs.push(input);
        }
    }

    fn add(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.end_stroke();
        self.inputs.extend(inputs);
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(x / self.scale, y / self.scale)
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.add([Input::Move(self.point(x, y))]);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let turn = self.wheel.turn(y, self.now);
        self.add(turn.map(Input::Scroll));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pressed = true;
            self.has_focus = true;
            self.add([Input::Using(Device::Mouse), Input::Press(self.point(x, y))]);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && std::mem::take(&mut self.pressed) {
            self.add([Input::Release(self.point(x, y))]);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let point = self.point(x, y);
        match phase {
            // A finger that starts twice has lost its end.
            TouchPhase::Started if self.finger.is_none_or(|finger| finger == id) => {
                self.finger = Some(id);
                self.add([Input::Using(Device::Touch), Input::Press(point)]);
            }
            _ if self.finger != Some(id) => {}
            TouchPhase::Started | TouchPhase::Moved => self.add([Input::Move(point)]),
            TouchPhase::Ended => {
                self.finger = None;
                self.add([Input::Release(point)]);
            }
            TouchPhase::Cancelled => {
                self.finger = None;
                self.add([Input::LetGo]);
            }
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        let keyed = self.stroke.take_if(|stroke| stroke.character.is_none() && !self.character_comes_first);
        self.end_stroke();
        self.stroke =
            Some(Stroke { code: keyed.and_then(|stroke| stroke.code), character: Some(character), mods, repeat });
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let typed = self.stroke.take_if(|stroke| stroke.code.is_none() && self.character_comes_first);
        self.end_stroke();
        self.has_focus = true;
        self.stroke =
            Some(Stroke { code: Some(code), character: typed.and_then(|stroke| stroke.character), mods, repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.end_stroke();
        self.held.retain(|&(other, _)| other != code);
    }

    // miniquad calls these two for the focus as well.
    fn window_minimized_event(&mut self) {
        self.has_focus = false;
        self.end_stroke();
        self.held.clear();
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
        self.add([Input::OtherWindow]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_is_no_input() {
        let mut events = Events::of(0, true);
        let touches =
            [(TouchPhase::Started, 1), (TouchPhase::Started, 2), (TouchPhase::Moved, 2), (TouchPhase::Ended, 2)];
        for (phase, id) in touches.into_iter().chain([(TouchPhase::Ended, 1)]) {
            events.touch_event(phase, id, id as f32, 0.0);
        }
        let first = Point::new(1.0, 0.0);
        assert_eq!(events.inputs, [Input::Using(Device::Touch), Input::Press(first), Input::Release(first)]);
    }

    #[test]
    fn a_character_is_joined_to_its_own_key_and_comes_before_it_on_every_system() {
        let presses = [(KeyCode::Y, Some('z')), (KeyCode::Up, None), (KeyCode::K, Some('k')), (KeyCode::K, Some('k'))];
        let typed = |letter| [Input::Text(letter), Input::Key(Key::Char(letter))];
        let wanted = [&typed('z')[..], &[Input::Key(Key::Up)], &typed('k'), &typed('k')].concat();
        for character_comes_first in [true, false] {
            let mut events = Events::of(0, character_comes_first);
            for (code, character) in presses {
                let mods = KeyMods::default();
                if let Some(character) = character.filter(|_| character_comes_first) {
                    events.char_event(character, mods, false);
                }
                events.key_down_event(code, mods, false);
                if let Some(character) = character.filter(|_| !character_comes_first) {
                    events.char_event(character, mods, false);
                }
            }
            events.end_stroke();
            assert_eq!(events.inputs, wanted);
        }
    }
}
