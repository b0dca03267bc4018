//! What the app asks of the platform.

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::progress::Change;
use super::task::TaskId;

pub enum Request {
    Sound(Effect),
    /// Make this change to the stored progress too.
    Record(Change),
    Start(TaskId, Job),
    Cancel(TaskId),
    /// Write a new file, under a name made from `title`, and say where it went.
    Save {
        folder: Folder,
        title: String,
        ending: &'static str,
        bytes: Vec<u8>,
    },
    /// Answered by `Input::Listed`.
    List(Folder),
    /// Answered by `Input::Opened`, or by a notice.
    Open(Folder, String),
    /// Help the player to put files of their own in this folder.
    Add(Folder),
    Copy(String),
    /// Answered by `Input::Pasted`.
    Paste,
    Quit,
}

/// Where the player's own files are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Folder {
    Packs,
    Presets,
    Pictures,
}

impl Folder {
    pub fn name(self) -> &'static str {
        match self {
            Self::Packs => "packs",
            Self::Presets => "presets",
            Self::Pictures => "pictures",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// The cursor or the focus moved.
    Cursor,
    Select,
    Back,
    Swap,
    Land,
    /// A bomb went off.
    Blast,
    /// One block went. Steps count from 1, and the blocks within a step from 0.
    Pop {
        step: u8,
        index: u8,
    },
    /// A chain reached this step, from 2 up.
    Chain(u8),
    /// A win, with the length of the chain that brought it.
    Win(u8),
    Lose,
    Undo,
    Refuse,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tune {
    Menu,
    Puzzle,
    Gems,
    Slide,
}
