//! A page of cards of which one is chosen. The first press on a card chooses it, and the next opens it.

use chainfall::Puzzle;

use crate::app::{Context, Control, Effect, Input, Menu, widgets};
use crate::art::{Icon, Rect, Scene, Sprite, Style, theme};

pub struct Card<'a> {
    pub name: String,
    pub detail: String,
    pub face: Face<'a>,
}

pub enum Face<'a> {
    Puzzle(&'a Puzzle),
    Icon(Icon),
}

#[derive(Clone, Copy)]
enum Action {
    Card(usize),
    Turn(isize),
}

pub struct Cards {
    pub at: usize,
    menu: Menu,
}

/// The columns and rows of a page.
fn shape(cx: &Context) -> (usize, usize) {
    if cx.view.wide { (6, 2) } else { (3, 3) }
}

impl Cards {
    pub fn new() -> Self {
        Self { at: 0, menu: Menu::toolbar() }
    }

    fn controls(&self, count: usize, mut area: Rect, cx: &Context) -> Vec<Control<Action>> {
        let (columns, rows) = shape(cx);
        let size = columns * rows;
        let page = format!("{} of {}", self.at / size + 1, count.div_ceil(size));
        let pager = (count > size).then(|| area.cut_bottom(44.0).cut_bottom(38.0).middle(170.0, 38.0));
        let cards = (self.at - self.at % size..count).zip(area.grid(columns, rows, 7.0));
        let pager = pager.map(|rect| Control::stepper(rect, "", page, Action::Turn(-1), Action::Turn(1)));
        cards.map(|(index, rect)| Control::card(rect, Action::Card(index))).chain(pager).collect()
    }

    /// Returns whether the input opens the chosen card.
    pub fn input(&mut self, input: &Input, count: usize, area: Rect, cx: &mut Context) -> bool {
        let (columns, rows) = shape(cx);
        let by_pages = |pages: isize| pages * (columns * rows) as isize;
        let step = match (self.menu.input(&self.controls(count, area, cx), input, cx), input) {
            (Some(Action::Card(index)), _) if index == self.at => return true,
            (Some(Action::Card(index)), _) => index as isize - self.at as isize,
            (Some(Action::Turn(pages)), _) => by_pages(pages),
            (None, _) if let Some(pages) = input.page_turn() => by_pages(pages.into()),
            (None, Input::Command(command)) => match command.direction() {
                Some((right, down)) => isize::from(right) + isize::from(down) * columns as isize,
                None => return command.confirms(),
            },
            _ => return false,
        };
        self.at = self.at.saturating_add_signed(step).min(count - 1);
        cx.sound(Effect::Cursor);
        false
    }

    pub fn draw<'a>(
        &self,
        scene: &mut Scene,
        count: usize,
        card: impl Fn(usize) -> Card<'a>,
        area: Rect,
        cx: &Context,
    ) {
        let controls = self.controls(count, area, cx);
        self.menu.draw(&controls, scene, cx);
        for control in &controls {
            let Action::Card(index) = control.action(true) else { continue };
            if index == self.at {
                widgets::focus_ring(scene, control.rect);
            }
            draw_card(scene, &card(index), control.rect, cx);
        }
    }
}

fn draw_card(scene: &mut Scene, card: &Card, rect: Rect, cx: &Context) {
    let mut content = rect.inset(6.0, 6.0);
    scene.paragraph(&card.detail, content.cut_bottom(17.0), Style::sized(12.0).color(theme::MUTED));
    scene.text(&card.name, content.cut_bottom(21.0), Style::sized(14.0).bold());
    scene.panel(content, 8.0, theme::WELL);
    match card.face {
        Face::Puzzle(puzzle) => {
            scene.thumbnail(&puzzle.stack(), puzzle.stack().height(), content.inset(3.0, 3.0), cx.options().look());
        }
        Face::Icon(icon) => scene.sprite(Sprite::Icon(icon), content.middle(30.0, 30.0), theme::MUTED),
    }
}
