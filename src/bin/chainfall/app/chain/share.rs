//! Ways out of the player and back in: packs, pictures and share codes.

use chainfall::formats;

use super::{Entry, Packs, Playlist};
use crate::app::{Context, Folder, Job, Request};

#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Pack,
    Gif,
    Png,
    Copy,
    Paste,
}

impl Share {
    /// Shares `puzzle`, which is the one at `at` in `set`.
    pub fn start(self, set: &Playlist, at: usize, puzzle: &Entry, cx: &mut Context) {
        let (title, palette) = (format!("{} {}", set.name, at + 1), cx.options().palette);
        match self {
            Self::Pack => save_pack(set, cx),
            Self::Gif => {
                let mine = cx.progress().solved.get(&puzzle.stack()).map(Vec::as_slice);
                match mine.or(puzzle.winning_moves()).map(<[_]>::to_vec) {
                    Some(moves) => cx.save_picture(title, "gif", Job::Gif(puzzle.stack(), moves, palette)),
                    None => cx.say("There is no solution to film yet"),
                }
            }
            Self::Png => cx.save_picture(title, "png", Job::Png(puzzle.clone(), palette)),
            Self::Copy => {
                let code = formats::share_code(puzzle);
                cx.say(format!("Copied {code}"));
                cx.request(Request::Copy(code));
            }
            Self::Paste => cx.request(Request::Paste),
        }
    }
}

pub fn save_pack(set: &Playlist, cx: &mut Context) {
    let title = set.origin.as_ref().map_or(set.name.clone(), |origin| format!("{} {}", set.name, origin.seed));
    let bytes = formats::write(&set.to_pack(), formats::Format::Ron).text.into_bytes();
    cx.request(Request::Save { folder: Folder::Packs, title, ending: "ron", bytes });
}

/// Plays a pasted share code, or puzzles pasted in any other format, or says what is wrong with the text.
pub fn open_pasted(text: &str, cx: &mut Context) {
    match super::unpack("Pasted", text.as_bytes()) {
        _ if text.trim().is_empty() => cx.say("Copy a share code first, then paste it here"),
        Ok(unpacked) => Packs::open_unpacked(unpacked, Some(0), cx),
        Err(reason) => cx.say(reason),
    }
}
