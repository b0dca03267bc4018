//! What surrounds the tiles: the tools, the guide's words and the dialog.

use chainfall::slide::Size;

use super::{Action, Help, SlidePlay};
use crate::app::classic::{Dialog, Grid, Layout};
use crate::app::slide::Best;
use crate::app::slide::tiles::Look;
use crate::app::{Context, Control, Tool};
use crate::art::{Icon, Rect, Scene, Style, theme};
use crate::words::{clock, counted};

/// Seconds for which the finished board is left to be admired before the dialog comes.
const ADMIRE: f32 = 1.3;

impl SlidePlay {
    pub(super) fn tools(&self, layout: &Layout) -> Vec<Control<Action>> {
        let (solve, icon) = if self.help == Help::Solve { ("Pause", Icon::PAUSE) } else { ("Solve", Icon::PLAY) };
        let open = !self.board().is_solved();
        layout.tools(vec![
            Tool::new("Undo", Icon::UNDO, 'z', Action::Undo).enabled(self.history.can_undo()),
            Tool::new("Hint", Icon::HINT, 'h', Action::Hint).enabled(open),
            Tool::new(solve, icon, 'p', Action::Solve).enabled(open),
            Tool::new("Restart", Icon::RESTART, 'r', Action::Restart),
            Tool::new("Shuffle", Icon::TILES, 'n', Action::Shuffle),
        ])
    }

    pub(super) fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        self.since_solved(cx).filter(|&since| self.hurried || since >= ADMIRE)?;
        let result = self.result(cx);
        let describe = |Best { moves, seconds }, joint: &str| {
            format!("{} {joint} {}", counted(moves as usize, "move"), clock(seconds))
        };
        let remark = match self.to_beat {
            _ if self.helped => ("Undo, Hint and Solve set no best result".into(), theme::MUTED),
            Some(best) if best.with(result) == best => (format!("Best: {}", describe(best, "·")), theme::MUTED),
            Some(best) if best.moves <= result.moves => ("New best time!".into(), theme::GOOD),
            _ => ("New best!".into(), theme::GOOD),
        };
        let next = Size::LEVELS.into_iter().skip_while(|&level| level != self.board().size()).nth(1);
        let mut buttons = Vec::from_iter(next.map(|size| ("Next level", Action::Level(size))));
        buttons.push(("Play again", Action::Shuffle));
        Some(Dialog { heading: "Solved!".into(), color: theme::GOLD, summary: describe(result, "in"), remark, buttons })
    }

    pub(super) fn grid(&self, layout: &Layout) -> Grid {
        layout.grid(self.board().size().width(), self.board().size().height())
    }

    pub(super) fn draw_stats(&self, scene: &mut Scene, layout: &Layout, cx: &Context) {
        let Best { moves, seconds } = self.result(cx);
        let (caption, best) = match cx.progress().slide.best(self.board().size(), self.deal.day()) {
            Some(best) => (format!("Best · {}", clock(best.seconds)), best.moves.to_string()),
            None => ("Best".into(), "–".into()),
        };
        layout.draw_stats(scene, [("Moves", moves.to_string()), ("Time", clock(seconds)), (&caption, best)]);
    }

    /// The goal picture, the seed, and what the guide has to say.
    pub(super) fn draw_note(&self, scene: &mut Scene, mut note: Rect, look: &Look, cx: &Context) {
        if self.picture.is_some() {
            let room = if cx.view.wide { note.cut_bottom(note.h - 70.0) } else { note.cut_right(note.h + 12.0) };
            let scale = (room.w / look.grid.rect.w).min(room.h / look.grid.rect.h);
            look.draw_whole(scene, Rect::around(room.center(), look.grid.rect.w * scale, look.grid.rect.h * scale));
        }
        let lines = match (self.help, self.guide.advice(self.board())) {
            (Help::None, _) => [self.deal.caption(), String::new()],
            (_, None) => ["Thinking…".into(), String::new()],
            (help, Some(advice)) => [
                match help {
                    Help::Solve => "Solving".into(),
                    _ if look.picture.is_some() && !look.numbers_on_pictures => "Follow the arrow".into(),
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
