//! What the live editor's toolbar and its menu do.

use std::sync::Arc;

use chainfall::AnyPuzzle;
use chainfall::chain::{Cell, Stack};
use chainfall::formats::{self, Format};
use chainfall::live::{LivePuzzle, NewRow};

use super::{Editor, change_to, draft};
use crate::app::model::every_cell;
use crate::app::model::live::{Found, LiveDraft, LiveSet, Source};
use crate::app::shell::{Clip, Command, Context, Effect, Folder, LiveRoute, Request};
use crate::app::ui::{NameEntry, Question, Tool};
use crate::art::Icon;
use crate::words::capitalized;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    Try,
    Watch,
    Save,
    Name,
    Hint,
    GarbageRows,
    Copy,
    Export,
    Remove,
    New,
}

/// What a prompt of the editor gives.
pub enum Answer {
    Name(String),
    Hint(String),
    GarbageRows(String),
    /// With the code of the saved puzzle that it replaces, if any.
    Save(Box<LivePuzzle>, Option<String>),
}

impl Answer {
    pub fn apply(self, cx: &mut Context) {
        match self {
            Self::Name(name) => change_to(LiveDraft { name, ..draft(cx) }, cx),
            Self::Hint(hint) => change_to(LiveDraft { hint, ..draft(cx) }, cx),
            Self::Save(puzzle, replacing) => save(*puzzle, replacing, cx),
            Self::GarbageRows(text) => match rows_of(&text) {
                Some(rows) => change_to(draft(cx).with_setup(|setup| setup.garbage_rows = rows), cx),
                None => refuse("Give six digits for each row: 1 to 8 for colours, and 9 for stone", cx),
            },
        }
    }
}

fn save(puzzle: LivePuzzle, replacing: Option<String>, cx: &mut Context) {
    let warning = if puzzle.solution().is_some() { "" } else { ". Beware: it has no solution yet" };
    let code = formats::code_of(&AnyPuzzle::Live(puzzle.clone()));
    cx.record(move |progress| {
        progress.save_own_live(puzzle.clone(), replacing.as_deref());
        progress.live_desk.drafts.current_mut().source = Some(code.clone());
    });
    cx.say_when_stored(format!("Saved in My live puzzles, under Packs{warning}"));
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

fn refuse(reason: &str, cx: &mut Context) {
    cx.sound(Effect::Refuse);
    cx.say(reason);
}

pub fn menu_entries(cx: &Context) -> Vec<Tool<Action>> {
    let (own, setup) = (&cx.progress().own_live, &cx.progress().live_desk.drafts.current().setup);
    vec![
        Tool::new("Name it", Icon::PENCIL, Command::Rename, Action::Name),
        Tool::new("Write a hint", Icon::HINT, Command::Hint, Action::Hint),
        Tool::plain("What garbage turns into", Icon::DROP, Action::GarbageRows),
        Tool::new("Copy share code", Icon::COPY, Command::Copy, Action::Copy),
        Tool::new("Export my live puzzles", Icon::SAVE, Command::SaveSet, Action::Export).enabled(!own.is_empty()),
        Tool::plain("Take out of my puzzles", Icon::BIN, Action::Remove)
            .enabled(own.iter().any(|own| own.setup() == setup)),
        Tool::new("New draft", Icon::PLUS, Command::Next, Action::New),
    ]
}

impl Editor {
    pub(super) fn toolbar(&self, cx: &Context) -> Vec<Tool<Action>> {
        let drafts = &cx.progress().live_desk.drafts;
        let has_solution = drafts.current().win.is_some() || matches!(self.verdict, Some(Found::Win { .. }));
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(drafts.can_undo()),
            Tool::new("Redo", Icon::REDO, Command::Redo, Action::Redo).enabled(drafts.can_redo()),
            Tool::new("Try it", Icon::PLAY, Command::Try, Action::Try),
            Tool::new("Watch", Icon::EYE, Command::Solution, Action::Watch).enabled(has_solution),
            Tool::new("Save", Icon::BOOKMARK, Command::Keep, Action::Save),
        ]
    }

    pub(super) fn carry_out(&mut self, action: Action, cx: &mut Context) {
        let draft = draft(cx);
        match action {
            Action::Undo | Action::Redo => {
                cx.sound(Effect::Undo);
                cx.record(move |progress| {
                    let drafts = &mut progress.live_desk.drafts;
                    let _moved = if action == Action::Undo { drafts.undo() } else { drafts.redo() };
                });
            }
            Action::Name => self.asked = NameEntry::editing("Name it", &draft.name).ask(cx).map(Answer::Name),
            Action::Hint => {
                self.asked =
                    NameEntry::editing("Write a hint", &draft.hint).long("Type a hint").ask(cx).map(Answer::Hint);
            }
            Action::GarbageRows => {
                let entry = NameEntry::editing("Garbage turns into", &text_of(&draft.setup.garbage_rows));
                self.asked = entry.long("Six digits a row, 9 for stone").ask(cx).map(Answer::GarbageRows);
            }
            Action::New => change_to(LiveDraft::default(), cx),
            Action::Export => {
                let set = cx.progress().own_live_set();
                let text = formats::write_mixed(&set.to_pack(), Format::PanelAttack3).text;
                cx.save_file(Folder::Packs, set.name.clone(), "json", text.into_bytes());
            }
            Action::Remove => {
                cx.record(move |progress| progress.remove_own_live(&draft.setup));
                cx.say_when_stored("Taken out. It is still the draft, and Save puts it back");
            }
            Action::Try | Action::Watch | Action::Save | Action::Copy => match draft.puzzle() {
                Ok(puzzle) => self.use_as(action, puzzle, draft, cx),
                Err(error) => refuse(&capitalized(&error.to_string()), cx),
            },
        }
    }

    fn use_as(&mut self, action: Action, mut puzzle: LivePuzzle, draft: LiveDraft, cx: &mut Context) {
        if let (None, Some(Found::Win { keys, .. })) = (puzzle.solution(), &self.verdict) {
            puzzle = puzzle.with_solution(keys.clone());
        }

        match action {
            Action::Try => {
                let set = LiveSet { name: "Try it".into(), source: Source::Trial, puzzles: vec![puzzle] };
                cx.open(LiveRoute::play(&Arc::new(set), Some(0)).into());
            }
            Action::Watch => cx.open(LiveRoute::watch("Solution", puzzle).into()),
            Action::Copy => cx.request(Request::Copy(Clip::Code(formats::code_of(&AnyPuzzle::Live(puzzle))))),
            _ => match cx.progress().own_live_of(draft.source.as_deref()) {
                Some(at) if cx.progress().own_live.iter().all(|own| own.setup() != puzzle.setup()) => {
                    let question = Question::new("Save", format!("This draft began as your live puzzle {}.", at + 1))
                        .answer("Add as a new one", Icon::PLUS, None)
                        .answer("Replace that one", Icon::SAVE, draft.source);
                    self.asked = question.ask(cx).map(|replacing| Answer::Save(Box::new(puzzle), replacing));
                }
                _ => save(puzzle, None, cx),
            },
        }
    }
}
