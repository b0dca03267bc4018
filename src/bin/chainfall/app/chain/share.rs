//! Ways out of the player: packs, pictures and share codes.

use chainfall::{Puzzle, formats};

use crate::app::model::Playlist;
use crate::app::model::job::Draw;
use crate::app::prompts::Question;
use crate::app::{Clip, Context, FileRequest, Folder, Request};
use crate::art::Icon;

#[derive(Clone, Copy, PartialEq)]
pub enum Share {
    Pack,
    Gif,
    Png,
    Copy,
    Paste,
    /// Offers the two ways to pass on a long chain.
    ShowOff,
}

impl Share {
    /// Shares `puzzle`, which is the one at `at` in `set`.
    pub fn start(self, set: &Playlist, at: usize, puzzle: &Puzzle, cx: &mut Context) {
        let title = format!("{} {}", set.title(), at + 1);
        let palette = cx.options().palette;
        let stack = puzzle.stack();
        match self {
            Self::Pack => save_pack(set, cx),
            Self::Gif => {
                let mine = cx.progress().record(stack).win.as_deref();
                let Some(moves) = mine.or(puzzle.winning_solution()).map(<[_]>::to_vec) else {
                    return cx.say("There is no solution to film yet");
                };

                cx.save_picture(title, Draw::Gif(stack, moves, palette));
            }
            Self::Png => cx.save_picture(title, Draw::Png(puzzle.clone(), palette)),
            Self::Copy => cx.request(Request::Copy(Clip::Code(formats::share_code(puzzle)))),
            Self::ShowOff => {
                let by = |share: Self| {
                    let set = set.clone();
                    let puzzle = puzzle.clone();
                    move |cx: &mut Context| share.start(&set, at, &puzzle, cx)
                };
                let question =
                    Question::new("Show a friend", "Send them a film of your chain, or dare them to find it.");
                cx.open(question.answer("Save a GIF", Icon::PICTURE, by(Self::Gif)).answer(
                    "Copy the puzzle",
                    Icon::COPY,
                    by(Self::Copy),
                ));
            }
            Self::Paste => cx.request(Request::Paste),
        }
    }
}

pub fn save_pack(set: &Playlist, cx: &mut Context) {
    let title = set.origin.as_ref().map_or(set.title(), |origin| format!("{} {}", set.name, origin.seed));
    let bytes = formats::write(&set.to_pack(), formats::Format::Ron).text.into_bytes();
    cx.file(FileRequest::Save { folder: Folder::Packs, title, ending: "ron", bytes });
}
