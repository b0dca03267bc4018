//! A list to choose one entry from. Choosing closes it and then acts.

use crate::app::widgets::{List, Row};
use crate::app::{Context, Input, Screen};
use crate::art::Scene;

type Act = Box<dyn FnOnce(&mut Context)>;

pub struct Choice {
    title: &'static str,
    rows: Vec<Row>,
    acts: Vec<Act>,
    list: List,
}

impl Choice {
    pub fn new(title: &'static str) -> Self {
        Self { title, rows: Vec::new(), acts: Vec::new(), list: List::default() }
    }

    pub fn add(&mut self, row: Row, act: impl FnOnce(&mut Context) + 'static) {
        self.rows.push(row);
        self.acts.push(Box::new(act));
    }
}

impl Screen for Choice {
    fn title(&self) -> String {
        self.title.into()
    }

    fn is_prompt(&self) -> bool {
        true
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if let Some(index) = self.list.input(&self.rows, input, cx) {
            cx.close();
            self.acts.remove(index)(cx);
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows, scene, cx);
    }
}
