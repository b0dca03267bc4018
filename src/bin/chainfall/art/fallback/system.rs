//! The fonts that are installed on a desktop.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::{Fonts, Setting};

/// Plain faces that cover much, and sit well beside ours.
const PREFERRED: [&str; 6] = ["Noto Sans", "DejaVu Sans", "Segoe UI", "Yu Gothic", "Helvetica Neue", "Hiragino Sans"];

/// A character at size 1.
#[derive(Clone)]
struct Shape {
    outline: Path,
    advance: f32,
}

pub struct SystemFonts {
    database: Database,
    /// The best first.
    faces: Vec<ID>,
    shapes: Mutex<HashMap<char, Option<Shape>>>,
}

impl SystemFonts {
    pub fn load() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let rank = |face: &&FaceInfo| {
            let is_preferred = face.families.iter().any(|(family, _)| PREFERRED.contains(&family.as_str()));
            let name = face.post_script_name.clone();
            let is_sans = name.contains("Sans") || name.contains("Gothic");
            let off_regular = face.weight.0.abs_diff(Weight::NORMAL.0);
            (face.style != Style::Normal, off_regular, !is_preferred, !is_sans, face.monospaced, name)
        };
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_cached_key(rank);
        let faces = faces.into_iter().map(|face| face.id).collect();
        Self { database, faces, shapes: Mutex::default() }
    }

    fn shape(&self, letter: char) -> Option<Shape> {
        let in_face = |&id: &ID| self.database.with_face_data(id, |data, index| shape_in(data, index, letter))?;
        let mut shapes = self.shapes.lock().unwrap_or_else(PoisonError::into_inner);
        shapes.entry(letter).or_insert_with(|| self.faces.iter().find_map(in_face)).clone()
    }
}

fn shape_in(data: &[u8], index: u32, letter: char) -> Option<Shape> {
    let face = Face::parse(data, index).ok()?;
    let glyph = face.glyph_index(letter)?;
    let mut outline = Outline(PathBuilder::new());
    face.outline_glyph(glyph, &mut outline)?;
    let unit = 1.0 / f32::from(face.units_per_em());
    let outline = outline.0.finish()?.transform(Transform::from_scale(unit, -unit))?;
    Some(Shape { outline, advance: f32::from(face.glyph_hor_advance(glyph)?) * unit })
}

impl Fonts for SystemFonts {
    fn advance(&self, letter: char) -> Option<f32> {
        self.shape(letter).map(|shape| shape.advance)
    }

    fn paint(&self, letter: char, Setting { size, x, baseline, widening }: Setting, pixmap: &mut Pixmap) {
        let placed = Transform::from_scale(size, size).post_translate(x, baseline);
        let Some(outline) = self.shape(letter).and_then(|shape| shape.outline.transform(placed)) else { return };
        let mut paint = Paint::default();
        paint.set_color(Color::WHITE);
        pixmap.fill_path(&outline, &paint, FillRule::Winding, Transform::identity(), None);
        if widening > 0.0 {
            let pen = Stroke { width: widening, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&outline, &paint, &pen, Transform::identity(), None);
        }
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
