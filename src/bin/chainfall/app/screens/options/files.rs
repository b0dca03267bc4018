//! Renaming and removing the player's own files.

use crate::app::model::Face;
use crate::app::shell::{
    About, Context, FileRequest, Folder, Input, Screen, Task, file_name, shown_name, title_and_ending,
};
use crate::app::ui::{List, NameEntry, Question, Row};
use crate::art::{Icon, Scene};

#[derive(Clone, Copy)]
enum Action {
    Rename,
    Remove,
}

pub struct ManageFiles {
    folder: Folder,
    list: List<String>,
    listing: Task<Vec<String>>,
    change: Task<()>,
}

impl ManageFiles {
    pub fn new(folder: Folder) -> Self {
        Self { folder, list: List::new("There are none."), listing: Task::default(), change: Task::default() }
    }
}

fn rename(folder: Folder, from: String, cx: &mut Context) -> Task<()> {
    NameEntry::new("Rename", &title_and_ending(&from).0).ask(cx).and_then(move |title, cx| {
        let to = file_name(&title, title_and_ending(&from).1);
        if to == from {
            return Task::default();
        }
        let renaming = cx.change_file(FileRequest::Rename { folder, from: from.clone(), to: to.clone() });
        renaming.and_then(move |(), cx| follow_picture(folder, from, Face::File(to), cx))
    })
}

/// If this file is the picture on Sliding's tiles, they show `face` from now on.
fn follow_picture(folder: Folder, name: String, face: Face, cx: &mut Context) -> Task<()> {
    if folder == Folder::Pictures && cx.options().face == Face::File(name) {
        cx.set_option(|options| &mut options.face, face);
    }
    Task::ready(())
}

fn remove(folder: Folder, name: String, cx: &mut Context) -> Task<()> {
    let question = Question::new("Remove", format!("Remove {} for good?", shown_name(&name))).cancel("Keep it");
    let asking = question.answer("Remove it", Icon::BIN, name).ask(cx);
    asking.and_then(move |name, cx| {
        let removing = cx.change_file(FileRequest::Remove(folder, name.clone()));
        removing.and_then(move |(), cx| follow_picture(folder, name, Face::Numbers, cx))
    })
}

impl Screen for ManageFiles {
    fn about(&self, _cx: &Context) -> About {
        About::prompt(format!("Your {}", self.folder.name()))
    }

    fn enter(&mut self, cx: &mut Context) {
        self.listing = cx.list_files(self.folder);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let Some(name) = self.list.input(input, cx) else { return };
        let folder = self.folder;
        let question = Question::new("Your file", shown_name(&name))
            .answer("Rename", Icon::PENCIL, Action::Rename)
            .answer("Remove", Icon::BIN, Action::Remove);
        self.change = question.ask(cx).and_then(move |action, cx| match action {
            Action::Rename => rename(folder, name, cx),
            Action::Remove => remove(folder, name, cx),
        });
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.change.answer(cx).is_some() {
            self.enter(cx);
        }
        if let Some(names) = self.listing.answer(cx) {
            self.list.entries =
                names.into_iter().map(|name| (Row::new(Icon::FOLDER, shown_name(&name), ""), name)).collect();
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(scene, cx);
    }
}
