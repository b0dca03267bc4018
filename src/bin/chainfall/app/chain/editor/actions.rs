//! What the editor's toolbar and its menu do.

use chainfall::chain::Stack;
use chainfall::workshop::Draft;
use chainfall::{Puzzle, formats};

use super::filing::Filing;
use super::judge::Judge;
use super::trial::Trial;
use super::{Editor, refuse, store};
use crate::app::chain::replay::Replay;
use crate::app::model::DraftSitting;
use crate::app::model::authoring::Verdict;
use crate::app::model::job::Draw;
use crate::app::prompts::{NameEntry, Question};
use crate::app::{Clip, Command, Context, Effect, Request, Tool};
use crate::art::{Icon, Scenery};

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Redo,
    Name,
    Hint,
    Clear,
    New,
    Discard,
    CheckAgain,
    Use(Usage),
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
        let has_rival = matches!(self.judge.verdict, Verdict::Proved { rival: Some(_), .. });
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
            Action::Name => cx.open(NameEntry::editing("Name it", &self.sitting.name, self.setter(|it| &mut it.name))),
            Action::Hint => {
                let entry = NameEntry::editing("Write a hint", &self.sitting.hint, self.setter(|it| &mut it.hint));
                cx.open(entry.long("Type a hint"));
            }
            Action::Clear => _ = self.change_to(Draft::new(Stack::default().cells(), draft.moves()), cx),
            Action::New => {
                cx.close();
                Self::open(None, self.meant_for, cx);
            }
            Action::Discard => self.discard(cx),
            Action::CheckAgain => self.judge = Judge::new(draft),
            Action::Use(usage) => match self.judge.puzzle() {
                Some(puzzle) => {
                    self.use_as(usage, puzzle.with_name(&self.sitting.name).with_hint(&self.sitting.hint), cx)
                }
                None if self.judge.verdict == Verdict::Empty => refuse("Paint some blocks first", cx),
                None => refuse("Break up the lit line first", cx),
            },
        }
    }

    fn setter(&self, field: fn(&mut DraftSitting) -> &mut String) -> impl FnOnce(String, &mut Context) + use<> {
        let mut sitting = DraftSitting { is_changed: true, ..self.sitting.clone() };
        move |text, cx| {
            *field(&mut sitting) = text;
            store(sitting, cx);
        }
    }

    fn discard(&self, cx: &mut Context) {
        let id = self.id();
        let question = Question::new("Discard", "Discard this draft for good? What is in your packs stays.");
        cx.open(question.cancel("Keep it").answer("Discard it", Icon::BIN, move |cx| {
            cx.record(move |progress| progress.end_sitting(id));
            cx.close();
        }));
    }

    fn use_as(&self, usage: Usage, puzzle: Puzzle, cx: &mut Context) {
        let watch = |(title, moves): (&'static str, &[_]), cx: &mut Context| {
            Replay::open(title, puzzle.stack(), moves.to_vec(), Scenery::WORKSHOP, cx);
        };
        match usage {
            Usage::Try => Trial::open(&puzzle, cx),
            Usage::Watch => self.judge.witness().into_iter().for_each(|witness| watch(witness, cx)),
            Usage::WatchSolution => puzzle.solution().into_iter().for_each(|moves| watch(("Solution", moves), cx)),
            Usage::File => {
                let filing = Filing { sitting: self.sitting.clone(), puzzle, warning: self.judge.verdict.warning() };
                filing.open(self.meant_for, cx);
            }
            Usage::Copy => cx.request(Request::Copy(Clip::Code(formats::share_code(&puzzle)))),
            Usage::Picture => cx.save_picture(self.sitting.title(), Draw::Png(puzzle, cx.options().palette)),
        }
    }
}
