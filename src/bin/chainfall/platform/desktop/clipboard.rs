//! The system's clipboard. A paste has a thread, since the program that owns the text may never answer.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use crate::app::Input;

const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied lasts as long as this does.
    system: Option<arboard::Clipboard>,
    pasting: Option<(Receiver<String>, Instant)>,
}

impl Clipboard {
    /// `None` on Wayland without X11, where only the window itself may use the clipboard.
    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        self.system = self.system.take().or_else(|| arboard::Clipboard::new().ok());
        self.system.as_mut()
    }

    pub fn copy(&mut self, text: &str) -> Result<(), arboard::Error> {
        match self.system() {
            Some(system) => system.set_text(text)?,
            None => window::clipboard_set(text),
        }
        Ok(())
    }

    /// The text comes through `answer`.
    pub fn paste(&mut self) {
        if self.is_busy() {
            return;
        }
        let (sender, text) = mpsc::channel();
        if self.system().is_some() {
            let read = || arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
            thread::spawn(move || sender.send(read().unwrap_or_default()));
        } else {
            _ = sender.send(window::clipboard_get().unwrap_or_default());
        }
        self.pasting = Some((text, Instant::now()));
    }

    pub fn answer(&mut self) -> Option<Input> {
        let (text, since) = self.pasting.as_ref()?;
        let answer = match text.try_recv() {
            Ok(text) => Input::Pasted(text),
            Err(TryRecvError::Empty) if since.elapsed() < PATIENCE => return None,
            Err(_) => Input::Notice("The program that you copied from does not answer".into()),
        };
        self.pasting = None;
        Some(answer)
    }

    pub fn is_busy(&self) -> bool {
        self.pasting.is_some()
    }
}
