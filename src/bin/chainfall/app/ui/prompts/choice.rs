//! A list to choose one entry from.

use crate::app::shell::{About, Context, Input, Reply, Screen, Task};
use crate::app::ui::{List, Row};
use crate::art::Scene;

pub struct Choice<T> {
    title: &'static str,
    list: List<T>,
    reply: Reply<T>,
}

impl<T: Clone + 'static> Choice<T> {
    pub fn ask(title: &'static str, entries: impl IntoIterator<Item = (Row, T)>, cx: &mut Context) -> Task<T> {
        let mut list = List::new("There are none.");
        list.entries.extend(entries);
        cx.ask(|reply| Self { title, list, reply })
    }
}

impl<T: Clone + 'static> Screen for Choice<T> {
    fn about(&self, _cx: &Context) -> About {
        About::prompt(self.title)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if let Some(chosen) = self.list.input(input, cx) {
            self.reply.send(chosen);
            cx.close();
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(scene, cx);
    }
}
