//! A screenful of buttons, in pages when there are many.

use chainfall::chain::{Cells, Stack};

use super::{Control, Menu, meter};
use crate::app::{Context, Input};
use crate::art::{Icon, Rect, Scene, theme};

const PICTURE: f32 = 50.0;

pub struct Row {
    icon: Icon,
    label: String,
    detail: String,
    /// A board in the place of the icon.
    picture: Option<Cells>,
    /// The fraction that is done.
    done: Option<f32>,
}

impl Row {
    pub fn new(icon: Icon, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { icon, label: label.into(), detail: detail.into(), picture: None, done: None }
    }

    pub fn pictured(self, stack: Stack, done: f32) -> Self {
        Self { done: Some(done), ..self.showing(stack.cells()) }
    }

    pub fn showing(self, cells: Cells) -> Self {
        Self { picture: Some(cells), ..self }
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
        let (columns, rows) = if cx.view.wide { (1 + usize::from(count > 5), 5) } else { (1, 7) };
        let pages = count.div_ceil(columns * rows).max(1);
        (columns, rows, self.page.min(pages - 1), pages)
    }

    fn controls(&self, list: &[Row], cx: &Context) -> Vec<Control<Action>> {
        let (columns, rows, page, pages) = self.paging(list.len(), cx);
        let mut room = cx.view.body().middle(if columns == 1 { 440.0 } else { 720.0 }, rows as f32 * 72.0 + 44.0);
        let pager = room.cut_bottom(52.0).cut_bottom(42.0).middle(170.0, 42.0);
        let places = room.columns(columns, 14.0).flat_map(|column| column.rows(rows, 8.0));
        let buttons = places.zip(list.iter().enumerate().skip(page * columns * rows)).map(|(rect, (index, row))| {
            let button = Control::button(rect, &row.label, Action::Choose(index)).detail(&row.detail);
            if row.picture.is_some() { Control { indent: PICTURE + 2.0, ..button } } else { button.icon(row.icon) }
        });
        let pager = Control::stepper(pager, "", format!("{} of {pages}", page + 1), Action::Turn(-1), Action::Turn(1));
        buttons.chain((pages > 1).then_some(pager)).collect()
    }

    /// The index of the row that this input chooses, if any.
    pub fn input(&mut self, list: &[Row], input: &Input, cx: &mut Context) -> Option<usize> {
        let controls = self.controls(list, cx);
        let step = match input.page_turn() {
            Some(step) => step,
            None => match self.menu.input(&controls, input, cx)? {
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
        let controls = self.controls(list, cx);
        self.menu.draw(&controls, scene, cx);
        for control in &controls {
            let Action::Choose(index) = control.action(true) else { continue };
            let Some(cells) = &list[index].picture else { continue };
            let mut face = Rect { h: control.rect.h - 4.0, ..control.rect }.inset(6.0, 5.0);
            let picture = face.cut_left(PICTURE);
            scene.panel(picture, 8.0, theme::WELL);
            scene.sketch(cells, picture.inset(3.0, 3.0), cx.options().look());
            if let Some(done) = list[index].done {
                meter(scene, face.inset(10.0, 0.0).cut_bottom(4.0).moved(0.0, 2.0), done, theme::GOOD);
            }
        }
    }
}
