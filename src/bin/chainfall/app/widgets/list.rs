//! A screenful of buttons, in pages when there are many.

use super::{Control, Menu};
use crate::app::{Command, Context, Input};
use crate::art::{Icon, Scene};

pub struct Row {
    icon: Icon,
    label: String,
    detail: String,
}

impl Row {
    pub fn new(icon: Icon, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { icon, label: label.into(), detail: detail.into() }
    }
}

#[derive(Clone, Copy)]
enum Action {
    Choose(usize),
    Turn(i8),
}

#[derive(Default)]
pub struct List {
    page: usize,
    menu: Menu,
}

impl List {
    /// The columns and rows of a page, the page that is shown, and how many there are.
    fn paging(&self, count: usize, cx: &Context) -> (usize, usize, usize, usize) {
        let (columns, rows) = if cx.view.wide { (2, 5) } else { (1, 7) };
        let pages = count.div_ceil(columns * rows).max(1);
        (columns, rows, self.page.min(pages - 1), pages)
    }

    fn controls(&self, list: &[Row], cx: &Context) -> Vec<Control<Action>> {
        let (columns, rows, page, pages) = self.paging(list.len(), cx);
        let mut room = cx.view.body().middle(720.0, rows as f32 * 72.0 + 44.0);
        let pager = room.cut_bottom(52.0).cut_bottom(42.0).middle(170.0, 42.0);
        let places = room.columns(columns, 14.0).flat_map(|column| column.rows(rows, 8.0));
        let buttons = places.zip(list.iter().enumerate().skip(page * columns * rows)).map(|(rect, (index, row))| {
            Control::button(rect, &row.label, Action::Choose(index)).icon(row.icon).detail(&row.detail)
        });
        let pager = Control::stepper(pager, "", format!("{} of {pages}", page + 1), Action::Turn(-1), Action::Turn(1));
        buttons.chain((pages > 1).then_some(pager)).collect()
    }

    /// The index of the row that this input chooses, if any.
    pub fn input(&mut self, list: &[Row], input: &Input, cx: &mut Context) -> Option<usize> {
        let controls = self.controls(list, cx);
        let step = match *input {
            Input::Scroll(step) => step,
            Input::Command(Command::PageUp) => -1,
            Input::Command(Command::PageDown) => 1,
            _ => match self.menu.input(&controls, input, cx)? {
                Action::Choose(index) => return Some(index),
                Action::Turn(step) => step,
            },
        };
        let (.., page, pages) = self.paging(list.len(), cx);
        self.page = page.saturating_add_signed(step.into()).min(pages - 1);
        if pages > 1 && self.menu.focus() == Some(controls.len() - 1) {
            self.menu = Menu::focused(self.controls(list, cx).len() - 1);
        }
        None
    }

    pub fn draw(&self, list: &[Row], scene: &mut Scene, cx: &Context) {
        self.menu.draw(&self.controls(list, cx), scene, cx);
    }
}
