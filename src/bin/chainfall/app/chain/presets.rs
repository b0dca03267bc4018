//! Saving settings under a name, and loading them again. A preset is a file that `--settings` reads.

use chainfall::formats;

use crate::app::files::{ManageFiles, shown_name};
use crate::app::folder::{file_name, title_and_ending};
use crate::app::model::tuning::Tuning;
use crate::app::prompts::{NameEntry, Question};
use crate::app::widgets::{List, Row};
use crate::app::{Context, File, FileRequest, Folder, Input, Screen};
use crate::art::{Icon, Scene, Style};

/// Asks for a name, and before it replaces one of the `taken` files.
pub fn save(tuning: Tuning, taken: Vec<String>, cx: &mut Context) {
    let settings = tuning.asked.settings();
    let suggestion = match tuning.name.as_str() {
        "" => format!("moves {} chain {}", settings.moves, settings.chain),
        name => name.to_owned(),
    };
    cx.open(NameEntry::new("Save preset", suggestion, move |title, cx| {
        let name = file_name(&title, "ron");
        // Some systems tell no capitals apart.
        let namesake = taken.into_iter().find(|other| other.to_lowercase() == name.to_lowercase());
        let question = Question::new("Save preset", format!("You have a preset named {title} already."));
        let write = move |name, cx: &mut Context| {
            let bytes = formats::write_settings(&settings).into_bytes();
            cx.file(FileRequest::Write(File { folder: Folder::Presets, name, bytes }));
            adopt(Tuning { name: title, ..tuning }, cx);
        };
        match namesake {
            Some(name) => {
                cx.open(question.cancel("Keep the old one").answer("Update it", Icon::SAVE, |cx| write(name, cx)))
            }
            None => write(name, cx),
        }
    }));
}

/// Makes these the settings that Customize shows.
pub fn adopt(tuning: Tuning, cx: &mut Context) {
    cx.record(move |progress| progress.tuning = Some(tuning.clone()));
}

#[derive(Default)]
pub struct LoadPreset {
    names: Vec<String>,
    list: List,
}

impl LoadPreset {
    fn rows(&self) -> Vec<Row> {
        let presets = self.names.iter().map(|name| Row::new(Icon::SLIDERS, title_and_ending(name).0, ""));
        presets.chain((!self.names.is_empty()).then(ManageFiles::row)).collect()
    }
}

impl Screen for LoadPreset {
    fn title(&self) -> String {
        "Load preset".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.file(FileRequest::List(Folder::Presets));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Presets, names) => self.names.clone_from(names),
            Input::Opened(File { folder: Folder::Presets, name, bytes }) => match formats::read_settings(bytes) {
                Ok(changes) => {
                    adopt(Tuning::of_preset(changes, title_and_ending(name).0), cx);
                    cx.close();
                }
                Err(error) => cx.say(format!("{}: {error}", shown_name(name))),
            },
            _ => match self.list.input(&self.rows(), input, cx).map(|index| self.names.get(index)) {
                Some(Some(name)) => cx.file(FileRequest::Open(Folder::Presets, name.clone())),
                Some(None) => cx.open(ManageFiles::new(Folder::Presets)),
                None => {}
            },
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows(), scene, cx);
        if self.names.is_empty() {
            scene.text("You have saved no presets yet.", cx.view.body(), Style::BODY);
        }
    }
}
