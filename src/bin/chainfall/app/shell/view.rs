//! The window, in layout units. One scale turns units into pixels, so screens lay out for just two shapes: tall,
//! with at least 360 by 640 units, and wide, with at least 860 by 540.

use crate::art::Rect;

const TALL: (f32, f32) = (360.0, 640.0);
const WIDE: (f32, f32) = (860.0, 540.0);
const MARGIN: f32 = 12.0;
const HEADER: f32 = 40.0;
const FOOTER: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub window: Rect,
    /// Pixels to a unit.
    pub scale: f32,
    pub wide: bool,
}

impl View {
    /// The shape that comes out larger in a window of this size in pixels.
    pub fn new(width: f32, height: f32) -> Self {
        let (width, height) = (width.max(1.0), height.max(1.0));
        let [tall, wide] = [TALL, WIDE].map(|(w, h)| (width / w).min(height / h));
        let scale = tall.max(wide);
        Self { window: Rect::new(0.0, 0.0, width / scale, height / scale), scale, wide: wide > tall }
    }

    /// The part of the window in use. On a very long window, things stay together in the middle.
    pub fn stage(self) -> Rect {
        let (w, h) = if self.wide { (960.0, 620.0) } else { (460.0, 800.0) };
        self.window.middle(w, h).inset(MARGIN, MARGIN)
    }

    /// Holds the back button, the title and the mute button.
    pub fn header(self) -> Rect {
        self.stage().cut_top(HEADER)
    }

    /// Holds the keys.
    pub fn footer(self) -> Rect {
        self.stage().cut_bottom(FOOTER).moved(0.0, 3.0)
    }

    /// All that lies between the header and the footer.
    pub fn body(self) -> Rect {
        let mut body = self.stage();
        body.cut_top(HEADER + MARGIN);
        body.cut_bottom(FOOTER + MARGIN / 2.0);
        body
    }

    /// The longest length of whole pixels within this one. Cells of such a size tile without seams.
    pub fn snap(self, units: f32) -> f32 {
        crate::art::snap(units, self.scale)
    }
}
