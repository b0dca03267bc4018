//! The choice of what the tiles show: numbers, one of our drawings, or a picture from the player's folder.

use crate::app::folder::title_and_ending;
use crate::app::model::Face;
use crate::app::model::job::ReadPhoto;
use crate::app::{Context, File, FileRequest, Folder, Input, Task};
use crate::art::{Drawing, Photo, Picture};

/// The most letters of a file's name that fit between a stepper's arrows.
const NAME_LETTERS: usize = 10;

pub fn name(face: &Face) -> String {
    match face {
        Face::Numbers => "Numbers".into(),
        Face::Drawing(drawing) => format!("{drawing:?}"),
        Face::File(name) => title_and_ending(name).0.chars().take(NAME_LETTERS).collect(),
    }
}

/// Follows the stored choice, and reads the file that it names.
#[derive(Default)]
pub struct Faces {
    files: Vec<String>,
    /// Whether the chosen file has been asked for, and has neither come nor proved to be missing.
    opening: bool,
    reading: Option<Task<ReadPhoto>>,
    /// The file being read, if it is new. It is kept only if it proves to be a picture.
    picked: Option<File>,
    /// The name and picture of that file, until it is safely kept.
    accepted: Option<(String, Photo)>,
    photo: Option<Photo>,
}

fn chosen(cx: &Context) -> &Face {
    &cx.options().face
}

impl Faces {
    /// The picture for the tiles, if one is chosen and ready.
    pub fn picture(&self, cx: &Context) -> Option<Picture> {
        match chosen(cx) {
            Face::Numbers => None,
            Face::Drawing(drawing) => Some(Picture::Drawing(*drawing)),
            Face::File(_) => self.photo.clone().map(Picture::Photo),
        }
    }

    pub fn is_reading(&self) -> bool {
        self.opening || self.reading.is_some() || self.accepted.is_some()
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// Looks in the folder again.
    pub fn refresh(&mut self, cx: &mut Context) {
        if self.photo.is_none() {
            self.open_chosen(cx);
        }
        cx.file(FileRequest::List(Folder::Pictures));
    }

    pub fn step(&mut self, step: i8, cx: &mut Context) {
        let files = self.files.iter().cloned().map(Face::File);
        let all: Vec<Face> = [Face::Numbers].into_iter().chain(Drawing::ALL.map(Face::Drawing)).chain(files).collect();
        let next = crate::app::model::tuning::cycled(&all, chosen(cx), step);
        self.choose(next, cx);
    }

    fn choose(&mut self, face: Face, cx: &mut Context) {
        cx.set_option(|options| &mut options.face, face);
        self.photo = None;
        // A picture may have been added since the last look.
        self.refresh(cx);
    }

    fn open_chosen(&mut self, cx: &mut Context) {
        self.reading = None;
        self.picked = None;
        self.opening = matches!(chosen(cx), Face::File(_));
        if let Face::File(name) = chosen(cx).clone() {
            cx.file(FileRequest::Open(Folder::Pictures, name));
        }
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Pictures, names) => {
                let is_picture =
                    |name: &&String| [".png", ".jpg", ".jpeg"].iter().any(|end| name.to_lowercase().ends_with(end));
                self.files = names.iter().filter(is_picture).cloned().collect();
                // Requests are answered in order, so a file that has not come by now never will.
                self.opening = false;
                if let Some((name, photo)) = self.accepted.take() {
                    self.photo = Some(photo);
                    cx.set_option(|options| &mut options.face, Face::File(name));
                }
                if matches!(chosen(cx), Face::File(name) if !names.contains(name)) {
                    cx.set_option(|options| &mut options.face, Face::Numbers);
                }
            }
            Input::Picked(file) if file.folder == Folder::Pictures => {
                self.reading = Some(cx.start(ReadPhoto(file.bytes.clone())));
                self.picked = Some(file.clone());
            }
            Input::Opened(file) if file.folder == Folder::Pictures && *chosen(cx) == Face::File(file.name.clone()) => {
                self.reading = Some(cx.start(ReadPhoto(file.bytes.clone())));
                self.picked = None;
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let Some(ending) = Task::finish(&mut self.reading) else { return };
        let picked = self.picked.take();
        let name = match (&picked, chosen(cx)) {
            (Some(File { name, .. }), _) | (None, Face::File(name)) => name.clone(),
            _ => return,
        };
        match ending {
            Ok(Ok(photo)) => match picked {
                Some(file) => {
                    self.accepted = Some((name, photo));
                    cx.file(FileRequest::Write(file));
                }
                None => self.photo = Some(photo),
            },
            Ok(Err(error)) => cx.say(format!("{name} {error}")),
            Err(failure) => cx.say(format!("{failure}. Choose {name} again to retry")),
        }
    }
}
