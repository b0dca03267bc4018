//! What the player holds on one frame, and on each frame of a game.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};
use std::str::FromStr;

use crate::as_text::stored_as_text;

/// The letter of each value of [`Keys`].
const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890+/";

/// The keys that are down on one frame. Join them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(u8);

impl Keys {
    /// No key.
    pub const NONE: Self = Self(0);
    /// Moves the cursor. A direction that is held moves it once, and from its eleventh frame on every frame.
    pub const RIGHT: Self = Self(1);
    /// Moves the cursor, and overrules right.
    pub const LEFT: Self = Self(2);
    /// Moves the cursor, and overrules left and right.
    pub const DOWN: Self = Self(4);
    /// Moves the cursor, and overrules the other directions.
    pub const UP: Self = Self(8);
    /// Swaps at the cursor, after it has moved. Give it for one frame for each press.
    pub const SWAP: Self = Self(16);
    /// Raises the stack by a row, in a puzzle that rises.
    pub const RAISE: Self = Self(32);

    /// Whether all of those keys are down.
    pub const fn holds(self, keys: Self) -> bool {
        self.0 & keys.0 == keys.0
    }

    /// The one direction that counts.
    pub(super) fn direction(self) -> Self {
        Self((self.0 & 15).checked_ilog2().map_or(0, |highest| 1 << highest))
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Keys {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The keys of each frame, from the first.
///
/// Its text is that of a Panel Attack `Solution`: a letter for the keys, and for how many frames they are held.
///
/// ```
/// use chainfall::live::{Keys, Recording};
///
/// let mut recording: Recording = "A2E1".parse()?;
/// recording.push(Keys::SWAP);
/// assert_eq!(Vec::from_iter(recording.keys()), [Keys::NONE, Keys::NONE, Keys::DOWN, Keys::SWAP]);
/// assert_eq!(recording.to_string(), "A2E1Q1");
/// # Ok::<(), chainfall::live::RecordingError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Recording {
    /// Keys, and for how many frames. Neighbours differ, and none is for no frames.
    runs: Vec<(Keys, u32)>,
}

/// Why some text is not a recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RecordingError {
    #[error("character {place} of the keys is {symbol:?}: write a letter and a count for each stretch, as in A45Q1")]
    Unexpected { place: usize, symbol: char },
    #[error("the keys end inside a bracket")]
    OpenBracket,
    #[error("the keys are past the limit of {} frames, which is an hour", Recording::MAX_FRAMES)]
    TooLong,
}

impl Recording {
    /// The most frames in a recording that is read.
    pub const MAX_FRAMES: u32 = 60 * 60 * 60;

    /// How many frames it has.
    pub fn frames(&self) -> u32 {
        self.runs.iter().map(|&(_, frames)| frames).sum()
    }

    /// The keys of each frame.
    pub fn keys(&self) -> impl Iterator<Item = Keys> + '_ {
        self.runs.iter().flat_map(|&(keys, frames)| std::iter::repeat_n(keys, frames as usize))
    }

    /// Adds a frame.
    pub fn push(&mut self, keys: Keys) {
        self.hold(keys, 1);
    }

    /// Its first frames.
    #[must_use]
    pub fn first(&self, frames: u32) -> Self {
        self.keys().take(frames as usize).collect()
    }

    pub(super) fn hold(&mut self, keys: Keys, frames: u32) {
        match self.runs.last_mut() {
            Some((last, held)) if *last == keys => *held += frames,
            _ if frames == 0 => {}
            _ => self.runs.push((keys, frames)),
        }
    }
}

impl Extend<Keys> for Recording {
    fn extend<I: IntoIterator<Item = Keys>>(&mut self, frames: I) {
        frames.into_iter().for_each(|keys| self.push(keys));
    }
}

impl FromIterator<Keys> for Recording {
    fn from_iter<I: IntoIterator<Item = Keys>>(frames: I) -> Self {
        let mut recording = Self::default();
        recording.extend(frames);
        recording
    }
}

impl FromStr for Recording {
    type Err = RecordingError;

    fn from_str(text: &str) -> Result<Self, RecordingError> {
        let mut recording = Self::default();
        let mut total = 0;
        let mut is_in_bracket = false;
        let mut symbols = (1..).zip(text.chars()).filter(|(_, symbol)| !symbol.is_whitespace()).peekable();
        while let Some((place, symbol)) = symbols.next() {
            if symbol == if is_in_bracket { ')' } else { '(' } {
                is_in_bracket = !is_in_bracket;
                continue;
            }
            // A key that is a digit would run into its count, so it stands in brackets, once for each frame.
            let letter = LETTERS.iter().position(|&letter| char::from(letter) == symbol);
            let letter = letter.filter(|_| symbol.is_ascii_digit() == is_in_bracket);
            let keys = Keys(letter.ok_or(RecordingError::Unexpected { place, symbol })? as u8);
            let mut count = None;
            while let Some((_, digit)) = symbols.next_if(|(_, next)| !is_in_bracket && next.is_ascii_digit()) {
                count = Some((count.unwrap_or(0) * 10 + (digit as u32 - '0' as u32)).min(Self::MAX_FRAMES + 1));
            }
            total += count.unwrap_or(1);
            if total > Self::MAX_FRAMES {
                return Err(RecordingError::TooLong);
            }
            recording.hold(keys, count.unwrap_or(1));
        }
        if is_in_bracket { Err(RecordingError::OpenBracket) } else { Ok(recording) }
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs.iter().try_for_each(|&(keys, frames)| match char::from(LETTERS[usize::from(keys.0)]) {
            digit @ '0'..='9' => write!(f, "({})", digit.to_string().repeat(frames as usize)),
            letter => write!(f, "{letter}{frames}"),
        })
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Recording({self})")
    }
}

stored_as_text!(Recording);
