//! The tiles of Sliding: plain ones, and pictures cut to a board.

use tiny_skia::{FillRule, Mask, Pixmap, Transform};

use super::brush::{self, Brush, rounded};
use super::theme::{INK, Rgba, WHITE};
use super::{Drawing, Photo, Rect, block};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Drawing(Drawing),
    Photo(Photo),
}

impl Picture {
    /// Fills the pixmap with the middle of the picture, cut into rounded tiles. One by one leaves it whole.
    pub(super) fn paint(&self, pixmap: &mut Pixmap, columns: u8, rows: u8) {
        let frame = Rect::new(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32);
        match self {
            Self::Drawing(drawing) => {
                let unit = 100.0 / frame.w.max(frame.h);
                let seen = Rect::new(0.0, 0.0, 100.0, 100.0).middle(frame.w * unit, frame.h * unit);
                drawing.paint(&mut Brush::new(pixmap, seen));
            }
            Self::Photo(photo) => photo.cover(pixmap),
        }

        let unit = frame.w.max(frame.h) / 100.0;
        let seam = if columns > 1 { 0.3 * unit } else { 0.0 };
        let cells = frame.grid(columns.into(), rows.into(), 0.0);
        let tiles: String = cells.map(|cell| rounded(cell.inset(seam, seam), 2.2 * unit)).collect();
        let mut brush = Brush::new(pixmap, frame);
        brush.moved(0.0, seam).stroke(&tiles, 2.0 * seam, WHITE.faded(0.35));
        brush.moved(0.0, -seam).stroke(&tiles, 2.0 * seam, INK.faded(0.25));
        if let (Some(mut mask), Some(shape)) = (Mask::new(pixmap.width(), pixmap.height()), brush::path(&tiles)) {
            mask.fill_path(&shape, FillRule::Winding, true, Transform::identity());
            pixmap.apply_mask(&mask);
        }
    }
}

pub(super) fn paint_tile(pixmap: &mut Pixmap, color: Rgba) {
    block::tile(&mut Brush::new(pixmap, Rect::new(0.0, 0.0, 100.0, 100.0)), color);
}
