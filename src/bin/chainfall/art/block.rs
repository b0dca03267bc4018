//! The blocks, the stone and the cursor. A cell is 100 by 100.

use tiny_skia::Pixmap;

use super::Rect;
use super::brush::{Brush, rounded};
use super::theme::{INK, Palette, Rgba, TEXT, WHITE};

const CELL: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);
const BODY: Rect = Rect::new(2.0, 2.0, 96.0, 96.0);
const CORNER: f32 = 19.0;
/// How far the cursor reaches past its two cells, as a fraction of a cell.
pub const CURSOR_MARGIN: f32 = 0.12;

/// Heart, ring, triangle, star, diamond, moon, cross and bolt.
const SYMBOLS: [&str; 8] = [
    "M50 69C20 50 23 27 37.5 27Q46 27 50 37Q54 27 62.5 27C77 27 80 50 50 69Z",
    "M28 47A22 22 0 0 1 72 47A22 22 0 0 1 28 47ZM38.5 47A11.5 11.5 0 0 1 61.5 47A11.5 11.5 0 0 1 38.5 47Z",
    "M50 25L73 65H27Z",
    "M50 23L57.3 38.9L74.7 41L61.9 52.9L65.3 70L50 61.5L34.7 70L38.1 52.9L25.3 41L42.7 38.9Z",
    "M50 22L70 47L50 72L30 47Z",
    "M48 24.5A23 23 0 1 0 73 52A19 19 0 0 1 48 24.5Z",
    "M44 25H56V41H72V53H56V69H44V53H28V41H44Z",
    "M56 22L33 51H48L44 72L67 42H52Z",
];

pub(super) fn symbol(number: u8) -> &'static str {
    SYMBOLS[usize::from(number - 1) % SYMBOLS.len()]
}

/// The face and the edge: dark on light blocks and light on dark ones, so that each reads in grey too.
pub(super) fn symbol_colors(block: Rgba) -> (Rgba, Rgba) {
    if block.brightness() > 0.66 { (block.deeper(0.62), block.lighter(0.55)) } else { (TEXT, block.deeper(0.36)) }
}

/// A bevelled tile: a shaded lip below, a lit rim above, and a face between them.
pub(super) fn tile(brush: &mut Brush, color: Rgba) {
    brush.fill(&rounded(BODY, CORNER), color.deeper(0.4));
    brush.blend(&rounded(Rect { h: 88.0, ..BODY }, CORNER), &[color.lighter(0.55), color, color.deeper(0.14)]);
    brush.blend(&rounded(Rect::new(7.0, 7.5, 86.0, 78.0), CORNER - 5.0), &[color.lighter(0.14), color.deeper(0.05)]);
}

pub fn paint(pixmap: &mut Pixmap, number: u8, palette: Palette) {
    let (color, shape) = (palette.color(number), symbol(number));
    let mut brush = Brush::new(pixmap, CELL);
    tile(&mut brush, color);
    brush.stroke("M14 27Q14 15 26 14.5", 4.5, WHITE.faded(0.55));
    let (face, edge) = symbol_colors(color);
    brush.moved(0.0, 3.5).plump(shape, 7.0, edge);
    brush.plump(shape, 7.0, face);
}

pub fn paint_symbol(pixmap: &mut Pixmap, number: u8) {
    Brush::new(pixmap, Rect::new(19.0, 16.0, 62.0, 62.0)).plump(symbol(number), 7.0, WHITE);
}

pub fn paint_blank(pixmap: &mut Pixmap) {
    Brush::new(pixmap, CELL).fill(&rounded(BODY, CORNER), WHITE);
}

pub fn paint_stone(pixmap: &mut Pixmap) {
    let (color, cracks) = (Rgba::hex(0x77738c), "M62 10L54 30L64 42M54 30L40 35M10 62L30 58L42 70L39 83M74 66L90 58");
    let mut brush = Brush::new(pixmap, CELL);
    tile(&mut brush, color);
    brush.moved(0.0, 2.0).stroke(cracks, 3.5, color.lighter(0.25));
    brush.stroke(cracks, 3.5, color.darker(0.5));
}

pub fn paint_cursor(pixmap: &mut Pixmap) {
    let brackets = "M0 30V18Q0 0 18 0H30M170 0H182Q200 0 200 18V30M200 70V82Q200 100 182 100H170M30 100H18Q0 100 0 82V70\
                    M80 0H120M100 0V14M80 100H120M100 100V86";
    let margin = CURSOR_MARGIN * CELL.w;
    let mut brush = Brush::new(pixmap, Rect::new(0.0, 0.0, 200.0, 100.0).inset(-margin, -margin));
    brush.stroke(brackets, 17.0, INK);
    brush.stroke(brackets, 9.0, WHITE);
}
