//! Characters that our typeface lacks, from the system's or the browser's fonts. Each stands alone, from left to right.

#[cfg(not(target_arch = "wasm32"))]
mod system;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use tiny_skia::Pixmap;

/// How to paint a character, all in pixels.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Setting {
    pub size: f32,
    pub x: f32,
    pub baseline: f32,
    /// How much wider than the font's own its strokes are.
    pub widening: f32,
}

pub trait Fonts: Send + Sync {
    /// As a part of the size. `None` if no font has the character.
    fn advance(&self, letter: char) -> Option<f32>;

    /// Paints it in white.
    fn paint(&self, letter: char, setting: Setting, pixmap: &mut Pixmap);
}

static FONTS: OnceLock<Box<dyn Fonts>> = OnceLock::new();

/// Only the platform can reach a browser's fonts.
#[cfg(target_arch = "wasm32")]
pub fn use_fonts(fonts: impl Fonts + 'static) {
    _ = FONTS.set(Box::new(fonts));
}

/// The system's fonts are read when a text first needs them, which most never do.
fn fonts() -> Option<&'static dyn Fonts> {
    #[cfg(not(target_arch = "wasm32"))]
    FONTS.get_or_init(|| Box::new(system::SystemFonts::load()));
    FONTS.get().map(Box::as_ref)
}

pub(super) fn advance(letter: char) -> Option<f32> {
    static KNOWN: LazyLock<Mutex<HashMap<char, Option<f32>>>> = LazyLock::new(Mutex::default);
    // A font may say anything, and a letter's sprite is as wide as this.
    let measure = || fonts()?.advance(letter).filter(|advance| (0.0..4.0).contains(advance));
    *KNOWN.lock().unwrap_or_else(PoisonError::into_inner).entry(letter).or_insert_with(measure)
}

pub(super) fn paint(letter: char, setting: Setting, pixmap: &mut Pixmap) {
    if let Some(fonts) = fonts() {
        fonts.paint(letter, setting, pixmap);
    }
}
