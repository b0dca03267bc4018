//! Every picture in the game. Each is painted on the CPU, once, at the size in pixels at which it is shown.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::brush::{Brush, rounded};
use super::scene::Stamp;
use super::text::Letter;
use super::theme::{Palette, WHITE};
use super::{Icon, Rect, backdrop, block};

/// Sprites without colours of their own are white, and take the tint that they are drawn with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Solid,
    Disc,
    /// A round light that fades to nothing.
    Glow,
    Panel,
    Outline {
        pixels: u8,
    },
    Letter(Letter),
    Icon(Icon),
    Sky([super::theme::Rgba; 3]),
    Hills {
        skyline: super::scenery::Skyline,
        near: bool,
    },
    /// The block with this colour number, from 1 to 8.
    Block(u8, Palette),
    /// The symbol of that block, alone.
    Symbol(u8),
    /// The shape of a block, for flashes.
    Blank,
    Stone,
    /// The mark in the middle of garbage.
    Emblem(super::garbage::Emblem),
    /// The brackets around two cells.
    Cursor,
    Gem {
        number: u8,
        bomb: bool,
        palette: Palette,
    },
    /// A plain tile of Sliding.
    #[cfg(feature = "player")]
    Tile(super::theme::Rgba),
    /// A picture cut into tiles.
    #[cfg(feature = "player")]
    Picture {
        picture: super::Picture,
        columns: u8,
        rows: u8,
    },
}

impl Stamp {
    pub fn paint(&self) -> Pixmap {
        let mut image = Pixmap::new(self.width.into(), self.height.into()).expect("a stamp is never empty");
        let pixmap = &mut image;
        let frame = Rect::new(0.0, 0.0, self.width.into(), self.height.into());
        let corner = (frame.w - 3.0) / 2.0;
        match &self.sprite {
            Sprite::Solid => pixmap.fill(tiny_skia::Color::WHITE),
            Sprite::Disc => Brush::new(pixmap, frame).fill(&rounded(frame, frame.w.min(frame.h) / 2.0), WHITE),
            Sprite::Glow => glow(pixmap),
            Sprite::Panel => Brush::new(pixmap, frame).fill(&rounded(frame, corner), WHITE),
            Sprite::Outline { pixels } => {
                let half = f32::from(*pixels) / 2.0;
                let line = rounded(frame.inset(half, half), (corner - half).max(0.0));
                Brush::new(pixmap, frame).stroke(&line, 2.0 * half, WHITE);
            }
            Sprite::Letter(letter) => letter.paint(pixmap),
            Sprite::Icon(icon) => icon.paint(pixmap),
            Sprite::Sky(colors) => backdrop::paint_sky(pixmap, colors),
            Sprite::Hills { skyline, near } => backdrop::paint_hills(pixmap, skyline.ridge(*near)),
            Sprite::Block(number, palette) => block::paint(pixmap, *number, *palette),
            Sprite::Symbol(number) => block::paint_symbol(pixmap, *number),
            Sprite::Blank => block::paint_blank(pixmap),
            Sprite::Stone => block::paint_stone(pixmap),
            Sprite::Emblem(emblem) => super::garbage::paint_emblem(pixmap, *emblem),
            Sprite::Cursor => block::paint_cursor(pixmap),
            Sprite::Gem { number, bomb, palette } => super::gem::paint(pixmap, *number, *bomb, *palette),
            #[cfg(feature = "player")]
            Sprite::Tile(color) => super::tile::paint_tile(pixmap, *color),
            #[cfg(feature = "player")]
            Sprite::Picture { picture, columns, rows } => picture.paint(pixmap, *columns, *rows),
        }
        image
    }
}

fn glow(pixmap: &mut Pixmap) {
    let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
    let from_middle = |at: usize, side: usize| (at as f32 + 0.5) / side as f32 * 2.0 - 1.0;
    for (index, pixel) in pixmap.pixels_mut().iter_mut().enumerate() {
        let distance = from_middle(index % width, width).hypot(from_middle(index / width, height));
        let light = (super::ease::smooth(1.0 - distance) * 255.0) as u8;
        *pixel = PremultipliedColorU8::from_rgba(light, light, light, light).expect("no channel exceeds the opacity");
    }
}
