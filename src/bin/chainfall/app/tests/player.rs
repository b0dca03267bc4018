//! Stands in for both the person and the platform.

use super::memory::Memory;
use crate::app::*;
use crate::art::{Point, Rect, Scene, Sprite};
use crate::platform::store::{Storage, Store};

pub struct Player {
    pub(super) app: App,
    pub time: Time,
    pub view: View,
    pub memory: Memory,
    store: Store<Memory>,
    /// What the store holds.
    pub stored: Progress,
    /// The work on files, which is answered a frame after it is asked for, or else once `is_slow` is over.
    errands: Vec<(TaskId, FileRequest)>,
    pub is_slow: bool,
    /// What the file picker would be answered with.
    pub file_to_pick: Option<File>,
    /// What a text dialog would be answered with.
    pub text_to_enter: String,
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
        Self::on_day(20_000, launch, stored)
    }

    pub fn on_day(today: u32, launch: Launch, stored: Progress) -> Self {
        let memory = Memory::default();
        memory.write("progress.ron", stored.to_ron().as_bytes()).unwrap();
        Self::on(memory, today, launch)
    }

    pub fn on(memory: Memory, today: u32, launch: Launch) -> Self {
        let time = Time { now: 0.0, today };
        let view = View::new(1280.0, 720.0);
        let mut store = Store::new(memory.clone());
        let stored = store.load().0;
        let mut player = Self {
            app: App::new(launch, stored.clone(), 1, time, view),
            time,
            view,
            memory,
            store,
            stored,
            errands: Vec::new(),
            is_slow: false,
            file_to_pick: None,
            text_to_enter: String::new(),
            clipboard: String::new(),
            sounds: Vec::new(),
            jobs: Vec::new(),
        };
        player.wait(0.0);
        player
    }

    /// Starts the program again with no warning, from the text that was stored.
    pub fn relaunch(&self, launch: Launch) -> Self {
        let fresh = Self::on(self.memory.copy(), self.time.today, launch);
        Self { clipboard: self.clipboard.clone(), view: self.view, ..fresh }
    }

    /// As a browser does.
    pub fn reload(&self) -> Self {
        let mut player = self.relaunch(Launch::At(Place::from_json(&self.app.place().to_json())));
        player.wait(0.0);
        player
    }

    pub fn add_file(&mut self, folder: Folder, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.memory.write(&format!("{}/{name}", folder.name()), &bytes.into()).unwrap();
        self
    }

    pub fn files(&self, folder: Folder) -> Vec<String> {
        self.memory.list(folder.name())
    }

    #[track_caller]
    pub fn file(&self, path: &str) -> Vec<u8> {
        self.memory.read(path).unwrap().unwrap_or_else(|| panic!("no {path} in {:?}", self.memory.0.borrow().keys()))
    }

    pub fn on_a_phone(&mut self) -> &mut Self {
        self.view = View::new(360.0, 640.0);
        self.send([Input::Using(Device::Touch)])
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Runs a frame with this input, and more for any answers to its requests.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        let requests = self.app.update(inputs, self.time, self.view);
        let answers: Vec<_> = requests.into_iter().filter_map(|request| self.carry_out(request)).collect();
        assert_eq!(self.store.flush(), None);
        let errands = if self.is_slow { Vec::new() } else { std::mem::take(&mut self.errands) };
        if answers.is_empty() && errands.is_empty() {
            return self;
        }
        for (id, request) in errands {
            let picked = self.file_to_pick.take_if(|_| matches!(request, FileRequest::Pick(_)));
            self.app.report(
                id,
                Report::File(picked.map_or_else(|| self.store.file(request), |file| Ok(FileAnswer::File(file)))),
            );
        }
        self.send(answers)
    }

    fn carry_out(&mut self, request: Request) -> Option<Input> {
        match request {
            Request::Sound(effect) => self.sounds.push(effect),
            Request::Record(change) => {
                change(&mut self.stored);
                self.store.record(change);
            }
            Request::Start(id, job) => self.jobs.push((id, job)),
            Request::Cancel(id) => self.jobs.retain(|job| job.0 != id),
            Request::File(id, request) => self.errands.push((id, request)),
            Request::Copy(Clip::Code(text) | Clip::DailyResult { text, .. }) => self.clipboard = text,
            Request::Paste => return Some(Input::Pasted(self.clipboard.clone())),
            Request::AskText { .. } => return Some(Input::Entered(self.text_to_enter.clone())),
            Request::Quit => {}
        }
        None
    }

    /// Ends the waiting jobs as a worker that dies would.
    pub fn fail_jobs(&mut self) -> &mut Self {
        for (id, _) in std::mem::take(&mut self.jobs) {
            self.app.report(id, Report::Failed("out of memory".into()));
        }
        self.send([])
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

    pub fn swipe(&mut self, from: Point, to: Point) -> &mut Self {
        let moves = (1..=8).map(|step| Input::Move(from.toward(to, step as f32 / 8.0)));
        self.send([Input::Press(from)].into_iter().chain(moves).chain([Input::Release(to)]))
    }

    /// The blocks, gems and tiles on the screen, and where they are.
    pub fn pieces(&self) -> Vec<(Sprite, Rect)> {
        let is_piece = |sprite: &Sprite| matches!(sprite, Sprite::Block(..) | Sprite::Gem { .. } | Sprite::Tile(_));
        let items = self.scene().items().to_vec();
        items.into_iter().map(|item| (item.stamp.sprite, item.target)).filter(|piece| is_piece(&piece.0)).collect()
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.reading().contains(text), "{text:?} is in {:?}", self.reading());
        self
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
