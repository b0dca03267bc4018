//! What surrounds the stack: the status, the further actions and the dialogs.

use chainfall::solve::DEFAULT_MAX_MOVES;

use super::checking::Check;
use super::{Action, Play, praise};
use crate::app::chain::hint::{Hint, evidence};
use crate::app::chain::layout::{BoardLayout, Status};
use crate::app::chain::live_board::Lit;
use crate::app::chain::share::Share;
use crate::app::frame::{Dialog, Words};
use crate::app::model::journey::{self, WINS_TO_GO_ON};
use crate::app::model::{Ending, Kind, move_limit, training};
use crate::app::{Command, Context, Tool};
use crate::art::{Icon, theme};
use crate::words::{counted, spelled};

/// A chain this long is offered for showing to a friend.
const SPECTACULAR: usize = 6;

impl Play {
    pub(super) fn status(&self, cx: &Context) -> Status<'_> {
        let progress = cx.progress();
        let record = progress.record(self.puzzle.stack());
        let is_told = record.win.is_some() && (self.first_win.is_none() || self.live.shown_ending(cx).is_some());
        let (noun, place) = match self.set.kind {
            Kind::Training(_) => ("Your rating", progress.training.rating().to_string()),
            Kind::SecondLook => ("Missed earlier", "Not rated".into()),
            _ => {
                let noun = if self.puzzle.name().is_empty() { "Puzzle" } else { self.puzzle.name() };
                (noun, format!("{} of {}", self.at + 1, self.set.puzzles.len()))
            }
        };
        Status { noun, place, stars: is_told.then_some(record.stars), message: self.message(cx) }
    }

    fn message(&self, cx: &Context) -> Option<String> {
        let attempt = self.live.attempt();
        match (&self.hint, &self.check) {
            (Some(hint), _) => Some(hint.message()),
            _ if self.is_won() => None,
            _ if self.shows_authors_hint => Some(self.puzzle.hint().into()),
            (None, Check::NoWin) => {
                let limit = self.puzzle.moves().unwrap_or(DEFAULT_MAX_MOVES);
                Some(format!("Beware: this puzzle cannot be won within {}.", counted(limit, "move")))
            }
            _ if self.live.shown_ending(cx).is_some() => Some(evidence(&attempt.stack()).0),
            _ if attempt.can_undo() => None,
            _ => self.opening_words(cx),
        }
    }

    /// What is said before the first move.
    fn opening_words(&self, cx: &Context) -> Option<String> {
        let progress = cx.progress();
        let stack = self.puzzle.stack();
        match self.set.kind {
            Kind::SecondLook => Some("You missed this one earlier. Here it is again, mirrored and recoloured.".into()),
            Kind::Training(_) if progress.training.result_of(stack).is_some_and(|result| !result.won) => {
                Some("This one counts as missed. Finish it all the same, or go on.".into())
            }
            Kind::Training(_) if progress.record(stack).undos > 0 && !progress.has_solved(&self.puzzle) => {
                let tries = training::TRIES.saturating_sub(progress.record(stack).undos);
                Some(if tries == 1 {
                    "This is your last rated try.".into()
                } else {
                    format!("You have {tries} rated tries left.")
                })
            }
            // The goal, for a player who has yet to win.
            _ if progress.wins() == 0 => Some(format!(
                "Clear every block in {}. Three alike in a line clear.",
                spelled(move_limit(&self.puzzle), "move")
            )),
            _ => None,
        }
    }

    pub(super) fn lit(&self, cx: &Context) -> Lit {
        let is_lost = self.live.shown_ending(cx) == Some(Ending::OutOfMoves);
        let stranded = || is_lost.then(|| evidence(&self.live.attempt().stack()).1);
        self.hint.as_ref().map(Hint::lit).or_else(stranded).unwrap_or_default()
    }

    pub(super) fn menu_entries(&self, cx: &Context) -> Vec<Tool<Action>> {
        let progress = cx.progress();
        let attempt = self.live.attempt();
        let replay = match attempt.can_undo() && !self.is_won() {
            true => Tool::new("Replay my try", Icon::PLAY, Command::Replay, Action::ReplayTry),
            false => Tool::new("Replay my win", Icon::PLAY, Command::Replay, Action::ReplayWin)
                .enabled(progress.has_solved(&self.puzzle)),
        };
        // No key lets a kept puzzle go, or a second press of Keep would.
        let keep = match progress.has_kept(self.puzzle.stack()) {
            true => Tool::plain("Take out of Kept", Icon::BOOKMARK, Action::LetGo),
            false => Tool::new("Keep", Icon::BOOKMARK, Command::Keep, Action::Keep),
        };
        let share = |label, icon, command, share| Tool::new(label, icon, command, Action::Share(share));
        let mut entries = vec![
            Tool::new("Show solution", Icon::EYE, Command::Solution, Action::Solution),
            replay,
            Tool::new("All puzzles", Icon::GRID, Command::Browse, Action::Browse).enabled(!self.set.is_training()),
            keep,
            Tool::new("Open in the editor", Icon::PENCIL, Command::Edit, Action::Edit),
            share("Save this set", Icon::SAVE, Command::SaveSet, Share::Pack),
            share("Save a GIF", Icon::PICTURE, Command::SaveGif, Share::Gif),
            share("Save a picture", Icon::PICTURE, Command::SavePicture, Share::Png),
            share("Copy share code", Icon::COPY, Command::Copy, Share::Copy),
            share("Paste share code", Icon::COPY, Command::Paste, Share::Paste),
        ];
        if let Kind::Stage(stage) = self.set.kind {
            entries.insert(3, Tool::plain("This stage's lesson", Icon::BOOK, Action::Lesson(stage)));
        }
        entries
    }

    fn words_of_the_win(&self, cx: &Context) -> Words {
        let progress = cx.progress();
        let record = progress.record(self.puzzle.stack());
        let chain = self.live.chain(cx);
        let Some(effort) = &self.first_win else { return praise::later_win(record, chain) };
        let words = praise::first_win(record, effort.value, chain);
        match self.set.kind {
            Kind::Stage(stage)
                if progress.solved_in(&self.set) == WINS_TO_GO_ON && stage + 1 < journey::stages().len() =>
            {
                words.remark("The next stage is open!", theme::GOOD)
            }
            Kind::Training(_) => {
                let training = &progress.training;
                let won = training.result_of(self.puzzle.stack()).is_some_and(|result| result.won);
                let change = format!("Rating {} → {}", training.rating_before(), training.rating());
                words.remark(change, if won { theme::GOOD } else { theme::BAD })
            }
            _ => words,
        }
    }

    pub(super) fn end_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let layout = BoardLayout::new(&self.live, cx);
        let dialog = match self.live.shown_ending(cx)? {
            Ending::Won => {
                let goes_on = self.at + 1 < self.set.puzzles.len() || self.set.is_training();
                let mut choices = vec![
                    Tool::plain(if goes_on { "Next puzzle" } else { "Results" }, Icon::PLAY, Action::Next),
                    Tool::plain("Watch again", Icon::EYE, Action::ReplayWin),
                ];
                if self.live.chain(cx) >= SPECTACULAR {
                    choices.push(Tool::plain("Show a friend", Icon::SPARK, Action::Share(Share::ShowOff)));
                }
                Dialog::card(self.words_of_the_win(cx), choices, |height| layout.card(height))
            }
            Ending::OutOfMoves => layout.bar(vec![
                Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo),
                Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart),
                Tool::new("Replay", Icon::EYE, Command::Replay, Action::ReplayTry),
                Tool::new("Hint", Icon::HINT, Command::Hint, Action::Hint),
            ]),
        };
        Some(dialog.aged(self.live.at_rest_for(cx)))
    }
}
