//! What the app asks of the platform.

use serde::{Deserialize, Serialize};

use super::folder::{File, Folder};
use super::model::Change;
use super::model::job::Job;
use super::task::TaskId;

pub enum Request {
    Sound(Effect),
    /// Make this change to the stored progress too.
    Record(Change),
    Start(TaskId, Job),
    Cancel(TaskId),
    File(FileRequest),
    /// Answered by a notice, once it is known whether that worked.
    Copy(Clip),
    /// Answered by `Input::Pasted`.
    Paste,
    /// Let a player with no keyboard type. Answered by `Input::Entered`, unless they cancel.
    AskText {
        question: String,
        text: String,
    },
    Quit,
}

/// Any of these may be answered by a notice of what went wrong.
pub enum FileRequest {
    /// Give the player a new file, under a name made from `title`, and say where it went.
    Save {
        folder: Folder,
        title: String,
        ending: &'static str,
        bytes: Vec<u8>,
    },
    /// Keep a file under just its name, in place of any that has it. Answered by `Input::Listed`, as the next three are.
    Write(File),
    Rename {
        folder: Folder,
        from: String,
        to: String,
    },
    Remove(Folder, String),
    List(Folder),
    /// Answered by `Input::Opened`.
    Open(Folder, String),
    /// Help the player to bring a file of their own. May be answered by `Input::Picked`.
    Add(Folder),
}

impl FileRequest {
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "the desktop treats all folders alike"))]
    pub fn folder(&self) -> Folder {
        match *self {
            Self::Save { folder, .. } | Self::Write(File { folder, .. }) | Self::Rename { folder, .. } => folder,
            Self::Remove(folder, _) | Self::List(folder) | Self::Open(folder, _) | Self::Add(folder) => folder,
        }
    }
}

/// Something for the clipboard.
pub enum Clip {
    /// A share code, which a host with an address turns into a link.
    Code(String),
    /// How the daily set of a day went. The host adds a line that leads to that set.
    DailyResult { text: String, day: u32 },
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
