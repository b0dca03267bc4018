//! A number pad, so that a touch screen can enter one too.

use crate::app::shell::{About, Command, Context, Effect, Input, Legend, Reply, Screen, Task};
use crate::app::ui::{Control, Menu};
use crate::art::{Rect, Scene, Style, theme};

/// The place of Done among the controls.
const DONE: usize = 11;

#[derive(Clone, Copy)]
enum Action {
    Digit(u32),
    Erase,
    Done,
}

pub struct NumberPad {
    title: &'static str,
    advice: String,
    number: Option<u64>,
    reply: Reply<Option<u64>>,
    menu: Menu,
}

impl NumberPad {
    pub fn ask(title: &'static str, advice: String, cx: &mut Context) -> Task<Option<u64>> {
        cx.ask(|reply| Self { title, advice, number: None, reply, menu: Menu::focused(DONE).unmoved_by_the_pointer() })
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

impl Screen for NumberPad {
    fn about(&self, _cx: &Context) -> About {
        let legends = const { &[Legend::digits("Type"), Legend::SELECT, Legend::BACK] };
        About { legends, ..About::prompt(self.title) }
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
                match self.number.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
                    Some(longer) => self.number = Some(longer),
                    None => cx.sound(Effect::Refuse),
                }
            }
            Some(Action::Erase) => self.number = self.number.filter(|&number| number > 9).map(|number| number / 10),
            Some(Action::Done) => {
                self.reply.send(self.number);
                cx.close();
            }
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let mut pad = layout(cx);
        scene.text(&self.advice, pad.cut_top(32.0), Style::SMALL);
        let field = pad.cut_top(58.0);
        scene.card(field);
        match self.number {
            Some(number) => scene.text(&number.to_string(), field, Style::sized(21.0).bold().color(theme::GOLD)),
            None => scene.text("Type a number", field, Style::BODY.color(theme::MUTED)),
        }
        self.menu.draw(&self.controls(cx), scene, cx);
    }
}
