//! Turns the window's events into the app's input. It reads the queue, since polling loses and reorders quick keys.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::app::{Command, Device, Input, Key, View};
use crate::art::Point;

pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    scale: f32,
    /// The pointer's entry into the window sends a release that follows no press.
    pressed: bool,
    /// The finger that is the pointer. Any other is ignored until it lifts.
    finger: Option<u64>,
}

impl Events {
    pub fn new() -> Self {
        // Or every finger would move the one mouse.
        macroquad::input::simulate_mouse_with_touch(false);
        Self::of(register_input_subscriber())
    }

    fn of(subscriber: usize) -> Self {
        Self { subscriber, inputs: Vec::new(), scale: 1.0, pressed: false, finger: None }
    }

    /// All since the last call.
    pub fn take(&mut self, view: View) -> Vec<Input> {
        self.scale = view.scale;
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.inputs)
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(x / self.scale, y / self.scale)
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Move(self.point(x, y)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Scroll(if y < 0.0 { 1 } else { -1 }));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pressed = true;
            self.inputs.extend([Input::Using(Device::Mouse), Input::Press(self.point(x, y))]);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && std::mem::take(&mut self.pressed) {
            self.inputs.push(Input::Release(self.point(x, y)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let point = self.point(x, y);
        match phase {
            // A finger that starts twice has lost its end.
            TouchPhase::Started if self.finger.is_none_or(|finger| finger == id) => {
                self.finger = Some(id);
                self.inputs.extend([Input::Using(Device::Touch), Input::Press(point)]);
            }
            _ if self.finger != Some(id) => {}
            TouchPhase::Started | TouchPhase::Moved => self.inputs.push(Input::Move(point)),
            TouchPhase::Ended => {
                self.finger = None;
                self.inputs.push(Input::Release(point));
            }
            // The system took the gesture, so there is no release to act on.
            TouchPhase::Cancelled => self.finger = None,
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        let shortcut = (mods.ctrl && !mods.alt) || mods.logo;
        // macOS reports the arrows and function keys as private characters.
        if !shortcut && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            add_text(&mut self.inputs, character);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        if code == KeyCode::Z && mods.shift && (mods.ctrl || mods.logo) {
            self.inputs.push(Input::Command(Command::Redo));
        } else {
            self.inputs.extend(key(code, mods).map(if repeat { Input::Repeat } else { Input::Key }));
        }
    }
}

/// Puts a character before its key, or the key that opens a text field would be typed into it. X11 sends them in that
/// order already, and Windows, macOS and Wayland in the other.
fn add_text(inputs: &mut Vec<Input>, character: char) {
    let follows_its_key = match inputs.as_slice() {
        [.., Input::Text(typed), Input::Key(_)] if *typed == character => false,
        [.., Input::Key(Key::Char(key))] => key.eq_ignore_ascii_case(&character),
        _ => false,
    };
    inputs.insert(inputs.len() - usize::from(follows_its_key), Input::Text(character));
}

/// Ctrl is ignored, so Ctrl+Z, Ctrl+Y, Ctrl+C and Ctrl+V do what Z, Y, C and V do.
fn key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    Some(match code {
        // Alt+Tab and its kin belong to the desktop.
        _ if mods.alt => return None,

        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape | KeyCode::Back => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F11 => Key::F11,
        // The codes of letters and digits are their ASCII values.
        _ => Key::Char(char::from_u32(code as u32).filter(char::is_ascii_alphanumeric)?.to_ascii_lowercase()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_is_no_input() {
        let mut events = Events::of(0);
        let touches =
            [(TouchPhase::Started, 1), (TouchPhase::Started, 2), (TouchPhase::Moved, 2), (TouchPhase::Ended, 2)];
        for (phase, id) in touches.into_iter().chain([(TouchPhase::Ended, 1)]) {
            events.touch_event(phase, id, id as f32, 0.0);
        }
        let first = Point::new(1.0, 0.0);
        assert_eq!(events.inputs, [Input::Using(Device::Touch), Input::Press(first), Input::Release(first)]);
    }

    #[test]
    fn a_character_comes_before_its_key_on_every_system() {
        let (mut x11, mut others) = (Vec::new(), Vec::new());
        for letter in "kko".chars() {
            add_text(&mut x11, letter);
            x11.push(Input::Key(Key::Char(letter)));
            others.push(Input::Key(Key::Char(letter)));
            add_text(&mut others, letter);
        }
        let wanted: Vec<_> = "kko".chars().flat_map(|c| [Input::Text(c), Input::Key(Key::Char(c))]).collect();
        assert_eq!((&x11, &others), (&wanted, &wanted));
    }
}
