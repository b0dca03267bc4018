//! The choice of what the tiles show: numbers, one of our drawings, or a picture from the player's folder.

use serde::{Deserialize, Serialize};

use crate::app::{Context, Folder, Input, Job, Outcome, Request, Task};
use crate::art::{Drawing, Photo, Picture};

/// The most letters of a file's name that fit between a stepper's arrows.
const NAME_LETTERS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Face {
    #[default]
    Numbers,
    Drawing(Drawing),
    File(String),
}

impl Face {
    pub fn name(&self) -> String {
        match self {
            Self::Numbers => "Numbers".into(),
            Self::Drawing(drawing) => format!("{drawing:?}"),
            Self::File(name) => {
                name.rsplit_once('.').map_or(&**name, |parts| parts.0).chars().take(NAME_LETTERS).collect()
            }
        }
    }
}

/// Follows the stored choice, and reads the file that it names.
#[derive(Default)]
pub struct Faces {
    files: Vec<String>,
    reading: Option<Task>,
    photo: Option<Photo>,
}

fn chosen(cx: &Context) -> &Face {
    &cx.progress().slide.face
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
        self.reading.is_some()
    }

    /// Looks in the folder again.
    pub fn refresh(&mut self, cx: &mut Context) {
        cx.request(Request::List(Folder::Pictures));
        if self.photo.is_none() {
            self.open_chosen(cx);
        }
    }

    pub fn step(&mut self, step: i8, cx: &mut Context) {
        let files = self.files.iter().cloned().map(Face::File);
        let all: Vec<Face> = [Face::Numbers].into_iter().chain(Drawing::ALL.map(Face::Drawing)).chain(files).collect();
        let index = all.iter().position(|face| face == chosen(cx)).unwrap_or(0);
        let next = all[(index + all.len()).wrapping_add_signed(step.into()) % all.len()].clone();
        self.choose(next, cx);
    }

    fn choose(&mut self, face: Face, cx: &mut Context) {
        cx.record(move |progress| progress.slide.face = face.clone());
        self.open_chosen(cx);
        // A picture may have been added since the last look.
        cx.request(Request::List(Folder::Pictures));
    }

    fn open_chosen(&mut self, cx: &mut Context) {
        (self.photo, self.reading) = (None, None);
        if let Face::File(name) = chosen(cx).clone() {
            cx.request(Request::Open(Folder::Pictures, name));
        }
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Pictures, names) => {
                let is_picture =
                    |name: &&String| [".png", ".jpg", ".jpeg"].iter().any(|end| name.to_lowercase().ends_with(end));
                self.files = names.iter().filter(is_picture).cloned().collect();
            }
            Input::PictureAdded(name) => self.choose(Face::File(name.clone()), cx),
            Input::Opened { folder: Folder::Pictures, name, bytes } if *chosen(cx) == Face::File(name.clone()) => {
                self.reading = Some(cx.start(Job::ReadPhoto(bytes.clone())));
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let Some(Outcome::Photo(photo)) = self.reading.as_ref().and_then(Task::take) else { return };
        self.reading = None;
        match (photo, chosen(cx)) {
            (Ok(photo), _) => self.photo = Some(photo),
            (Err(error), Face::File(name)) => cx.say(format!("{name} {error}")),
            (Err(_), _) => {}
        }
    }
}
