//! What surrounds the gems: the tools, the figures and the dialogs.

use chainfall::gems::{Game, Mode, Status};

use super::{Action, GemsPlay, HURRY};
use crate::app::classic::{Dialog, Layout};
use crate::app::{Context, Control, Tool, widgets};
use crate::art::{Icon, Scene, Style, theme};
use crate::words::clock;

impl GemsPlay {
    pub(super) fn tools(&self, layout: &Layout) -> Vec<Control<Action>> {
        let undo = Tool::new("Undo", Icon::UNDO, 'z', Action::Undo).enabled(self.history.can_undo() && !self.paused);
        let mut tools = Vec::from_iter((self.rules.0 == Mode::Moves).then_some(undo));
        tools.extend([
            Tool::new("Hint", Icon::HINT, 'h', Action::Hint).enabled(self.is_playing() && !self.paused),
            Tool::new("Pause", Icon::PAUSE, 'p', Action::Pause).enabled(self.is_playing()),
            Tool::new("Restart", Icon::RESTART, 'r', Action::Restart),
            Tool::new("New", Icon::GEM, 'n', Action::New),
        ]);
        layout.tools(tools)
    }

    fn is_new_best(&self) -> bool {
        !self.helped && self.game().score() > self.to_beat.unwrap_or(0)
    }

    pub(super) fn is_triumph(&self) -> bool {
        self.game().status() == Status::Won || (self.game().status() == Status::OutOfTime && self.is_new_best())
    }

    pub(super) fn dialog(&self) -> Option<Dialog<Action>> {
        let again = vec![("New game", Action::New), ("Restart", Action::Restart)];
        let (heading, buttons) = match self.game().status() {
            Status::Playing if self.paused => ("Paused", vec![("Resume", Action::Pause), ("Restart", Action::Restart)]),
            _ if self.ended.is_none() => return None,
            Status::OutOfMoves => ("Out of moves", vec![("Restart", Action::Restart), ("Undo", Action::Undo)]),
            Status::OutOfTime => ("Time's up", again),
            _ => ("You win!", again),
        };
        let remark = match self.to_beat {
            _ if self.paused => (self.deal.caption(), theme::MUTED),
            _ if self.helped => ("An undo or a hint sets no best score".into(), theme::MUTED),
            _ if self.is_new_best() => ("New best score!".into(), theme::GOOD),
            best => (best.map_or(String::new(), |best| format!("Your best is {best}")), theme::MUTED),
        };
        let color = if self.is_triumph() { theme::GOLD } else { theme::TEXT };
        Some(Dialog {
            heading: heading.into(),
            color,
            summary: format!("{} points", self.game().score()),
            remark,
            buttons,
        })
    }

    /// The figures, and a meter of the way to the target or of the time left.
    pub(super) fn draw_status(&self, scene: &mut Scene, layout: &Layout, cx: &Context) {
        let game = self.game();
        let score = game.score() - self.show.points_to_come(cx.since(self.show_start));
        let (limit, goal, fraction, color) = match (game.time_left(), self.seconds_left()) {
            (Some(left), Some(seconds)) => {
                let color = if seconds <= HURRY { theme::BAD } else { theme::GOLD };
                (("Time", clock(seconds)), "Two minutes".into(), left.div_duration_f32(Game::TIME), color)
            }
            _ => {
                let moves = ("Moves left", game.moves_left().unwrap_or(0).to_string());
                (moves, format!("Goal {}", Game::TARGET), score as f32 / Game::TARGET as f32, theme::GOOD)
            }
        };
        let best =
            cx.progress().gems.best(self.rules, self.deal.day()).filter(|_| self.ended.is_some()).or(self.to_beat);
        let best = best.map_or("–".into(), |best| best.to_string());
        layout.draw_stats(scene, [("Score", score.to_string()), limit, ("Best", best)]);

        let mut note = layout.note.inset(4.0, 0.0);
        widgets::meter(scene, note.cut_top(24.0).inset(0.0, 5.0), fraction, color);
        let mut line = note.cut_top(22.0);
        if cx.view.wide {
            scene.text(&goal, line, Style::BODY.bold());
            scene.text(&self.deal.caption(), note.cut_top(24.0), Style::SMALL);
        } else {
            scene.text(&goal, line.cut_left(100.0), Style::SMALL.left().color(theme::TEXT));
            scene.text(&self.deal.caption(), line, Style::SMALL.right());
        }
    }
}
