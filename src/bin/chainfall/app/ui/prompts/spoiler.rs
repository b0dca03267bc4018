//! Saying what it costs, before something shows the solution in passing.

use crate::app::shell::{Context, Task};
use crate::app::ui::Question;
use crate::art::Icon;
use crate::words::spelled;

#[derive(Clone, Copy, PartialEq)]
pub enum Spoiler {
    Editor,
    Gif,
}

impl Spoiler {
    /// The answer is this spoiler, once the player agrees. `way_back` says how the stars can be won back.
    pub fn ask(self, stars: u8, way_back: &str, cx: &mut Context) -> Task<Self> {
        let (title, what, label, icon) = match self {
            _ if stars == 0 => return Task::ready(self),
            Self::Editor => ("Open in the editor", "The editor", "Open it", Icon::PENCIL),
            Self::Gif => ("Save a GIF", "The GIF", "Save it", Icon::PICTURE),
        };
        let text = format!("{what} shows the solution, which costs {}. {way_back}", spelled(stars.into(), "star"));
        Question::new(title, text).cancel("Not yet").answer(label, icon, self).ask(cx)
    }
}
