//! Paints a scene on the CPU, by copying the same stamps that the window shows.

use std::collections::HashMap;

use tiny_skia::Pixmap;

use super::scene::{Item, Scene, Stamp};

/// Keeps each stamp that it has painted, for the frames that follow.
#[derive(Default)]
pub struct Raster {
    stamps: HashMap<Stamp, Pixmap>,
}

impl Raster {
    pub fn paint(&mut self, scene: &Scene, canvas: &mut Pixmap) {
        for item in scene.items() {
            copy(self.stamps.entry(item.stamp.clone()).or_insert_with_key(Stamp::paint), item, canvas);
        }
    }
}

/// tiny-skia can copy a pixmap, but cannot tint it on the way.
fn copy(stamp: &Pixmap, &Item { source, target, tint, .. }: &Item, canvas: &mut Pixmap) {
    let times = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
    let [r, g, b, opacity] = tint.0;
    let tint = [times(r, opacity), times(g, opacity), times(b, opacity), opacity];
    let (width, height) = (canvas.width() as usize, canvas.height() as usize);
    let from_x = |x: usize| (source.x + (x as f32 + 0.5 - target.x) * source.w / target.w) as usize;
    let from_y = |y: usize| (source.y + (y as f32 + 0.5 - target.y) * source.h / target.h) as usize;
    let columns: Vec<_> = (target.x as usize..width.min(target.right() as usize)).map(|x| (x, from_x(x))).collect();
    let (paint, canvas) = (stamp.data().as_chunks::<4>().0, canvas.data_mut().as_chunks_mut::<4>().0);
    for y in target.y as usize..height.min(target.bottom() as usize) {
        let (paint, canvas) = (&paint[from_y(y) * stamp.width() as usize..], &mut canvas[y * width..]);
        for &(x, from) in &columns {
            canvas[x] = match paint[from] {
                [.., 0] => continue,
                opaque @ [.., 255] if tint == [255; 4] => opaque,
                over => {
                    let through = 255 - times(over[3], opacity);
                    std::array::from_fn(|i| times(over[i], tint[i]).saturating_add(times(canvas[x][i], through)))
                }
            };
        }
    }
}
