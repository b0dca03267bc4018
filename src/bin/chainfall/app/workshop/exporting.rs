//! Turning one of the player's packs into a file, once each of its puzzles has been put to the proof.

use crate::app::model::authoring::{Destination, Export, Exported};
use crate::app::model::shelf::OwnPack;
use crate::app::prompts::{Choice, Notes};
use crate::app::widgets::{self, Row};
use crate::app::{Command, Context, FileRequest, Folder, Input, Legend, Screen, Task};
use crate::art::{Icon, Scene, Scenery, Style, theme};
use crate::words::{capitalized, counted};

pub fn offer(pack: &OwnPack, cx: &mut Context) {
    let formats = [
        (Destination::Chainfall, "Chainfall", "A RON pack, which holds everything"),
        (Destination::PanelAttack, "Panel Attack", "Version 2, without names and hints"),
        (Destination::PanelAttack3, "Panel Attack 3", "With hints, for its newer releases"),
    ];
    let mut choice = Choice::new("Export for");
    for (destination, label, detail) in formats {
        let pack = pack.clone();
        choice.add(Row::new(Icon::SAVE, label, detail), move |cx| {
            let title = pack.title.clone();
            let task = cx.start(Export(pack, destination));
            cx.open(Exporting { title, destination, task });
        });
    }
    cx.open(choice);
}

struct Exporting {
    title: String,
    destination: Destination,
    task: Task<Export>,
}

impl Screen for Exporting {
    fn title(&self) -> String {
        "Export".into()
    }

    fn input(&mut self, _input: &Input, _cx: &mut Context) {}

    fn tick(&mut self, cx: &mut Context) {
        let Some(ending) = self.task.take() else { return };
        cx.close();
        let Exported { text, notes } = match ending {
            Ok(exported) => exported,
            Err(failure) => return cx.say(format!("{failure}, so nothing was exported")),
        };
        match text.map(String::into_bytes) {
            Some(bytes) => {
                let ending = self.destination.ending();
                cx.file(FileRequest::Save { folder: Folder::Packs, title: self.title.clone(), ending, bytes });
            }
            None => cx.say("That format can hold none of these puzzles"),
        }
        if !notes.is_empty() {
            let title = format!("{} on the export", counted(notes.len(), "note"));
            cx.open(Notes::new(title, notes.iter().map(|note| capitalized(note)).collect()));
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let card = cx.view.body().middle(330.0, 120.0);
        scene.card(card);
        let mut content = card.inset(24.0, 24.0);
        scene.text("Proving each puzzle…", content.cut_top(46.0), Style::LABEL);
        widgets::meter(scene, content.cut_top(14.0), self.task.progress(), theme::GOOD);
    }

    fn legends(&self, _cx: &Context) -> &'static [Legend] {
        &[Legend(&[Command::Back], "Cancel")]
    }

    fn scenery(&self) -> Scenery {
        Scenery::WORKSHOP
    }
}
