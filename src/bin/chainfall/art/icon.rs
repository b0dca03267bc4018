//! Small line drawings for buttons, made with the same round pen as the letters. An icon is 24 by 24.

use tiny_skia::Pixmap;

use super::Rect;
use super::brush::Brush;
use super::theme::WHITE;

/// An icon: the pen's line, and whether it is filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon {
    line: &'static str,
    filled: bool,
}

impl Icon {
    pub const LEFT: Self = Self::line("M15 5L8 12L15 19");
    pub const RIGHT: Self = Self::line("M9 5L16 12L9 19");
    pub const UP: Self = Self::line("M5 15L12 8L19 15");
    pub const DOWN: Self = Self::line("M5 9L12 16L19 9");
    pub const CLOCK: Self = Self::line("M3.5 12A8.5 8.5 0 1 1 3.5 12.1ZM12 7.5V12L15 14");
    pub const PLAY: Self = Self::solid("M7.5 5L19 12L7.5 19Z");
    pub const PAUSE: Self = Self::solid("M7 5.5H9V18.5H7ZM15 5.5H17V18.5H15Z");
    pub const SKIP: Self = Self::solid("M5.5 6L14.5 12L5.5 18ZM18.5 6V18");
    pub const UNDO: Self = Self::line("M8.5 4.5L4 9L8.5 13.5M4 9H14.5A5.2 5.2 0 0 1 14.5 19.5H10");
    pub const REDO: Self = Self::line("M15.5 4.5L20 9L15.5 13.5M20 9H9.5A5.2 5.2 0 0 0 9.5 19.5H14");
    pub const RESTART: Self = Self::line("M4.6 14.5A7.8 7.8 0 1 0 5 8.8M4.2 3.8V9.2H9.6");
    pub const HINT: Self =
        Self::line("M9.4 16.4C9.4 13.6 6 13 6 9A6 6 0 0 1 18 9C18 13 14.6 13.6 14.6 16.4ZM10.2 20.8H13.8");
    pub const EYE: Self =
        Self::line("M2.5 12C7 3.6 17 3.6 21.5 12C17 20.4 7 20.4 2.5 12ZM10.6 12A1.4 1.4 0 1 1 10.6 12.1Z");
    pub const GRID: Self = Self::solid("M5 5H9.4V9.4H5ZM14.6 5H19V9.4H14.6ZM5 14.6H9.4V19H5ZM14.6 14.6H19V19H14.6Z");
    pub const MORE: Self = Self::line("M4.5 6.5H19.5M4.5 12H19.5M4.5 17.5H19.5");
    pub const CHECK: Self = Self::line("M5.5 12.5L10 17L18.5 7.5");
    pub const SAVE: Self = Self::line("M12 4V14.5M7.5 10.5L12 15L16.5 10.5M4.5 16V20H19.5V16");
    pub const COPY: Self = Self::line("M9 9H20V20H9ZM4.4 15V4.4H15");
    pub const PENCIL: Self = Self::line("M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5");
    pub const BIN: Self = Self::line("M4 7H20M9.5 7V4H14.5V7M6.4 7L7.4 20H16.6L17.6 7");
    pub const STAR: Self =
        Self::solid("M12 3.2L14.6 8.9L20.8 9.6L16.2 13.8L17.5 19.9L12 16.8L6.5 19.9L7.8 13.8L3.2 9.6L9.4 8.9Z");
    pub const PLUS: Self = Self::line("M12 5V19M5 12H19");
    pub const ERASER: Self = Self::line("M8 19L3.6 14.6L13.6 4.6L20.4 11.4L12.8 19ZM8.6 9.6L15.4 16.4M12.8 19H20");
    pub const MIRROR: Self = Self::line("M12 3.5V20.5M7.6 8L3 12L7.6 16ZM16.4 8L21 12L16.4 16Z");
    pub const DROP: Self = Self::line("M12 3.6C15 8 18 11 18 14.4A6 6 0 0 1 6 14.4C6 11 9 8 12 3.6Z");
    pub const FLAG: Self = Self::line("M6 21V4M6 5H19L15.6 9L19 13H6");
    pub const LOCK: Self = Self::line("M6 11H18V20H6ZM8.4 11V7.6A3.6 3.6 0 0 1 15.6 7.6V11");
    pub const TARGET: Self = Self::line("M3.5 12A8.5 8.5 0 1 1 3.5 12.1ZM9.4 12A2.6 2.6 0 1 1 9.4 12.1Z");
    pub const CHART: Self = Self::line("M5.5 19.5V13M12 19.5V4.5M18.5 19.5V9");
    pub const BOOKMARK: Self = Self::line("M6.5 4H17.5V20L12 15.6L6.5 20Z");
    pub const FOLDER: Self = Self::line("M3.5 5.5H9.5L12 8.5H20.5V19H3.5Z");
    pub const PICTURE: Self = Self::line("M3.5 5H20.5V19H3.5ZM4 17L9 11.5L15 18.5M15.8 9.8v.1");
    pub const CALENDAR: Self = Self::line("M4 6H20V20H4ZM4 10.6H20M8.4 3.4V6M15.6 3.4V6");
    pub const SLIDERS: Self = Self::line("M4 7.5H20M4 16.5H20M9 4.4V10.6M15 13.4V19.6");
    pub const BOOK: Self = Self::line("M12 7Q8.4 4 3.4 5.4V18Q8.4 16.8 12 19.6Q15.6 16.8 20.6 18V5.4Q15.6 4 12 7V19.6");
    pub const GEM: Self = Self::line("M7.4 5H16.6L21 10.4L12 20L3 10.4ZM3.4 10.4H20.6");
    pub const TILES: Self = Self::solid("M5 5H9.4V9.4H5ZM14.6 5H19V9.4H14.6ZM5 14.6H9.4V19H5Z");
    pub const SOUND: Self =
        Self::line("M3.5 9.6H7L11.5 5.6V18.4L7 14.4H3.5ZM15.6 9.4Q17.2 12 15.6 14.6M19 6.4Q22.8 12 19 17.6");
    pub const SILENCE: Self = Self::line("M3.5 9.6H7L11.5 5.6V18.4L7 14.4H3.5ZM16 9.5L21 14.5M21 9.5L16 14.5");
    pub const SPARK: Self =
        Self::solid("M12 2.5Q12.6 11.4 21.5 12Q12.6 12.6 12 21.5Q11.4 12.6 2.5 12Q11.4 11.4 12 2.5Z");

    pub const fn line(line: &'static str) -> Self {
        Self { line, filled: false }
    }

    pub const fn solid(line: &'static str) -> Self {
        Self { line, filled: true }
    }

    pub(super) fn paint(self, pixmap: &mut Pixmap) {
        let mut brush = Brush::new(pixmap, Rect::new(0.0, 0.0, 24.0, 24.0));
        if self.filled {
            brush.fill(self.line, WHITE);
        }
        brush.stroke(self.line, 2.5, WHITE);
    }
}
