//! A live puzzle as the fields that our formats give it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::layout::Layout;
use super::puzzle::LivePuzzle;
use super::setup::{Goal, NewRow, Setup, Start};
use crate::chain::bits::WIDTH;
use crate::chain::{Cell, Move};

/// What a live puzzle has beyond a stack and a move limit, as it is written. Each field that is not needed is empty.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LiveFields {
    pub goal: String,
    pub start: String,
    pub cursor: Option<Move>,
    pub stop: usize,
    pub shake: usize,
    pub garbage_rows: Vec<String>,
    pub rising_rows: Vec<String>,
}

impl LiveFields {
    pub(crate) fn of(setup: &Setup) -> Self {
        let texts = |rows: &[NewRow]| rows.iter().map(|row| row.iter().map(|cell| cell.to_char()).collect()).collect();
        let has_usual_start = setup.start == Start::usual(setup.goal, setup.cursor);
        Self {
            goal: setup.goal.name().into(),
            start: if has_usual_start { "" } else { setup.start.name() }.into(),
            cursor: setup.cursor,
            stop: setup.stop.into(),
            shake: setup.shake.into(),
            garbage_rows: texts(&setup.garbage_rows),
            rising_rows: texts(&setup.rising_rows),
        }
    }

    /// Whether these fields and this stack are of a live puzzle, and not of an ordinary one.
    pub(crate) fn are_needed_for(&self, stack: &str) -> bool {
        *self != Self::default() || stack.contains(['[', '=', ']', '{', '}'])
    }

    /// The puzzle, or what is wrong with it.
    pub(crate) fn puzzle(&self, stack: &str, moves: Option<usize>) -> Result<LivePuzzle, String> {
        LivePuzzle::new(self.setup(stack, moves)?).map_err(|error| error.to_string())
    }

    fn setup(&self, stack: &str, moves: Option<usize>) -> Result<Setup, String> {
        let layout = stack.parse::<Layout>().map_err(|error| error.to_string())?;
        let goal = Goal::named(&self.goal).ok_or("a live puzzle needs a goal, which is moves, chain or clear")?;
        let start = match self.start.as_str() {
            "" => Start::usual(goal, self.cursor),
            name => Start::named(name).ok_or("the start must be immediately, countdown, first_input or first_swap")?,
        };
        let frames = |frames: usize, what: &str| {
            u16::try_from(frames).map_err(|_| format!("the {what} time is past the limit of {} frames", u16::MAX))
        };
        let rows = |rows: &[String], what: &str| {
            let fault = |number| format!("row {number} of those that {what} must be {WIDTH} colours or stones");
            let row = |(text, number): (&String, usize)| new_row(text).ok_or_else(|| fault(number));
            rows.iter().zip(1..).map(row).collect::<Result<_, _>>()
        };
        Ok(Setup {
            layout,
            goal,
            moves,
            start,
            cursor: self.cursor,
            stop: frames(self.stop, "stop")?,
            shake: frames(self.shake, "shake")?,
            garbage_rows: rows(&self.garbage_rows, "garbage turns into")?,
            rising_rows: rows(&self.rising_rows, "rise")?,
        })
    }
}

fn new_row(text: &str) -> Option<NewRow> {
    let cell = |symbol| Cell::from_char(symbol).filter(|&cell| cell != Cell::Empty);
    text.chars().filter(|symbol| !symbol.is_whitespace()).map(cell).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A setup can be stored before it is a puzzle.
impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.layout, self.moves, LiveFields::of(self)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (stack, moves, fields) = <(String, Option<usize>, LiveFields)>::deserialize(deserializer)?;
        fields.setup(&stack, moves).map_err(de::Error::custom)
    }
}
