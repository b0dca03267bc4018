//! A number pad for a seed, so that a touch screen can enter one too.

use crate::app::{Command, Context, Control, Effect, Input, Legend, Menu, Screen};
use crate::art::{Rect, Scene, Style, theme};

/// The place of Done among the controls.
const DONE: usize = 11;

#[derive(Clone, Copy)]
enum Action {
    Digit(u32),
    Erase,
    Done,
}

pub struct SeedPad {
    seed: Option<u64>,
    answer: Box<dyn Fn(Option<u64>)>,
    menu: Menu,
}

impl SeedPad {
    pub fn new(answer: impl Fn(Option<u64>) + 'static) -> Self {
        Self { seed: None, answer: Box::new(answer), menu: Menu::focused(DONE).unmoved_by_the_pointer() }
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let digit = |digit: u32| (digit.to_string(), Action::Digit(digit));
        let keys = (1..=9).map(digit).chain([("Erase".into(), Action::Erase), digit(0), ("Done".into(), Action::Done)]);
        let places = layout(cx).cut_bottom(250.0).grid(3, 4, 8.0);
        keys.zip(places).map(|((label, action), rect)| Control::button(rect, label, action)).collect()
    }
}

fn layout(cx: &Context) -> Rect {
    cx.view.body().middle(310.0, 356.0)
}

impl Screen for SeedPad {
    fn title(&self) -> String {
        "Seed".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let action = match input {
            Input::Text(letter) if letter.is_ascii_digit() => {
                // Who types the digits means Enter to end them.
                self.menu.set_focus(DONE);
                letter.to_digit(10).map(Action::Digit)
            }
            Input::Command(Command::Erase) => Some(Action::Erase),
            _ => self.menu.input(&self.controls(cx), input, cx),
        };
        match action {
            Some(Action::Digit(digit)) => {
                match self.seed.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
                    Some(longer) => self.seed = Some(longer),
                    None => cx.sound(Effect::Refuse),
                }
            }
            Some(Action::Erase) => self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10),
            Some(Action::Done) => {
                (self.answer)(self.seed);
                cx.close();
            }
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let mut pad = layout(cx);
        scene.text("The same seed always gives the same game.", pad.cut_top(32.0), Style::SMALL);
        let field = pad.cut_top(58.0);
        scene.card(field);
        match self.seed {
            Some(seed) => scene.text(&seed.to_string(), field, Style::sized(21.0).bold().color(theme::GOLD)),
            None => scene.text("Type a number", field, Style::BODY.color(theme::MUTED)),
        }
        self.menu.draw(&self.controls(cx), scene, cx);
    }

    fn legends(&self, _cx: &Context) -> &'static [Legend] {
        const { &[Legend::digits("Type"), Legend::SELECT, Legend::BACK] }
    }
}
