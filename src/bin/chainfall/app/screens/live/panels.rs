//! What surrounds a live puzzle in play: its tools, its messages and its dialogs.

use chainfall::live::{Goal, Outcome};

use super::help::Hint;
use super::play::{Action, Flow, Play};
use super::{clock, stage};
use crate::app::model::live::Aids;
use crate::app::shell::{Command, Context};
use crate::app::ui::{Dialog, Spoiler, Tool, Words};
use crate::art::{Icon, theme};

impl Play {
    /// Whether the player has time stopped, so that the button offers Play.
    pub(super) fn is_standing_still(&self) -> bool {
        self.flow == Flow::Paused || self.flow == Flow::Waiting && self.run.is_in_motion()
    }

    fn speed_tool(cx: &Context) -> Tool<Action> {
        Tool::new(clock::speed(cx).1, Icon::CLOCK, Command::PageDown, Action::Speed)
    }

    pub(super) fn toolbar(&self, cx: &Context) -> Vec<Tool<Action>> {
        let has_begun = self.run.game().frame() > 0;
        let is_on = self.ended.is_none();
        let (label, icon) = if self.is_standing_still() { ("Play", Icon::PLAY) } else { ("Pause", Icon::PAUSE) };
        let step = Tool::new("Step", Icon::SKIP, Command::Redo, Action::Step).enabled(is_on);
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(has_begun),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart).enabled(has_begun),
            Tool::new(label, icon, Command::Pause, Action::Pause).enabled(is_on),
            if self.flow == Flow::Paused { step } else { Self::speed_tool(cx) },
            Tool::new("Hint", Icon::HINT, Command::Hint, Action::Hint).enabled(is_on).costing(self.cost_of_help()),
        ]
    }

    pub(super) fn menu_entries(&self, cx: &Context) -> Vec<Tool<Action>> {
        let mut entries = vec![
            match self.flow {
                Flow::Paused => Tool::new("Change speed", Icon::CLOCK, Command::PageDown, Action::Speed),
                _ => Tool::new("Step a frame", Icon::SKIP, Command::Redo, Action::Step).enabled(self.ended.is_none()),
            },
            Tool::new("Show solution", Icon::EYE, Command::Solution, Action::Solution).costing(self.cost_of_help()),
        ];
        if self.set.is_trial() {
            return entries;
        }
        entries.extend([
            Tool::new("Replay my win", Icon::PLAY, Command::Replay, Action::WatchWin)
                .enabled(self.record.win.is_some()),
            Tool::new("Next puzzle", Icon::SKIP, Command::Next, Action::Next),
            Tool::new("All puzzles", Icon::GRID, Command::Browse, Action::Browse),
        ]);
        entries.extend(self.set.lesson().map(|_| Tool::plain("This set's lesson", Icon::BOOK, Action::Lesson)));
        entries.extend([
            Tool::keeping(cx.progress().has_kept(&self.puzzle().clone().into()), Action::Keep),
            Tool::new("Open in the editor", Icon::PENCIL, Command::Edit, Action::Spoil(Spoiler::Editor))
                .costing(self.cost_of(Spoiler::Editor)),
            Tool::plain("Save this set", Icon::SAVE, Action::SaveSet),
            Tool::new("Save a GIF", Icon::PICTURE, Command::SaveGif, Action::Spoil(Spoiler::Gif))
                .costing(self.cost_of(Spoiler::Gif)),
            Tool::new("Copy share code", Icon::COPY, Command::Copy, Action::Copy),
        ]);
        entries
    }

    pub(super) fn message(&self, cx: &Context) -> Option<String> {
        let game = self.run.game();
        let words = match (&self.hint, game.outcome()) {
            (Some(Hint::Authors), _) => self.puzzle().hint(),
            (Some(Hint::Seeking(_)), _) => "Thinking…",
            (Some(Hint::Words(words)), _) => words,
            (Some(Hint::Swap(..)), _) if self.due_swap().is_some() => "Swap the lit pair now.",
            (Some(Hint::Swap(..)), _) => "Not yet: the game will stop when it is time for the lit pair.",
            (None, Some(Outcome::Won)) => return None,
            (None, Some(Outcome::OutOfMoves)) => "The swaps have run out.",
            (None, Some(Outcome::ChainEnded)) => "The board came to rest. Swap while blocks are still clearing.",
            (None, Some(_)) => "Time ran out with the stack at the top.",
            _ if self.flow == Flow::Paused => "Paused. A move now plays just its own frames.",
            _ if self.is_standing_still() && game.frame() > 0 => "Waiting for you. Your next move sets time going.",
            _ if game.swaps() > 0 || game.has_started() && game.frame() > 0 || cx.progress().live_wins() > 2 => {
                return None;
            }
            _ if game.setup().goal == Goal::Clear => "Make a match that touches the garbage, before the bar runs out.",
            _ if game.setup().goal == Goal::Chain => "Clear every block. Once some clear, do not let the board rest.",
            _ => "Clear every block. You can swap while others are clearing.",
        };
        Some(words.into())
    }

    fn words_of_the_win(&self) -> Words {
        let feat = match self.run.longest_chain() {
            chain @ 2.. => format!("Won with a chain of {chain}"),
            _ if self.run.game().setup().goal == Goal::Clear => "The garbage is hit".into(),
            _ => "Cleared".into(),
        };
        if self.set.is_trial() {
            return Words::new("Won!").summary(feat).remark("Your keys are now its solution", theme::GOOD);
        }
        let stars = self.stars;
        let how = match self.run.aids {
            Aids { hinted: true, .. } => "With a hint",
            Aids { slowed: true, .. } => "Slowed down. Try it at 100%",
            Aids { undone: true, .. } => "With an undo. Try it in one go",
            Aids { paused: true, .. } => "With a pause. Try it in one go",
            _ if stars < 3 => "After help. Play again for 3 stars",
            _ => "At full speed, in one go",
        };
        let heading = if stars == 3 { "Brilliant!" } else { "Solved!" };
        Words::new(heading).triumphant(stars == 3).stars(stars).summary(feat).remark(how, theme::MUTED)
    }

    pub(super) fn end_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let age = cx.since(self.ended?);
        let layout = stage::layout(self.puzzle().setup(), cx);
        if !self.is_won() {
            let undo = Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo);
            let restart = Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart);
            let solution =
                Tool::new("Solution", Icon::EYE, Command::Solution, Action::Solution).costing(self.cost_of_help());
            return Some(layout.bar(vec![restart, undo, Self::speed_tool(cx), solution], true).aged(age));
        }
        let choices = vec![
            Tool::plain(self.way_on(cx).0, Icon::PLAY, Action::Next),
            Tool::plain("Play again", Icon::RESTART, Action::Restart),
            Tool::plain("Watch again", Icon::EYE, Action::WatchWin),
        ];
        Some(Dialog::card(self.words_of_the_win(), choices, |height| layout.card(height)).aged(age))
    }
}
