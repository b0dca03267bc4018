//! The layout that playing, replaying and the lesson share: a board, its status, and a row or column of tools.

use super::attempt::Attempt;
use crate::app::{Context, Control, Tool, widgets};
use crate::art::{Board, Rect, Scene, Style, WELL_MARGIN, theme};

/// In a wide window, the lane between the title and the mute button.
const LANE: f32 = 330.0;
const SIDE_PANEL: f32 = 200.0;
const GAP: f32 = 10.0;

pub struct Table {
    pub board: Board,
    status: Rect,
    tools: Rect,
    wide: bool,
}

pub struct Status<'a> {
    /// What is being counted, such as "Puzzle".
    pub noun: &'a str,
    /// Which one this is, from 1, and how many there are.
    pub place: (usize, usize),
    pub solved: bool,
    pub message: Option<String>,
}

impl Table {
    pub fn new(attempt: &Attempt, cx: &Context) -> Self {
        let (view, mut body) = (cx.view, cx.view.body());
        let fit = |area| Board::fit(attempt.start().height(), area, view.scale, cx.options().look());
        if view.wide {
            let top = view.stage().y;
            let board = fit(Rect { y: top, h: body.bottom() - top, ..body.middle(LANE, body.h) });
            let (middle, reach) = (body.middle(SIDE_PANEL, 380.0), (LANE + SIDE_PANEL) / 2.0 + 22.0);
            Self { board, status: middle.moved(-reach, -10.0), tools: middle.moved(reach, -10.0), wide: true }
        } else {
            let (status, tools) = (body.cut_top(58.0).moved(0.0, -4.0), body.cut_bottom(58.0));
            Self { board: fit(body.inset(0.0, 7.0).moved(0.0, -4.0)), status, tools, wide: false }
        }
    }

    pub fn tools<A: Clone>(&self, tools: Vec<Tool<A>>) -> Vec<Control<A>> {
        let places: Vec<_> = match self.wide {
            true => Rect { h: tools.len() as f32 * 55.0 - 7.0, ..self.tools }.rows(tools.len(), 7.0).collect(),
            false => self.tools.middle(tools.len() as f32 * 90.0, self.tools.h).columns(tools.len(), 4.0).collect(),
        };
        Tool::place(tools, places)
    }

    /// Where a dialog of this height goes: over the top of the well, where blocks are fewest.
    pub fn dialog(&self, height: f32) -> Rect {
        let cells = self.board.cells;
        let top = cells.y + ((cells.h - height) * 0.25).max(-WELL_MARGIN);
        // It lies well inside the rim or well across it, and never along it.
        let width = if cells.w >= 280.0 { cells.w - 24.0 } else { (cells.w + 56.0).max(264.0) };
        Rect::new(cells.center().x - width / 2.0, top, width, height)
    }

    pub fn draw_status(&self, scene: &mut Scene, status: &Status, attempt: &Attempt, cx: &Context) {
        let (mut room, chain) = (self.status, attempt.chain(cx));
        let (number, count) = status.place;
        if self.wide {
            let mut next_card = || Rect { h: 72.0, ..room.cut_top(72.0 + GAP) };
            let place = next_card();
            widgets::stat(scene, place, status.noun, &format!("{number} of {count}"));
            draw_solved(scene, status, place);
            draw_moves(scene, next_card(), attempt, 24.0);
            widgets::stat(scene, next_card(), "Chain", &if chain > 0 { format!("×{chain}") } else { "–".into() });
            if let Some(message) = &status.message {
                let style = Style::sized(15.0);
                let lines = style.wrap(message, room.w - 24.0).len() as f32;
                draw_message(scene, room.cut_top(lines * style.line_height() + 24.0), message, style);
            }
        } else {
            draw_moves(scene, room.cut_right(104.0), attempt, 17.0);
            room.cut_right(6.0);
            match &status.message {
                _ if chain > 1 => widgets::stat(scene, room, "Chain", &format!("×{chain}")),
                Some(message) => draw_message(scene, room, message, Style::sized(13.0)),
                None => widgets::stat(scene, room, status.noun, &format!("{number} of {count}")),
            }
            draw_solved(scene, status, room);
        }
    }
}

fn draw_solved(scene: &mut Scene, status: &Status, card: Rect) {
    if status.solved {
        widgets::check_mark(scene, crate::art::Point::new(card.right() - 8.0, card.y + 6.0), 20.0);
    }
}

fn draw_moves(scene: &mut Scene, card: Rect, attempt: &Attempt, pip: f32) {
    scene.card(card);
    let mut content = card.middle(card.w - 14.0, 46.0);
    scene.text(&format!("{} left", super::counted(attempt.moves_left(), "move")), content.cut_top(16.0), Style::SMALL);
    scene.pips(content.moved(0.0, 2.0).middle(content.w, pip), attempt.moves_left(), attempt.limit);
}

fn draw_message(scene: &mut Scene, card: Rect, message: &str, style: Style) {
    scene.panel(card, 14.0, theme::TEXT);
    scene.paragraph(message, card.inset(12.0, 2.0), style.color(theme::INK));
}
