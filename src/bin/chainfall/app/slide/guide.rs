//! Knows the way home, for hints and for Solve.
//!
//! A solution is kept for as long as the board stays on it. That is why following hints always reaches the goal:
//! fresh solutions that are not the shortest could lead round in a circle.

use chainfall::slide::{Board, Solver};
use serde::{Deserialize, Serialize};

use crate::app::{Context, Job, Outcome, Task};

/// A solution, as a job hands it back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Route {
    tiles: Vec<u8>,
    shortest: bool,
}

impl Route {
    /// `None` if it was told to stop.
    pub fn find(board: &str, stop: impl Fn() -> bool) -> Option<Self> {
        let solution = Solver::with_budget(Solver::QUICK_BUDGET).solve_until(&board.parse().ok()?, stop).ok()?;
        Some(Self { tiles: solution.tiles().to_vec(), shortest: solution.is_optimal() })
    }
}

pub struct Advice {
    pub tile: u8,
    pub moves_left: usize,
    pub shortest: bool,
}

#[derive(Default)]
pub struct Guide {
    /// Each board along the way, with the tile to move on it.
    steps: Vec<(Board, u8)>,
    shortest: bool,
    search: Option<(Board, Task)>,
}

impl Guide {
    pub fn advice(&self, board: &Board) -> Option<Advice> {
        let index = self.steps.iter().rposition(|step| step.0 == *board)?;
        Some(Advice { tile: self.steps[index].1, moves_left: self.steps.len() - index, shortest: self.shortest })
    }

    /// Works toward advice for this board. Call it every frame while advice is wanted.
    pub fn seek(&mut self, board: &Board, cx: &mut Context) {
        match &self.search {
            _ if self.advice(board).is_some() => self.search = None,
            Some((sought, task)) if sought == board => {
                if let Some(Outcome::Route(Some(route))) = task.take() {
                    self.follow(*board, route);
                }
            }
            _ => self.search = Some((*board, cx.start(Job::FindRoute(board.to_string())))),
        }
    }

    pub fn stop_seeking(&mut self) {
        self.search = None;
    }

    fn follow(&mut self, mut board: Board, route: Route) {
        let step = |tile| {
            let before = board;
            board.slide(tile);
            (before, tile)
        };
        *self = Self { steps: route.tiles.into_iter().map(step).collect(), shortest: route.shortest, search: None };
    }
}
