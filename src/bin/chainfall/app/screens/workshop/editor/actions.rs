//! What the editor's toolbar and its menu do.

use chainfall::chain::Stack;
use chainfall::live::Layout;
use chainfall::workshop::{Draft, Finding};
use chainfall::{Puzzle, formats};

use super::super::drafting::{Chore, refuse};
use super::Editor;
use super::judge::Judge;
use crate::app::model::live::LiveDraft;
use crate::app::model::{DraftSitting, Sitting, authoring, job};
use crate::app::shell::{Clip, Command, Context, Request, Route};
use crate::app::ui::Tool;
use crate::art::Icon;
use crate::art::picture::Presentation;

#[derive(Clone, Copy)]
pub enum Action {
    Chore(Chore),
    Clear,
    New,
    GoLive,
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
        vec![
            self.drafting.tool(Chore::Undo, Action::Chore),
            self.drafting.tool(Chore::Redo, Action::Chore),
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
            self.drafting.tool(Chore::Name, Action::Chore),
            self.drafting.tool(Chore::Hint, Action::Chore),
            Tool::new("Copy share code", Icon::COPY, Command::Copy, Action::Use(Usage::Copy)),
            Tool::new("Save a picture", Icon::PICTURE, Command::SavePicture, Action::Use(Usage::Picture)),
            Tool::new("Clear the board", Icon::ERASER, Command::Restart, Action::Clear),
            Tool::new("New draft", Icon::PLUS, Command::Next, Action::New),
            Tool::plain("Make it live, with garbage", Icon::CLOCK, Action::GoLive),
            self.drafting.tool(Chore::Discard, Action::Chore),
        ];
        occasional.into_iter().flatten().chain(usual).collect()
    }

    pub(super) fn carry_out(&mut self, action: Action, cx: &mut Context) {
        let draft = self.drafting.draft();
        match action {
            Action::Chore(chore) => {
                self.drafting.carry_out(chore, cx);
                self.follow_the_draft();
            }
            Action::Clear => _ = self.change_to(Draft::new(Stack::default().cells(), draft.moves()), cx),
            Action::New => {
                cx.close();
                cx.open_new_draft(None, self.drafting.meant_for);
            }
            Action::GoLive => self.go_live(cx),
            Action::CheckAgain => self.judge = Judge::new(draft),
            Action::Use(usage) => match self.judge.puzzle() {
                Some(puzzle) => self.use_as(usage, puzzle, cx),
                None if self.judge.finding == Some(Finding::Empty) => refuse("Paint some blocks first", cx),
                None => refuse("Break up the lit line first", cx),
            },
        }
    }

    /// Opens a live draft of the same blocks. This one stays behind it.
    fn go_live(&self, cx: &mut Context) {
        let DraftSitting { name, hint, source, .. } = self.drafting.sitting.clone();
        let layout = Layout::new(self.drafting.draft().cells(), Vec::new()).unwrap_or_default();
        let begun = DraftSitting::new(cx.open_new_live_draft(self.drafting.meant_for), LiveDraft::of_layout(layout));
        cx.keep_sitting(Sitting::LiveDraft(Box::new(DraftSitting { name, hint, source, is_changed: true, ..begun })));
    }

    fn use_as(&mut self, usage: Usage, puzzle: Puzzle, cx: &mut Context) {
        let puzzle = puzzle.with_name(&self.drafting.sitting.name).with_hint(&self.drafting.sitting.hint);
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
                let warning = self.judge.finding.as_ref().map_or(Some("is not checked yet".into()), authoring::warning);
                self.drafting.file(puzzle.into(), warning, cx);
            }
            Usage::Copy => cx.request(Request::Copy(Clip::Code(formats::share_code(&puzzle)))),
            Usage::Picture => {
                let shown = Presentation::new("", "", cx.options().palette);
                cx.save_picture(self.drafting.sitting.title(), job::Render(job::Subject::Puzzle(puzzle.into()), shown));
            }
        }
    }
}
