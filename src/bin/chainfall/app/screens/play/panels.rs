//! What surrounds the stack: the status, the further actions and the dialogs.

use chainfall::solve::DEFAULT_MAX_MOVES;

use super::checking::Check;
use super::hint::Hint;
use super::praise;
use super::puzzle::{Action, Play};
use super::share::Share;
use crate::app::model::{Ending, move_limit};
use crate::app::shell::{Command, Context};
use crate::app::ui::{BoardLayout, Dialog, Lit, Status, Tool, Words, evidence};
use crate::art::{Icon, theme};
use crate::words::{counted, spelled};

/// A chain this long is offered for showing to a friend.
const SPECTACULAR: usize = 6;

impl Play {
    pub(super) fn status(&self, cx: &Context) -> Status<'_> {
        let progress = cx.progress();
        let record = progress.record(&self.puzzle);
        let is_told = record.win.is_some() && (self.first_win.is_none() || self.live.shown_ending(cx).is_some());
        let noun = if self.puzzle.name().is_empty() { "Puzzle" } else { self.puzzle.name() };
        let number = (noun, format!("{} of {}", self.at + 1, self.set.puzzles.len()));
        let (noun, place) = self.set.policy().standing(progress).unwrap_or(number);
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

    /// What is said before the first move. A player who has yet to win is told the goal.
    fn opening_words(&self, cx: &Context) -> Option<String> {
        let goal = || {
            format!("Clear every block in {}. Three alike in a line clear.", spelled(move_limit(&self.puzzle), "move"))
        };
        self.set.policy().opening_words(&self.puzzle, cx.progress()).or_else(|| (cx.progress().wins() == 0).then(goal))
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
        let keep = match progress.has_kept(&self.puzzle) {
            true => Tool::plain("Take out of Kept", Icon::BOOKMARK, Action::LetGo),
            false => Tool::new("Keep", Icon::BOOKMARK, Command::Keep, Action::Keep),
        };
        let share = |label, icon, command, share| Tool::new(label, icon, command, Action::Share(share));
        let mut entries = vec![
            Tool::new("Show solution", Icon::EYE, Command::Solution, Action::Solution),
            replay,
            Tool::new("All puzzles", Icon::GRID, Command::Browse, Action::Browse)
                .enabled(!self.set.policy().is_endless()),
            keep,
            Tool::new("Open in the editor", Icon::PENCIL, Command::Edit, Action::Edit),
            share("Save this set", Icon::SAVE, Command::SaveSet, Share::Pack),
            share("Save a GIF", Icon::PICTURE, Command::SaveGif, Share::Gif),
            share("Save a picture", Icon::PICTURE, Command::SavePicture, Share::Png),
            share("Copy share code", Icon::COPY, Command::Copy, Share::Copy),
            Tool::new("Paste share code", Icon::COPY, Command::Paste, Action::Paste),
        ];
        if let Some(stage) = self.set.policy().lesson() {
            entries.insert(3, Tool::plain("This stage's lesson", Icon::BOOK, Action::Lesson(stage)));
        }
        entries
    }

    fn words_of_the_win(&self, cx: &Context) -> Words {
        let progress = cx.progress();
        let record = progress.record(&self.puzzle);
        let Some(effort) = self.first_win else { return praise::later_win(record, self.live.feat(cx)) };
        let words = praise::first_win(record, effort, self.live.feat(cx));
        match self.set.policy().remark(&self.puzzle, progress) {
            Some((remark, is_good)) => words.remark(remark, if is_good { theme::GOOD } else { theme::BAD }),
            None => words,
        }
    }

    pub(super) fn end_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let layout = BoardLayout::new(&self.live, cx);
        let dialog = match self.live.shown_ending(cx)? {
            Ending::Won => {
                let goes_on = self.at + 1 < self.set.puzzles.len() || self.set.policy().is_endless();
                let mut choices = vec![
                    Tool::plain(if goes_on { "Next puzzle" } else { "Results" }, Icon::PLAY, Action::Next),
                    Tool::plain("Watch again", Icon::EYE, Action::ReplayWin),
                ];
                if self.live.chain(cx) >= SPECTACULAR {
                    choices.push(Tool::plain("Show a friend", Icon::SPARK, Action::ShowOff));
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
