//! Renaming and removing the player's own files.

use super::folder::{file_name, title_and_ending};
use super::prompts::{NameEntry, Question};
use super::widgets::{List, Row};
use super::{Context, FileRequest, Folder, Input, Screen};
use crate::art::{Icon, Scene, Style};

pub struct ManageFiles {
    folder: Folder,
    names: Vec<String>,
    list: List,
}

impl ManageFiles {
    pub fn new(folder: Folder) -> Self {
        Self { folder, names: Vec::new(), list: List::default() }
    }

    /// The entry of a list that leads here.
    pub fn row() -> Row {
        Row::new(Icon::PENCIL, "Rename or remove", "Tidy up your files")
    }

    fn rows(&self) -> Vec<Row> {
        self.names.iter().map(|name| Row::new(Icon::FOLDER, shown_name(name), "")).collect()
    }
}

/// A file's name as the player gave it.
pub fn shown_name(name: &str) -> String {
    match title_and_ending(name) {
        (title, "") => title,
        (title, ending) => format!("{title}.{ending}"),
    }
}

fn rename(folder: Folder, from: String, cx: &mut Context) {
    cx.open(NameEntry::new("Rename", title_and_ending(&from).0, move |title, cx| {
        let to = file_name(&title, title_and_ending(&from).1);
        if to != from {
            cx.file(FileRequest::Rename { folder, from, to });
        }
    }));
}

fn remove(folder: Folder, name: String, cx: &mut Context) {
    let question = Question::new("Remove", format!("Remove {} for good?", shown_name(&name))).cancel("Keep it");
    cx.open(question.answer("Remove it", Icon::BIN, move |cx| cx.file(FileRequest::Remove(folder, name))));
}

impl Screen for ManageFiles {
    fn title(&self) -> String {
        format!("Your {}", self.folder.name())
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.file(FileRequest::List(self.folder));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let folder = self.folder;
        match input {
            Input::Listed(listed, names) if *listed == folder => self.names.clone_from(names),
            _ => {
                let Some(index) = self.list.input(&self.rows(), input, cx) else { return };
                let [to_rename, to_remove] = [(); 2].map(|()| self.names[index].clone());
                let question = Question::new("Your file", shown_name(&to_rename))
                    .answer("Rename", Icon::PENCIL, move |cx| rename(folder, to_rename, cx))
                    .answer("Remove", Icon::BIN, move |cx| remove(folder, to_remove, cx));
                cx.open(question);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows(), scene, cx);
        if self.names.is_empty() {
            scene.text("There are none.", cx.view.body(), Style::BODY);
        }
    }
}
