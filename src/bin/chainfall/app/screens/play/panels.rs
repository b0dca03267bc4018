//! What surrounds the stack: the status, the further actions and the dialogs.

use chainfall::solve::DEFAULT_MAX_MOVES;

use super::checking::Check;
use super::hint::Hint;
use super::praise;
use super::puzzle::{Action, Play};
use super::share::Share;
use crate::app::model::{Ending, Mode, PuzzleRecord, WayOn, journey, move_limit};
use crate::app::shell::{Command, Context};
use crate::app::ui::{BoardLayout, Dialog, Lit, Status, Tool, Words, evidence};
use crate::art::{Icon, theme};
use crate::words::{counted, spelled};

/// A chain this long is offered for showing to a friend.
const SPECTACULAR: usize = 6;
/// The card of a win has room for so many buttons.
const MOST_CHOICES: usize = 4;

impl Play {
    pub(super) fn status(&self, cx: &Context) -> Status<'_> {
        let progress = cx.progress();
        let record = progress.record(&self.puzzle);
        let is_told = record.win.is_some() && (self.first_win.is_none() || self.board.shown_ending(cx).is_some());
        let noun = if self.puzzle.name().is_empty() { "Puzzle" } else { self.puzzle.name() };
        let number = (noun, format!("{} of {}", self.at + 1, self.set.puzzles.len()));
        let (noun, place) = self.set.policy().standing(progress).unwrap_or(number);
        Status { noun, place, stars: is_told.then_some(record.stars), message: self.message(cx) }
    }

    fn message(&self, cx: &Context) -> Option<String> {
        let attempt = self.board.attempt();
        match (&self.hint, &self.check) {
            (Some(hint), _) => Some(hint.message()),
            // A narrow window has no room for it beside the card.
            _ if self.is_won() => self
                .trick
                .as_ref()
                .filter(|_| cx.view.wide && self.board.shown_ending(cx).is_some())
                .map(|idea| idea.text.clone()),
            _ if self.shows_authors_hint => Some(self.puzzle.hint().into()),
            (None, Check::NoWin) => {
                let limit = self.puzzle.moves().unwrap_or(DEFAULT_MAX_MOVES);
                Some(format!("Beware: this puzzle cannot be won within {}.", counted(limit, "move")))
            }
            _ if self.board.shown_ending(cx).is_some() => Some(evidence(&attempt.stack()).0),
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
        let is_lost = self.board.shown_ending(cx) == Some(Ending::OutOfMoves);
        let stranded = || is_lost.then(|| evidence(&self.board.attempt().stack()).1);
        self.hint.as_ref().map(Hint::lit).or_else(stranded).unwrap_or_default()
    }

    pub(super) fn menu_entries(&self, cx: &Context) -> Vec<Tool<Action>> {
        let progress = cx.progress();
        let attempt = self.board.attempt();
        let replay = match attempt.can_undo() && !self.is_won() {
            true => Tool::new("Replay my try", Icon::PLAY, Command::Replay, Action::ReplayTry),
            false => Tool::new("Replay my win", Icon::PLAY, Command::Replay, Action::ReplayWin)
                .enabled(progress.has_solved(&self.puzzle)),
        };
        let keep = Tool::keeping(progress.has_kept(&self.puzzle.clone().into()), Action::Keep);
        let share = |label, icon, command, share| Tool::new(label, icon, command, Action::Share(share));
        let cost = self.cost_of_help(cx);
        let mut entries = vec![
            Tool::new("Show solution", Icon::EYE, Command::Solution, Action::Solution).costing(cost),
            replay,
            Tool::new("All puzzles", Icon::GRID, Command::Browse, Action::Browse)
                .enabled(!self.set.policy().is_endless()),
            keep,
            Tool::new("Open in the editor", Icon::PENCIL, Command::Edit, Action::Edit).costing(cost),
            share("Save this set", Icon::SAVE, Command::SaveSet, Share::Pack),
            share("Save a GIF", Icon::PICTURE, Command::SaveGif, Share::Gif).costing(cost),
            share("Save a picture", Icon::PICTURE, Command::SavePicture, Share::Png),
            share("Copy share code", Icon::COPY, Command::Copy, Share::Copy),
            Tool::new("Paste share code", Icon::COPY, Command::Paste, Action::Paste),
        ];
        if let Some(stage) = self.set.policy().lesson() {
            entries.insert(3, Tool::plain("This stage's lesson", Icon::BOOK, Action::Lesson(stage)));
            let technique = journey::stages().get(stage).map(|stage| Action::Practice(stage.technique));
            entries.splice(4..4, technique.map(|action| Tool::plain("Practise its idea", Icon::TARGET, action)));
        } else {
            entries.splice(3..3, self.practise_the_trick());
        }
        entries.splice(2..2, self.win_back(cx));
        entries
    }

    fn practise_the_trick(&self) -> Option<Tool<Action>> {
        let trick = self.trick.as_ref().filter(|_| !matches!(self.set.mode, Mode::Practice(..)))?;
        Some(Tool::plain("Practise the trick", Icon::TARGET, Action::Practice(trick.technique)))
    }

    /// The offer of a retry, for a puzzle that was won with fewer than all its stars.
    fn win_back(&self, cx: &Context) -> Option<Tool<Action>> {
        let original = if self.set.mode == Mode::Retry { self.puzzle.disguised() } else { self.puzzle.clone() };
        let lacks_stars = (1..PuzzleRecord::MOST_STARS).contains(&cx.progress().record(&original).stars);
        lacks_stars.then(|| Tool::plain("Win back the stars", Icon::STAR, Action::WinBack))
    }

    /// What the way on from a win is called.
    fn onward(&self, cx: &Context) -> &'static str {
        let policy = self.set.policy();
        match policy.way_on(cx.progress()) {
            _ if self.at + 1 < self.set.puzzles.len() => "Next puzzle",
            _ if !policy.is_endless() => "Results",
            WayOn::NextStage(_) => "To the stage",
            WayOn::Done => "Go back",
            _ => "Next puzzle",
        }
    }

    fn words_of_the_win(&self, cx: &Context) -> Words {
        let progress = cx.progress();
        let record = progress.record(&self.puzzle);
        let with_the_trick = |words: Words| match &self.trick {
            Some(idea) => words.remark(praise::trick(idea), theme::GOLD),
            None => words,
        };
        let Some(effort) = self.first_win else {
            return with_the_trick(praise::later_win(record, self.board.feat(cx)));
        };
        let words = with_the_trick(praise::first_win(record, effort, self.board.feat(cx)));
        match self.set.policy().remark(&self.puzzle, progress) {
            Some((remark, is_good)) => words.remark(remark, if is_good { theme::GOOD } else { theme::BAD }),
            None => words,
        }
    }

    pub(super) fn end_dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let layout = BoardLayout::new(&self.board, cx);
        let dialog = match self.board.shown_ending(cx)? {
            Ending::Won => {
                let mut choices = vec![
                    Tool::plain(self.onward(cx), Icon::PLAY, Action::Next),
                    Tool::plain("Watch again", Icon::EYE, Action::ReplayWin),
                ];
                choices.extend(self.win_back(cx));
                let is_spectacular = self.board.chain(cx) >= SPECTACULAR;
                choices.extend(is_spectacular.then(|| Tool::plain("Show a friend", Icon::SPARK, Action::ShowOff)));
                choices.extend(self.practise_the_trick());
                choices.truncate(MOST_CHOICES);
                Dialog::card(self.words_of_the_win(cx), choices, |height| layout.card(height))
            }
            Ending::OutOfMoves => layout.bar(
                vec![
                    Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo),
                    Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart),
                    Tool::new("Replay", Icon::EYE, Command::Replay, Action::ReplayTry),
                    Tool::new("Hint", Icon::HINT, Command::Hint, Action::Hint).costing(self.cost_of_help(cx)),
                    Tool::new("Skip", Icon::SKIP, Command::Next, Action::Next),
                ],
                true,
            ),
        };
        Some(dialog.aged(self.board.at_rest_for(cx)))
    }
}
