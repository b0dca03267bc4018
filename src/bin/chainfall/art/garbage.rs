//! Garbage: a sleeping slab that a match wakes. It is made of panels, so that one of any size costs no new sprite.

use tiny_skia::Pixmap;

use super::brush::{Brush, circle};
use super::theme::{self, Rgba, WHITE};
use super::{Rect, Scene, Sprite};

const CLAY: Rgba = Rgba::hex(0xa9694f);
const STEEL: Rgba = Rgba::hex(0x7f93b2);

/// What is drawn in the middle of a slab, which tells the kinds apart without their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Asleep,
    Awake,
    /// Shock garbage has a jagged line in place of a face.
    Jagged,
}

pub fn paint_emblem(pixmap: &mut Pixmap, emblem: Emblem) {
    let mut brush = Brush::new(pixmap, Rect::new(0.0, 0.0, 160.0, 100.0));
    match emblem {
        Emblem::Asleep => brush.stroke("M26 38Q43 56 60 38M100 38Q117 56 134 38M71 66H89", 8.0, WHITE),
        Emblem::Awake => brush.stroke(
            &[circle(43.0, 40.0, 13.0), circle(117.0, 40.0, 13.0), circle(80.0, 64.0, 7.0)].concat(),
            7.0,
            WHITE,
        ),
        Emblem::Jagged => brush.stroke("M14 47H36L52 27L72 67L90 27L108 67L124 47H146", 8.0, WHITE),
    }
}

impl Scene {
    /// A slab that fills `rect`, among cells of this side. `glare` whitens it, from 0 to 1, while it is hit.
    pub fn garbage(&mut self, rect: Rect, side: f32, is_shock: bool, glare: f32) {
        let color = if is_shock { STEEL } else { CLAY }.lighter(glare);
        let body = rect.inset(0.02 * side, 0.02 * side);
        let top = Rect { h: body.h - 0.08 * side, ..body };
        self.panel(body, 0.19 * side, color.deeper(0.4));
        self.panel(top, 0.19 * side, color.lighter(0.3));
        self.panel(top.inset(0.05 * side, 0.05 * side), 0.14 * side, color);
        if rect.h < 0.9 * side || rect.w < 1.5 * side {
            return;
        }
        let studs = top.inset(0.2 * side, 0.2 * side);
        for (x, y) in [studs.x, studs.right()].into_iter().flat_map(|x| [(x, studs.y), (x, studs.bottom())]) {
            self.sprite(Sprite::Disc, Rect::new(x, y, 0.0, 0.0).inset(-0.05 * side, -0.05 * side), color.deeper(0.3));
        }
        let emblem = match (is_shock, glare > 0.0) {
            (true, _) => Emblem::Jagged,
            (false, true) => Emblem::Awake,
            (false, false) => Emblem::Asleep,
        };
        let face = Rect::around(top.center(), 1.44 * side, 0.9 * side);
        self.sprite(Sprite::Emblem(emblem), face.moved(0.0, 0.03 * side), color.lighter(0.3));
        self.sprite(Sprite::Emblem(emblem), face, color.mixed(theme::INK, 0.75));
    }
}
