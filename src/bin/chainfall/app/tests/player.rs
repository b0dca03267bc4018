//! Stands in for both the person and the platform.

use crate::app::*;
use crate::art::{Point, Rect, Scene};

pub struct Player {
    pub(super) app: App,
    pub time: Time,
    pub view: View,
    /// What the platform would have stored.
    pub stored: Progress,
    pub files: Vec<(Folder, String, Vec<u8>)>,
    pub clipboard: String,
    pub sounds: Vec<Effect>,
    /// Jobs wait here until `finish_jobs`.
    pub jobs: Vec<(TaskId, Job)>,
}

impl Player {
    pub fn new(launch: Launch) -> Self {
        Self::with(launch, Progress::default())
    }

    pub fn with(launch: Launch, stored: Progress) -> Self {
        let (time, view) = (Time { now: 0.0, today: 20_000 }, View::new(1280.0, 720.0));
        let app = App::new(launch, stored.clone(), 1, time, view);
        let (files, clipboard, sounds, jobs) = Default::default();
        let mut player = Self { app, time, view, stored, files, clipboard, sounds, jobs };
        player.wait(0.0);
        player
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Runs a frame with this input, and more for any answers to its requests.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        let requests = self.app.update(inputs, self.time, self.view);
        let answers: Vec<_> = requests.into_iter().filter_map(|request| self.carry_out(request)).collect();
        if answers.is_empty() { self } else { self.send(answers) }
    }

    fn carry_out(&mut self, request: Request) -> Option<Input> {
        match request {
            Request::Sound(effect) => self.sounds.push(effect),
            Request::Record(change) => change(&mut self.stored),
            Request::Start(id, job) => self.jobs.push((id, job)),
            Request::Cancel(id) => self.jobs.retain(|job| job.0 != id),
            Request::Save { folder, title, ending, bytes } => {
                self.files.push((folder, format!("{title}.{ending}"), bytes))
            }
            Request::List(folder) => {
                let names = self.files.iter().filter(|file| file.0 == folder).map(|file| file.1.clone());
                return Some(Input::Listed(folder, names.collect()));
            }
            Request::Open(folder, name) => {
                let bytes = self.files.iter().find(|file| file.0 == folder && file.1 == name)?.2.clone();
                return Some(Input::Opened { folder, name, bytes });
            }
            Request::Copy(text) => self.clipboard = text,
            Request::Paste => return Some(Input::Pasted(self.clipboard.clone())),
            Request::Add(_) | Request::Quit => {}
        }
        None
    }

    /// Runs the waiting jobs to their end. Each goes through JSON and back, as it does to reach a web worker.
    pub fn finish_jobs(&mut self) -> &mut Self {
        fn posted<T: serde::Serialize + serde::de::DeserializeOwned>(message: T) -> T {
            serde_json::from_str(&serde_json::to_string(&message).unwrap()).unwrap()
        }
        for (id, job) in std::mem::take(&mut self.jobs) {
            self.app.report(id, posted(Report::Done(posted(job).run(&|_| true))));
        }
        self.send([])
    }

    /// Lets time pass, in one frame.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.time.now += seconds;
        self.send([])
    }

    /// Lets time pass, frame by frame.
    pub fn watch(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 20.0).ceil() as usize {
            self.wait(0.05);
        }
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send([Input::Key(key)])
    }

    /// Types letters and digits, each as a keyboard sends it.
    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().flat_map(|letter| [Input::Text(letter), Input::Key(Key::Char(letter))]))
    }

    pub fn tap(&mut self, point: Point) -> &mut Self {
        self.send([Input::Press(point), Input::Release(point)])
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.tap(self.find(label).center())
    }

    pub fn scene(&self) -> Scene {
        self.app.draw()
    }

    /// Where the frontmost label with just this text is.
    #[track_caller]
    pub fn find(&self, text: &str) -> Rect {
        let found = self.scene().labels().iter().rfind(|label| label.text == text).map(|label| label.rect);
        found.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.reading()))
    }

    /// All the text on the screen.
    pub fn reading(&self) -> String {
        self.scene().labels().iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.reading().contains(text), "no {text:?} in {:?}", self.reading());
        self
    }
}
