//! What lies behind every screen, and the well that holds a board. Both keep still, so an idle window can sleep.

use tiny_skia::Pixmap;

use super::brush::Brush;
use super::ease::scatter;
use super::theme::{self, WHITE};
use super::{Icon, Rect, Scene, Sprite};

/// One repeat of the hills.
const RANGE: Rect = Rect::new(0.0, 0.0, 480.0, 150.0);
/// The width of a well's rim and the gap inside it.
pub const WELL_MARGIN: f32 = 9.0;

pub(super) fn paint_sky(pixmap: &mut Pixmap) {
    Brush::new(pixmap, Rect::new(0.0, 0.0, 1.0, 1.0)).blend("M0 0H1V1H0Z", &theme::SKY);
}

pub(super) fn paint_hills(pixmap: &mut Pixmap, near: bool) {
    let ridge = match near {
        true => "M0 96C60 96 70 74 140 74S230 104 300 104S350 88 400 88S440 96 480 96V150H0Z",
        false => "M0 30C50 30 70 66 130 66S200 8 270 8S340 54 390 54S440 30 480 30V150H0Z",
    };
    Brush::new(pixmap, RANGE).fill(ridge, WHITE);
}

impl Scene {
    /// The evening sky, its stars and the hills.
    pub fn backdrop(&mut self, window: Rect) {
        let strip = Rect::new(0.0, 0.0, 8.0, 256.0);
        self.piece(Sprite::Sky, strip, strip.inset(2.0, 1.0), window, WHITE);
        for star in 0..((window.w * window.h / 9000.0) as usize).min(200) {
            let (x, height) = (scatter(star, 1) * window.w, scatter(star, 2));
            let (sprite, size) = if star % 7 == 0 { (Sprite::Icon(Icon::SPARK), 9.0) } else { (Sprite::Disc, 2.0) };
            let light = theme::MUTED.faded((0.12 + 0.3 * scatter(star, 3)) * (1.2 - height));
            self.sprite(sprite, Rect::new(x, height * window.h * 0.75, size, size), light);
        }
        let (width, height) = (self.snap(RANGE.w), self.snap(RANGE.h));
        for (near, color) in [false, true].into_iter().zip(theme::HILLS) {
            for repeat in 0..((window.w / width).ceil() as usize).min(32) {
                let range = Rect::new(repeat as f32 * width, window.bottom() - height, width, height);
                self.sprite(Sprite::Hills { near }, range, color);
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
