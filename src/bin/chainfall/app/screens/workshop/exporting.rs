//! Turning one of the player's packs into a file, once each of its puzzles has been put to the proof.

use crate::app::model::{Destination, authoring};
use crate::app::shell::{About, Command, Context, Folder, Legend, Screen, Task};
use crate::app::ui::{Choice, Notes, Row, widgets};
use crate::art::{Icon, Scene, Style, theme};

pub fn offer(pack: chainfall::Pack, cx: &mut Context) -> Task<()> {
    let formats = [
        (Destination::Chainfall, "Chainfall", "A RON pack, which holds everything"),
        (Destination::PanelAttack, "Panel Attack", "Version 2, without names and hints"),
        (Destination::PanelAttack3, "Panel Attack 3", "With hints, for its newer releases"),
    ];
    let rows = formats.map(|(destination, label, detail)| (Row::new(Icon::SAVE, label, detail), destination));
    Choice::ask("Export for", rows, cx).and_then(|destination, cx| {
        let title = pack.title.clone();
        let task = cx.start(authoring::Export(pack, destination)).if_it_fails(", so nothing was exported");
        cx.prompt(Exporting { title, destination, task });
        Task::default()
    })
}

struct Exporting {
    title: String,
    destination: Destination,
    task: Task<authoring::Exported>,
}

impl Screen for Exporting {
    fn about(&self, _cx: &Context) -> About {
        About { legends: &[Legend(&[Command::Back], "Cancel")], ..About::prompt("Export") }
    }

    fn tick(&mut self, cx: &mut Context) {
        let exported = self.task.answer(cx);
        if !self.task.is_pending() {
            cx.close();
        }
        let Some(authoring::Exported { text, notes }) = exported else { return };
        match text {
            Some(text) => cx.save_file(Folder::Packs, self.title.clone(), self.destination.ending(), text.into_bytes()),
            None => cx.say("That format can hold none of these puzzles"),
        }
        Notes::tell(&notes, "the export", cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let card = cx.view.body().middle(330.0, 120.0);
        scene.card(card);
        let mut content = card.inset(24.0, 24.0);
        scene.text("Proving each puzzle…", content.cut_top(46.0), Style::LABEL);
        widgets::meter(scene, content.cut_top(14.0), self.task.progress(), theme::GOOD);
    }
}
