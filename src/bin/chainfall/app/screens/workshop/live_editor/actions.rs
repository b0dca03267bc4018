//! What the live editor's toolbar and its menu do.

use std::sync::Arc;

use chainfall::chain::{Cell, Stack};
use chainfall::formats;
use chainfall::live::{LivePuzzle, NewRow};

use super::super::drafting::{Chore, refuse};
use super::LiveEditor;
use crate::app::model::live::{Found, LiveSet, Source};
use crate::app::model::{authoring, every_cell, job};
use crate::app::shell::{Clip, Command, Context, LiveRoute, Request};
use crate::app::ui::{NameEntry, Tool};
use crate::art::Icon;
use crate::art::picture::Presentation;
use crate::words::capitalized;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Chore(Chore),
    GarbageRows,
    New,
    Use(Usage),
}

/// What can be done only with a draft that is a puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Try,
    Watch,
    File,
    Copy,
    Picture,
}

/// The digits are those of the brushes.
fn rows_of(text: &str) -> Option<Vec<NewRow>> {
    let cell = |digit| every_cell().nth("123456789".find(digit)?);
    let cells: Vec<Cell> = text.chars().filter(|c| !c.is_whitespace()).map(cell).collect::<Option<_>>()?;
    let (rows, rest) = cells.as_chunks::<{ Stack::WIDTH }>();
    rest.is_empty().then(|| rows.to_vec())
}

fn text_of(rows: &[NewRow]) -> String {
    let row = |row: &NewRow| String::from_iter(row.map(Cell::to_char)).replace('#', "9");
    Vec::from_iter(rows.iter().map(row)).join(" ")
}

impl LiveEditor {
    pub(super) fn toolbar(&self) -> Vec<Tool<Action>> {
        let has_solution = self.drafting.draft().win.is_some() || matches!(self.verdict, Some(Found::Win { .. }));
        vec![
            self.drafting.tool(Chore::Undo, Action::Chore),
            self.drafting.tool(Chore::Redo, Action::Chore),
            Tool::new("Try it", Icon::PLAY, Command::Try, Action::Use(Usage::Try)),
            Tool::new("Watch", Icon::EYE, Command::Solution, Action::Use(Usage::Watch)).enabled(has_solution),
            Tool::new("Save", Icon::BOOKMARK, Command::Keep, Action::Use(Usage::File)),
        ]
    }

    pub(super) fn menu_entries(&self) -> Vec<Tool<Action>> {
        vec![
            self.drafting.tool(Chore::Name, Action::Chore),
            self.drafting.tool(Chore::Hint, Action::Chore),
            Tool::plain("What garbage turns into", Icon::DROP, Action::GarbageRows),
            Tool::new("Copy share code", Icon::COPY, Command::Copy, Action::Use(Usage::Copy)),
            Tool::new("Save a picture", Icon::PICTURE, Command::SavePicture, Action::Use(Usage::Picture)),
            Tool::new("New draft", Icon::PLUS, Command::Next, Action::New),
            self.drafting.tool(Chore::Discard, Action::Chore),
        ]
    }

    pub(super) fn carry_out(&mut self, action: Action, cx: &mut Context) {
        let draft = self.drafting.draft();
        match action {
            Action::Chore(chore) => self.drafting.carry_out(chore, cx),
            Action::GarbageRows => {
                let entry = NameEntry::editing("Garbage turns into", &text_of(&draft.setup.garbage_rows));
                self.garbage_rows = entry.long("Six digits a row, 9 for stone").ask(cx);
            }
            Action::New => {
                cx.close();
                cx.open_new_live_draft(self.drafting.meant_for);
            }
            Action::Use(usage) => match draft.puzzle() {
                Ok(puzzle) => self.use_as(usage, puzzle, cx),
                Err(error) => refuse(&capitalized(&error.to_string()), cx),
            },
        }
    }

    pub(super) fn set_garbage_rows(&mut self, text: &str, cx: &mut Context) {
        match rows_of(text) {
            Some(rows) => _ = self.change_to(self.drafting.draft().with_setup(|setup| setup.garbage_rows = rows), cx),
            None => refuse("Give six digits for each row: 1 to 8 for colours, and 9 for stone", cx),
        }
    }

    fn use_as(&mut self, usage: Usage, mut puzzle: LivePuzzle, cx: &mut Context) {
        if let (None, Some(Found::Win { keys, .. })) = (puzzle.solution(), &self.verdict) {
            puzzle = puzzle.with_solution(keys.clone());
        }
        let labelled = self.drafting.labelled(puzzle.clone());
        match usage {
            Usage::Try => {
                // The win goes into the stored draft.
                self.drafting.store(cx);
                let set = LiveSet::new("Try it", Source::Trial(self.drafting.sitting.number), &[labelled]);
                cx.open(LiveRoute::play(&Arc::new(set), Some(0)).into());
            }
            Usage::Watch => cx.open(LiveRoute::watch("Solution", puzzle).into()),
            Usage::File => {
                let warning = match &self.verdict {
                    _ if puzzle.solution().is_some() => None,
                    Some(found) => authoring::live_warning(found),
                    None => Some("is not checked yet".into()),
                };
                self.drafting.file(labelled, warning, cx);
            }
            Usage::Copy => cx.request(Request::Copy(Clip::Code(formats::code_of(&labelled)))),
            Usage::Picture => {
                let shown = Presentation::new("", "", cx.options().palette);
                cx.save_picture(self.drafting.sitting.title(), job::Render(job::Subject::Puzzle(labelled), shown));
            }
        }
    }
}
