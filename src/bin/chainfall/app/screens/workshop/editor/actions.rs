//! What the editor's toolbar and its menu do.

use chainfall::chain::Stack;
use chainfall::workshop::{Draft, Finding};
use chainfall::{Puzzle, formats};

use super::filing::{self, Target};
use super::judge::Judge;

use super::{Editor, refuse};
use crate::app::model::live::LiveDraft;
use crate::app::model::{DraftSitting, PuzzleId, SittingId, authoring, job};
use crate::app::shell::{Clip, Command, Context, Effect, Request, Route};
use crate::app::ui::{NameEntry, Question, Tool};
use crate::art::Icon;
use crate::art::picture::Presentation;

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Redo,
    Name,
    Hint,
    Clear,
    New,
    GoLive,
    Discard,
    CheckAgain,
    Use(Usage),
}

/// What a prompt of the editor gives.
pub enum Answer {
    Name(String),
    Hint(String),
    Discard,
    File(Box<Puzzle>, Target),
}

/// What can be done only with a draft that is a puzzle.
#[derive(Clone, Copy)]
pub enum Usage {
    Try,
    Watch,
    WatchSolution,
    File,
    Copy,
    Picture,
}

impl Editor {
    pub(super) fn toolbar(&self) -> Vec<Tool<Action>> {
        let history = &self.sitting.history;
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(history.can_undo()),
            Tool::new("Redo", Icon::REDO, Command::Redo, Action::Redo).enabled(history.can_redo()),
            Tool::new("Try it", Icon::PLAY, Command::Try, Action::Use(Usage::Try)),
            Tool::new("Watch", Icon::EYE, Command::Solution, Action::Use(Usage::Watch))
                .enabled(self.judge.witness().is_some()),
            Tool::new("Save", Icon::BOOKMARK, Command::Keep, Action::Use(Usage::File)),
        ]
    }

    pub(super) fn menu_entries(&self) -> Vec<Tool<Action>> {
        let has_rival = matches!(self.judge.finding, Some(Finding::Proved { rival: Some(_), .. }));
        let occasional = [
            self.judge.has_failed().then(|| Tool::plain("Check again", Icon::RESTART, Action::CheckAgain)),
            has_rival.then(|| Tool::plain("Watch the other finish", Icon::EYE, Action::Use(Usage::WatchSolution))),
        ];
        let usual = [
            Tool::new("Name it", Icon::PENCIL, Command::Rename, Action::Name),
            Tool::new("Write a hint", Icon::HINT, Command::Hint, Action::Hint),
            Tool::new("Copy share code", Icon::COPY, Command::Copy, Action::Use(Usage::Copy)),
            Tool::new("Save a picture", Icon::PICTURE, Command::SavePicture, Action::Use(Usage::Picture)),
            Tool::new("Clear the board", Icon::ERASER, Command::Restart, Action::Clear),
            Tool::new("New draft", Icon::PLUS, Command::Next, Action::New),
            Tool::plain("Make it live, with garbage", Icon::CLOCK, Action::GoLive),
            Tool::plain("Discard this draft", Icon::BIN, Action::Discard),
        ];
        occasional.into_iter().flatten().chain(usual).collect()
    }

    pub(super) fn carry_out(&mut self, action: Action, cx: &mut Context) {
        let draft = self.sitting.draft();
        match action {
            Action::Undo | Action::Redo => {
                let history = &mut self.sitting.history;
                let _moved = if matches!(action, Action::Undo) { history.undo() } else { history.redo() };
                cx.sound(Effect::Undo);
                self.changed(cx);
            }
            Action::Name => self.asked = NameEntry::editing("Name it", &self.sitting.name).ask(cx).map(Answer::Name),
            Action::Hint => {
                self.asked =
                    NameEntry::editing("Write a hint", &self.sitting.hint).long("Type a hint").ask(cx).map(Answer::Hint)
            }
            Action::Clear => _ = self.change_to(Draft::new(Stack::default().cells(), draft.moves()), cx),
            Action::New => {
                cx.close();
                cx.open_new_draft(None, self.meant_for);
            }
            Action::GoLive => {
                let live =
                    LiveDraft::of_layout(chainfall::live::Layout::new(draft.cells(), Vec::new()).unwrap_or_default());
                cx.open_live_draft(LiveDraft {
                    name: self.sitting.name.clone(),
                    hint: self.sitting.hint.clone(),
                    ..live
                });
            }
            Action::Discard => {
                let question = Question::new("Discard", "Discard this draft for good? What is in your packs stays.");
                self.asked =
                    question.cancel("Keep it").answer("Discard it", Icon::BIN, ()).ask(cx).map(|()| Answer::Discard);
            }
            Action::CheckAgain => self.judge = Judge::new(draft),
            Action::Use(usage) => match self.judge.puzzle() {
                Some(puzzle) => {
                    self.use_as(usage, puzzle.with_name(&self.sitting.name).with_hint(&self.sitting.hint), cx)
                }
                None if self.judge.finding == Some(Finding::Empty) => refuse("Paint some blocks first", cx),
                None => refuse("Break up the lit line first", cx),
            },
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, cx: &mut Context) {
        let sitting = &mut self.sitting;
        match answer {
            Answer::Name(name) => *sitting = DraftSitting { name, is_changed: true, ..sitting.clone() },
            Answer::Hint(hint) => *sitting = DraftSitting { hint, is_changed: true, ..sitting.clone() },
            Answer::Discard => {
                let id = SittingId::of_draft(sitting.number);
                cx.record(move |progress| progress.end_sitting(id));
                return cx.close();
            }
            Answer::File(puzzle, target) => {
                let warning = self.judge.finding.as_ref().map_or(Some("is not checked yet".into()), authoring::warning);
                let Some(pack) = filing::file(Puzzle::clone(&puzzle), warning, target, cx) else { return };
                sitting.source = Some((pack, PuzzleId::of(&puzzle)));
                sitting.is_changed = false;
            }
        }
        self.store(cx);
    }

    fn use_as(&mut self, usage: Usage, puzzle: Puzzle, cx: &mut Context) {
        let replay = |title: &str, moves: &[_]| Route::Replay {
            title: title.into(),
            stack: puzzle.stack(),
            moves: moves.to_vec(),
        };
        match usage {
            Usage::Try => cx.open(Route::Trial(puzzle)),
            Usage::Watch if let Some((title, moves)) = self.judge.witness() => cx.open(replay(title, moves)),
            Usage::Watch | Usage::WatchSolution => cx.open(replay("Solution", puzzle.solution().unwrap_or_default())),
            Usage::File => {
                self.asked = filing::ask_where(&self.sitting, self.meant_for, cx)
                    .map(|target| Answer::File(Box::new(puzzle), target))
            }
            Usage::Copy => cx.request(Request::Copy(Clip::Code(formats::share_code(&puzzle)))),
            Usage::Picture => {
                let shown = Presentation::new("", "", cx.options().palette);
                cx.save_picture(self.sitting.title(), job::Render(job::Subject::Puzzle(puzzle.into()), shown));
            }
        }
    }
}
