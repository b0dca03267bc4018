//! The window, in layout units. One scale turns units into pixels, so screens lay out for just two shapes: tall,
//! with at least 360 by 640 units, and wide, with at least 860 by 540. A low window, such as a phone on its side, gives
//! screens the wide shape's body, and keeps the header and the keys beside that.

use crate::art::Rect;

const TALL: (f32, f32) = (360.0, 640.0);
const WIDE: (f32, f32) = (860.0, 540.0);
const LOW: (f32, f32) = (1080.0, 454.0);
const MARGIN: f32 = 12.0;
const HEADER: f32 = 40.0;
const FOOTER: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub window: Rect,
    /// Pixels to a unit.
    pub scale: f32,
    pub wide: bool,
    pub is_low: bool,
}

impl View {
    /// The shape that comes out larger in a window of this size in pixels.
    pub fn new(width: f32, height: f32) -> Self {
        let (width, height) = (width.max(1.0), height.max(1.0));
        let [tall, wide, low] = [TALL, WIDE, LOW].map(|(w, h)| (width / w).min(height / h));
        let scale = tall.max(wide).max(low);
        let window = Rect::new(0.0, 0.0, width / scale, height / scale);
        Self { window, scale, wide: scale > tall, is_low: low > wide }
    }

    /// The part of the window in use. On a very long window, things stay together in the middle.
    pub fn stage(self) -> Rect {
        if self.is_low {
            return self.window.middle(WIDE.0 - 2.0 * MARGIN, LOW.1 - 18.0);
        }
        let (w, h) = if self.wide { (960.0, 620.0) } else { (460.0, 800.0) };
        self.window.middle(w, h).inset(MARGIN, MARGIN)
    }

    /// Holds the back button, the title and the mute button.
    pub fn header(self) -> Rect {
        if self.is_low { self.around_a_low_stage().cut_top(HEADER) } else { self.stage().cut_top(HEADER) }
    }

    /// In a low window, the room under the header's buttons: on the left, and on the right.
    pub fn sides(self) -> [Rect; 2] {
        let mut room = self.around_a_low_stage();
        room.cut_top(HEADER + MARGIN);
        let width = self.stage().x - room.x - 4.0;
        [room.cut_left(width), room.cut_right(width)]
    }

    fn around_a_low_stage(self) -> Rect {
        self.window.middle(LOW.0 + 120.0, LOW.1).inset(MARGIN, 9.0)
    }

    /// Holds the keys.
    pub fn footer(self) -> Rect {
        self.stage().cut_bottom(FOOTER).moved(0.0, 3.0)
    }

    /// All that lies between the header and the footer.
    pub fn body(self) -> Rect {
        let mut body = self.stage();
        if !self.is_low {
            body.cut_top(HEADER + MARGIN);
            body.cut_bottom(FOOTER + MARGIN / 2.0);
        }
        body
    }

    /// The longest length of whole pixels within this one. Cells of such a size tile without seams.
    pub fn snap(self, units: f32) -> f32 {
        crate::art::snap(units, self.scale)
    }
}
