//! Hints and solutions on a live puzzle, and the stars that they cost.

use chainfall::chain::Move;
use chainfall::live::{Recording, Start};

use super::play::{Flow, Play};
use crate::app::model::job::{Render, Subject};
use crate::app::model::live::{Found, SolveLive};
use crate::app::shell::{Context, Effect, LiveRoute, Task};
use crate::app::ui::{Notes, Spoiler};
use crate::art::picture::Presentation;

pub enum Hint {
    Authors,
    Seeking(Task<Found>),
    /// The game plays on to this frame, and waits there for this swap.
    Swap(Move, u32),
    Words(&'static str),
}

/// What a solution is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Watch,
    Gif,
}

impl Play {
    /// The stars that help would now take from this go, of those that the puzzle has yet to earn.
    pub(super) fn cost_of_help(&self) -> u8 {
        match self.ended {
            _ if self.set.is_trial() => 0,
            None => self.record.stars_for(self.run.aids).saturating_sub(self.record.stars.max(1)),
            // After a loss the player starts again, and so keeps two.
            Some(_) => (self.record.win.is_none() && !self.record.was_helped).into(),
        }
    }

    fn count_help(&mut self, cx: &mut Context) {
        self.run.aids.hinted |= self.ended.is_none();
        self.change_record(cx, |record| record.was_helped |= record.win.is_none());
    }

    pub(super) fn lit(&self) -> Option<Move> {
        if let Some(Hint::Swap(swap, _)) = self.hint { Some(swap) } else { None }
    }

    /// The swap of a hint whose moment has come.
    pub(super) fn due_swap(&self) -> Option<Move> {
        let Some(Hint::Swap(swap, frame)) = self.hint else { return None };
        (self.run.game().frame() >= frame || !self.run.is_in_motion()).then_some(swap)
    }

    /// A player who plays on no longer waits for help, and must not be charged for it.
    pub(super) fn stop_seeking(&mut self) {
        self.hint.take_if(|hint| matches!(hint, Hint::Seeking(_)));
        self.solving = Task::default();
    }

    pub(super) fn ask_for_a_hint(&mut self, cx: &mut Context) {
        self.wait();
        self.hint = if std::mem::take(&mut self.has_authors_hint) {
            cx.sound(Effect::Hint);
            self.count_help(cx);
            (!Notes::tell_if_long(self.puzzle().hint(), cx)).then_some(Hint::Authors)
        } else {
            let job = SolveLive { setup: self.puzzle().setup().clone(), keys: self.run.keys().clone() };
            Some(Hint::Seeking(cx.start(job)))
        };
    }

    fn take_hint(&mut self, found: Option<Found>, cx: &mut Context) {
        cx.sound(Effect::Hint);
        self.hint = Some(match found {
            Some(Found::Win { next: Some((swap, frame)), .. }) => {
                self.count_help(cx);
                let game = self.run.game();
                self.fingers.aim = Some(swap).filter(|_| game.has_started() || game.setup().start != Start::FirstInput);
                self.flow = if frame > game.frame() { Flow::Running } else { Flow::Waiting };
                Hint::Swap(swap, frame)
            }
            Some(Found::Win { next: None, .. }) => Hint::Words("You have done it all. Play on, and watch."),
            Some(Found::NoWin) => Hint::Words("There is no way to win from here. Undo a swap, and ask again."),
            Some(Found::GaveUp) | None => Hint::Words("No way to win was found from here. Undo a swap, and ask again."),
        });
    }

    /// A film of the player's own win gives nothing away.
    pub(super) fn cost_of(&self, spoiler: Spoiler) -> u8 {
        if spoiler == Spoiler::Gif && self.record.win.is_some() { 0 } else { self.cost_of_help() }
    }

    fn spoil(&mut self, spoiler: Spoiler, cx: &mut Context) {
        match (spoiler, self.record.win.clone()) {
            (Spoiler::Gif, Some(own)) => self.show(own, Showing::Gif, cx),
            (Spoiler::Gif, None) => self.show_solution(Showing::Gif, cx),
            (Spoiler::Editor, _) => {
                self.count_help(cx);
                cx.open_new_draft(Some(self.puzzle().clone().into()), None);
            }
        }
    }

    pub(super) fn show_solution(&mut self, showing: Showing, cx: &mut Context) {
        if let Some(keys) = self.puzzle().winning_solution().cloned() {
            self.count_help(cx);
            return self.show(keys, showing, cx);
        }
        self.wait();
        let job = SolveLive { setup: self.puzzle().setup().clone(), keys: Recording::default() };
        self.solving = cx.start(job).map(move |found| (found, showing));
        cx.say("Searching for a solution…");
    }

    fn show(&self, keys: Recording, showing: Showing, cx: &mut Context) {
        let puzzle = self.puzzle().clone().with_solution(keys);
        match showing {
            Showing::Watch => cx.open(LiveRoute::watch("Solution", puzzle).into()),
            Showing::Gif => {
                let shown = Presentation::new(&self.set.name, &self.set.author, cx.options().palette);
                let title = format!("{} {}", self.set.name, self.at + 1);
                cx.save_picture(title, Render(Subject::Solution(puzzle.into()), shown));
            }
        }
    }

    /// Takes the answers of the searches, and of the player.
    pub(super) fn take_help(&mut self, cx: &mut Context) {
        if let Some(Hint::Seeking(task)) = &mut self.hint
            && let Some(outcome) = task.outcome(cx)
        {
            self.take_hint(outcome.ok(), cx);
        }
        if let Some(spoiler) = self.spoiler.answer(cx) {
            self.spoil(spoiler, cx);
        }
        match self.solving.answer(cx) {
            Some((Found::Win { keys, .. }, showing)) => {
                self.count_help(cx);
                self.show(keys, showing, cx);
            }
            Some(_) => cx.say("No solution to this puzzle was found"),
            None => {}
        }
    }
}
