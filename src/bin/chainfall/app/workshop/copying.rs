//! Bringing a pack into the workshop. The workshop changes a copy, and never a file.

use chainfall::{Pack, Set};

use super::arranger::Arranger;
use crate::app::files::shown_name;
use crate::app::folder::title_and_ending;
use crate::app::model::authoring::ReadOwnPack;
use crate::app::model::shelf::OwnPack;
use crate::app::prompts::Notes;
use crate::app::widgets::{List, Row};
use crate::app::{Context, File, FileRequest, Folder, Input, Screen, Task};
use crate::art::{Icon, Scene, Scenery};
use crate::words::{capitalized, counted};

#[derive(Default)]
pub struct CopyPack {
    files: Vec<String>,
    reading: Option<Task<ReadOwnPack>>,
    list: List,
}

impl CopyPack {
    fn rows(&self, cx: &Context) -> Vec<Row> {
        let kept = Row::new(Icon::BOOKMARK, "Kept", counted(cx.progress().kept.len(), "puzzle"));
        let files = self.files.iter().map(|name| Row::new(Icon::FOLDER, shown_name(name), "Your file"));
        let other = Row::new(Icon::SAVE, "Another file", "Chainfall, Panel Attack or text");
        [kept].into_iter().chain(files).chain([other]).collect()
    }
}

fn copy_kept(cx: &mut Context) {
    let pack = Pack::new("", vec![Set::new("", None, cx.progress().kept.clone())]);
    cx.close();
    Arranger::open_new(OwnPack::copy_of(pack, cx.fresh_seed() as u32, "Kept"), cx);
}

impl Screen for CopyPack {
    fn title(&self) -> String {
        "Copy a pack".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.file(FileRequest::List(Folder::Packs));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Packs, names) => self.files.clone_from(names),
            Input::Opened(File { name, bytes, .. }) | Input::Picked(File { name, bytes, .. }) => {
                let id = cx.fresh_seed() as u32;
                self.reading =
                    Some(cx.start(ReadOwnPack { id, title: title_and_ending(name).0, bytes: bytes.clone() }));
            }
            _ => match self.list.input(&self.rows(cx), input, cx) {
                Some(0) => copy_kept(cx),
                Some(row) => cx.file(match self.files.get(row - 1) {
                    Some(name) => FileRequest::Open(Folder::Packs, name.clone()),
                    None => FileRequest::Add(Folder::Packs),
                }),
                None => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match Task::finish(&mut self.reading) {
            Some(Ok(Ok((pack, notes)))) => {
                cx.close();
                Arranger::open_new(pack, cx);
                if !notes.is_empty() {
                    cx.open(Notes::new("Notes on reading", notes.iter().map(|note| capitalized(note)).collect()));
                }
            }
            Some(Ok(Err(reason))) => cx.say(reason),
            Some(Err(failure)) => cx.say(format!("{failure}. Choose the file again to retry")),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows(cx), scene, cx);
    }

    fn scenery(&self) -> Scenery {
        Scenery::WORKSHOP
    }
}
