//! What lies behind every screen, and the well that holds a board. Both keep still, so an idle window can sleep.

use tiny_skia::Pixmap;

use super::brush::Brush;
use super::ease::scatter;
use super::theme::{self, Rgba, WHITE};
use super::{Icon, Rect, Scene, Scenery, Sprite};

/// One repeat of the hills.
const RANGE: Rect = Rect::new(0.0, 0.0, 480.0, 150.0);
/// The width of a well's rim and the gap inside it.
pub const WELL_MARGIN: f32 = 9.0;

pub(super) fn paint_sky(pixmap: &mut Pixmap, colors: &[Rgba]) {
    Brush::new(pixmap, Rect::new(0.0, 0.0, 1.0, 1.0)).blend("M0 0H1V1H0Z", colors);
}

pub(super) fn paint_hills(pixmap: &mut Pixmap, ridge: &str) {
    Brush::new(pixmap, RANGE).fill(ridge, WHITE);
}

impl Scene {
    fn sky(&mut self, rect: Rect, scenery: Scenery) {
        let strip = Rect::new(0.0, 0.0, 8.0, 256.0);
        self.piece(Sprite::Sky(scenery.sky), strip, strip.inset(2.0, 1.0), rect, WHITE);
    }

    /// A small framed view of a place.
    pub fn postcard(&mut self, rect: Rect, scenery: Scenery, frame: Rgba) {
        self.sky(rect, scenery);
        let range = Rect { y: rect.bottom() - rect.h * 0.55, h: rect.h * 0.55, w: rect.w * 1.6, ..rect };
        let seen = Rect { w: rect.w, ..range };
        for (near, color) in [false, true].into_iter().zip(scenery.hills) {
            self.piece(Sprite::Hills { skyline: scenery.skyline, near }, range, seen, seen, color);
        }
        // It is wide enough to cover the view's square corners.
        self.outline(rect.inset(-3.5, -3.5), 11.0, 5.0, frame);
    }

    /// The sky, its stars and the hills.
    pub fn backdrop(&mut self, window: Rect, scenery: Scenery) {
        self.sky(window, scenery);
        for star in 0..((window.w * window.h / 9000.0) as usize).min(200) {
            let (x, height) = (scatter(star, 1) * window.w, scatter(star, 2));
            let (sprite, size) = if star % 7 == 0 { (Sprite::Icon(Icon::SPARK), 9.0) } else { (Sprite::Disc, 2.0) };
            let light = theme::MUTED.faded((0.12 + 0.3 * scatter(star, 3)) * (1.2 - height));
            self.sprite(sprite, Rect::new(x, height * window.h * 0.75, size, size), light);
        }
        let (width, height) = (self.snap(RANGE.w), self.snap(RANGE.h));
        for (near, color) in [false, true].into_iter().zip(scenery.hills) {
            for repeat in 0..((window.w / width).ceil() as usize).min(32) {
                let range = Rect::new(repeat as f32 * width, window.bottom() - height, width, height);
                self.sprite(Sprite::Hills { skyline: scenery.skyline, near }, range, color);
            }
        }
    }

    /// The rimmed hollow around a board's cells.
    pub fn well(&mut self, cells: Rect) {
        let rim = cells.inset(-WELL_MARGIN, -WELL_MARGIN);
        self.panel(rim.moved(0.0, 4.0), 18.0, theme::RIM.darker(0.6));
        self.panel(rim, 18.0, theme::RIM);
        self.panel(rim.inset(4.0, 4.0), 14.0, theme::WELL);
    }

    /// A quiet surface for text.
    pub fn card(&mut self, rect: Rect) {
        self.panel(rect, 14.0, theme::PANEL);
        self.outline(rect, 14.0, 1.5, theme::RIM.faded(0.4));
    }

    /// The longest length of whole pixels within this one. Cells of such a size tile without seams.
    pub fn snap(&self, units: f32) -> f32 {
        super::snap(units, self.scale())
    }
}
