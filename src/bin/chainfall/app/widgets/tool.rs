//! The buttons beside a board, before a layout has given them places.

use super::Control;
use crate::app::Key;
use crate::art::{Icon, Rect};

pub struct Tool<A> {
    label: &'static str,
    icon: Icon,
    key: Key,
    action: A,
    enabled: bool,
}

impl<A: Clone> Tool<A> {
    pub fn new(label: &'static str, icon: Icon, key: impl Into<Key>, action: A) -> Self {
        Self { label, icon, key: key.into(), action, enabled: true }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes a button of each tool, in the place that comes up for it.
    pub fn place(tools: impl IntoIterator<Item = Self>, places: impl IntoIterator<Item = Rect>) -> Vec<Control<A>> {
        let button = |(tool, rect): (Self, Rect)| {
            Control::button(rect, tool.label, tool.action).icon(tool.icon).key(tool.key).enabled(tool.enabled)
        };
        tools.into_iter().zip(places).map(button).collect()
    }
}
