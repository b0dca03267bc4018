//! A question with a few answers. Each closes it and then acts.

use crate::app::{Context, Control, Input, Menu, Screen};
use crate::art::{Icon, Rect, Scene, Style};

const ROW: f32 = 54.0;
const TEXT: f32 = 110.0;

struct Answer {
    label: &'static str,
    icon: Icon,
    act: Box<dyn FnOnce(&mut Context)>,
}

pub struct Question {
    title: &'static str,
    text: String,
    answers: Vec<Answer>,
    menu: Menu,
}

impl Question {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self { title, text: text.into(), answers: Vec::new(), menu: Menu::default() }
    }

    /// The first answer has the focus, so it should be one that loses nothing.
    pub fn answer(mut self, label: &'static str, icon: Icon, act: impl FnOnce(&mut Context) + 'static) -> Self {
        self.answers.push(Answer { label, icon, act: Box::new(act) });
        self
    }

    pub fn cancel(self, label: &'static str) -> Self {
        self.answer(label, Icon::LEFT, |_| {})
    }

    fn card(&self, cx: &Context) -> Rect {
        cx.view.body().middle(360.0, TEXT + self.answers.len() as f32 * ROW + 20.0)
    }

    fn controls(&self, cx: &Context) -> Vec<Control<usize>> {
        let count = self.answers.len();
        let places = self.card(cx).inset(20.0, 18.0).cut_bottom(count as f32 * ROW - 8.0).rows(count, 8.0);
        let button = |(rect, (index, answer)): (Rect, (usize, &Answer))| {
            Control::button(rect, answer.label, index).icon(answer.icon)
        };
        places.zip(self.answers.iter().enumerate()).map(button).collect()
    }
}

impl Screen for Question {
    fn title(&self) -> String {
        self.title.into()
    }

    fn is_prompt(&self) -> bool {
        true
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if let Some(index) = self.menu.input(&self.controls(cx), input, cx) {
            cx.close();
            (self.answers.remove(index).act)(cx);
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        scene.card(self.card(cx));
        scene.paragraph(&self.text, self.card(cx).cut_top(TEXT).inset(20.0, 8.0), Style::BODY);
        self.menu.draw(&self.controls(cx), scene, cx);
    }
}
