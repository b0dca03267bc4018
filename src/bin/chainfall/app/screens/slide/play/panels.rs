//! What surrounds the tiles: the figures, the guide's words and the dialog.

use chainfall::slide::Size;

use super::super::tiles::TilePainter;
use super::{Action, Help, SlidePlay};
use crate::app::model::{Achievement, SlideResult};
use crate::app::shell::Context;
use crate::app::ui::{ClassicLayout, Dialog, Tool, Words};
use crate::art::{Icon, Rect, Scene, Style, theme};
use crate::words::{clock, counted};

/// Seconds for which the finished board is left to be admired before the dialog comes.
const ADMIRE: f32 = 1.3;

impl SlidePlay {
    pub(super) fn end_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let admired = self.since_solved(cx)? - ADMIRE;
        let age = self.hurried.map(|hurried| cx.since(hurried)).or((admired >= 0.0).then_some(admired))?;
        let result = self.result();
        let describe = |SlideResult { moves, seconds }, joint: &str| {
            format!("{} {joint} {}", counted(moves as usize, "move"), clock(seconds))
        };
        let (remark, color) = match self.to_beat {
            _ if self.sitting.helped => ("Undo, Hint and Solve set no best result".into(), theme::MUTED),
            Some(best) if best.best_with(result) == best => (format!("Best: {}", describe(best, "·")), theme::MUTED),
            Some(best) if best.moves <= result.moves => ("New best time!".into(), theme::GOOD),
            _ => ("New best!".into(), theme::GOOD),
        };
        let words = Words::new("Solved!").triumphant(true).summary(describe(result, "in")).remark(remark, color);
        let next = Size::LEVELS.into_iter().skip_while(|&level| level != self.board().size()).nth(1);
        let mut choices = Vec::from_iter(next.map(|size| Tool::plain("Next level", Icon::PLAY, Action::Level(size))));
        choices.push(Tool::plain("Play again", Icon::TILES, Action::Shuffle));
        // It keeps low, to leave the top of a finished picture in sight.
        let layout = ClassicLayout::new(cx.view);
        let place = |height| Rect { y: layout.arena.bottom() - height, ..layout.arena.middle(330.0, height) };
        Some(Dialog::low_card(words, choices, place).aged(age))
    }

    pub(super) fn draw_stats(&self, scene: &mut Scene, layout: &ClassicLayout, cx: &Context) {
        let SlideResult { moves, seconds } = self.result();
        let (caption, best) = match cx.progress().feats.slide_bests.get(self.sitting.size, self.sitting.seed.day()) {
            Some(best) => (format!("Best ·  {}", clock(best.seconds)), best.moves.to_string()),
            None => ("Best".into(), "–".into()),
        };
        layout.draw_stats(scene, [("Moves", moves.to_string()), ("Time", clock(seconds)), (&caption, best)]);
    }

    /// The goal picture, the seed, and what the guide has to say.
    pub(super) fn draw_note(&self, scene: &mut Scene, mut note: Rect, painter: &TilePainter, cx: &Context) {
        if painter.picture.is_some() {
            let room = if cx.view.wide { note.cut_bottom(note.h - 70.0) } else { note.cut_right(note.h + 12.0) };
            let scale = (room.w / painter.grid.rect.w).min(room.h / painter.grid.rect.h);
            painter.draw_whole(
                scene,
                Rect::around(room.center(), painter.grid.rect.w * scale, painter.grid.rect.h * scale),
            );
        }
        let lines = match (self.help, self.guide.advice(self.board())) {
            (Help::None, _) => [self.sitting.seed.caption(cx.today), String::new()],
            (_, None) => ["Thinking…".into(), String::new()],
            (help, Some(advice)) => [
                match help {
                    Help::Solve => "Solving".into(),
                    _ if painter.picture.is_some() && !cx.options().numbers_on_pictures => "Follow the arrow".into(),
                    _ => format!("Move tile {}", advice.tile),
                },
                format!(
                    "{} to go{}",
                    counted(advice.moves_left, "move"),
                    if advice.shortest { ", at best" } else { "" }
                ),
            ],
        };
        let mut block = note.cut_top(64.0).middle(note.w, if lines[1].is_empty() { 24.0 } else { 44.0 });
        let style = if self.help == Help::None { Style::SMALL } else { Style::LABEL.color(theme::GOOD) };
        scene.text(&lines[0], block.cut_top(24.0), style);
        scene.paragraph(&lines[1], block, Style::SMALL);
    }
}
