//! Writes scenes as a small looping GIF: one palette for all frames, and in each only the pixels that changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::Scene;
use super::raster::Raster;

pub const FRAMES_PER_SECOND: u16 = 25;
const COLORS: usize = 127;
/// The index after the palette's last, which lets the frame before show through.
const UNCHANGED: u8 = COLORS as u8;
/// The palette is learnt from this many frames, spread through the film.
const SAMPLES: usize = 12;

/// Draws `frames` scenes over a still `background`. `None` if `proceed`, told the fraction done, says to stop.
pub fn gif(
    background: &Pixmap,
    frames: usize,
    draw: impl Fn(usize) -> Scene,
    proceed: &dyn Fn(f32) -> bool,
) -> Option<Vec<u8>> {
    let mut raster = Raster::default();
    let mut paint = |scene: &Scene| {
        let mut canvas = background.clone();
        raster.paint(scene, &mut canvas);
        canvas
    };
    let samples: Vec<_> = (0..SAMPLES).map(|sample| paint(&draw(sample * (frames - 1) / (SAMPLES - 1)))).collect();
    let mut colors = Colors::learn(&samples, background);
    let (mut film, mut shown, mut last_scene) = (Vec::<Frame>::new(), Vec::new(), None::<Scene>);
    for index in 0..frames {
        if !proceed(index as f32 / frames as f32) {
            return None;
        }
        let scene = draw(index);
        if last_scene.is_none_or(|last| last.items() != scene.items()) {
            let picture = colors.indices(&paint(&scene));
            shown.resize(picture.len(), UNCHANGED);
            film.extend(difference(&shown, &picture, background.width() as usize));
            shown = picture;
        }
        film.last_mut().expect("the first frame differs from nothing").delay += 100 / FRAMES_PER_SECOND;
        last_scene = Some(scene);
    }
    Some(encode(background, &colors, &film).expect("a GIF of this size can be written to memory"))
}

fn encode(background: &Pixmap, colors: &Colors, film: &[Frame]) -> Result<Vec<u8>, gif::EncodingError> {
    let palette = [colors.palette.as_flattened(), &[0; 3]].concat();
    let mut encoder = Encoder::new(Vec::new(), background.width() as u16, background.height() as u16, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    film.iter().try_for_each(|frame| encoder.write_frame(frame))?;
    encoder.into_inner()
}

/// The smallest rectangle that turns one picture into the next, if they differ.
fn difference(before: &[u8], after: &[u8], width: usize) -> Option<Frame<'static>> {
    let changed = (0..after.len()).filter(|&at| before[at] != after[at]).map(|at| (at % width, at / width));
    let span = |(left, top, right, bottom): (usize, usize, usize, usize), (x, y): (usize, usize)| {
        (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1))
    };
    let (left, top, right, bottom) =
        Some(changed.fold((usize::MAX, usize::MAX, 0, 0), span)).filter(|span| span.2 > 0)?;
    let pixel = |at: usize| if before[at] == after[at] { UNCHANGED } else { after[at] };
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left) as u16,
        height: (bottom - top) as u16,
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        buffer: (top..bottom).flat_map(|y| (left..right).map(move |x| pixel(y * width + x))).collect(),
        ..Frame::default()
    })
}

struct Colors {
    palette: Vec<[u8; 3]>,
    /// The nearest index to each colour of six bits a channel, found when first needed.
    nearest: Vec<u8>,
}

impl Colors {
    fn learn(samples: &[Pixmap], background: &Pixmap) -> Self {
        // Flat areas count once a run, or the background would take most of the palette.
        let mut pixels: Vec<[u8; 4]> = Vec::new();
        for sample in samples.iter().chain([background]) {
            pixels.extend(sample.data().as_chunks().0.chunk_by(|a, b| a == b).map(|run| run[0]));
        }
        let palette = NeuQuant::new(3, COLORS, pixels.as_flattened()).color_map_rgb().as_chunks().0.to_vec();
        Self { palette, nearest: vec![UNCHANGED; 1 << 18] }
    }

    fn indices(&mut self, picture: &Pixmap) -> Vec<u8> {
        picture.data().as_chunks().0.iter().map(|&[r, g, b, _]| self.index([r, g, b])).collect()
    }

    fn index(&mut self, color: [u8; 3]) -> u8 {
        let known = &mut self.nearest[color.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2))];
        if *known == UNCHANGED {
            let distance = |other: &[u8; 3]| (0..3).map(|i| u32::from(other[i].abs_diff(color[i])).pow(2)).sum::<u32>();
            *known = (0..UNCHANGED).min_by_key(|&index| distance(&self.palette[usize::from(index)])).unwrap_or(0);
        }
        *known
    }
}
