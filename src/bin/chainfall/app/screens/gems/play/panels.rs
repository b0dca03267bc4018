//! What surrounds the gems: the figures and the dialogs.

use chainfall::gems::{Game, Status};

use super::{Action, GemsPlay, HURRY, Halt};
use crate::app::shell::Context;
use crate::app::ui::{ClassicLayout, Dialog, Tool, Words, restart_dialog, widgets};
use crate::art::{Icon, Scene, Style, theme};
use crate::words::clock;

impl GemsPlay {
    fn is_new_best(&self) -> bool {
        !self.sitting.helped && self.game().score() > self.to_beat.unwrap_or(0)
    }

    pub(super) fn is_triumph(&self) -> bool {
        self.game().status() == Status::Won || (self.game().status() == Status::OutOfTime && self.is_new_best())
    }

    fn card(&self, words: Words, choices: Vec<Tool<Action>>, cx: &Context) -> Dialog<Action> {
        Dialog::card(words, choices, |height| ClassicLayout::new(cx.view).card(height))
    }

    fn words(&self, heading: &str) -> Words {
        Words::new(heading).triumphant(self.is_triumph()).summary(format!("{} points", self.game().score()))
    }

    pub(super) fn halt_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        Some(match self.halt? {
            Halt::AskingToRestart(_) => restart_dialog(Action::KeepPlaying, Action::Restart, cx),
            Halt::Paused => {
                let words = self.words("Paused").remark(self.sitting.seed.caption(cx.today), theme::MUTED);
                self.card(words, vec![Tool::plain("Resume", Icon::PLAY, Action::Resume)], cx)
            }
        })
    }

    pub(super) fn end_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let age = cx.since(self.ended?);
        let restart = Tool::plain("Restart", Icon::RESTART, Action::Restart);
        let new = Tool::plain("New game", Icon::GEM, Action::New);
        let (heading, choices) = match self.game().status() {
            Status::OutOfMoves => ("Out of moves", vec![restart, Tool::plain("Undo", Icon::UNDO, Action::Undo)]),
            Status::OutOfTime => ("Time's up", vec![new, restart]),
            _ => ("You win!", vec![new, restart]),
        };
        let words = self.words(heading);
        let words = match self.to_beat {
            _ if self.sitting.helped => words.remark("An undo or a hint sets no best score", theme::MUTED),
            _ if self.is_new_best() => words.remark("New best score!", theme::GOOD),
            Some(best) => words.remark(format!("Your best is {best}"), theme::MUTED),
            None => words,
        };
        let dialog = self.card(words, choices, cx).aged(age);
        Some(if self.game().status() == Status::OutOfTime { dialog.sudden() } else { dialog })
    }

    /// The figures, and a meter of the way to the target or of the time left.
    pub(super) fn draw_status(&self, scene: &mut Scene, layout: &ClassicLayout, cx: &Context) {
        let game = self.game();
        let score = game.score() - self.animation.points_to_come(cx.since(self.animation_start));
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
        let best = cx
            .progress()
            .feats
            .gem_bests
            .get(self.sitting.rules, self.sitting.seed.day())
            .filter(|_| self.ended.is_some())
            .or(self.to_beat);
        let best = best.map_or("–".into(), |best| best.to_string());
        layout.draw_stats(scene, [("Score", score.to_string()), limit, ("Best", best)]);

        let mut note = layout.note.inset(4.0, 0.0);
        widgets::meter(scene, note.cut_top(24.0).inset(0.0, 5.0), fraction, color);
        let mut line = note.cut_top(22.0);
        if cx.view.wide {
            scene.text(&goal, line, Style::BODY.bold());
            scene.text(&self.sitting.seed.caption(cx.today), note.cut_top(24.0), Style::SMALL);
        } else {
            scene.text(&goal, line.cut_left(100.0), Style::SMALL.left().color(theme::TEXT));
            scene.text(&self.sitting.seed.caption(cx.today), line, Style::SMALL.right());
        }
    }
}
