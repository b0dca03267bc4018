//! Paints shapes, written as SVG path data, onto a sprite.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap, SpreadMode,
    Stroke, Transform,
};

use super::Rect;
use super::theme::Rgba;

/// Reads SVG path data. `None` if it draws nothing.
pub fn path(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.expect("the art's path data is well formed") {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

/// The path data of a rectangle with round corners.
pub fn rounded(rect: Rect, radius: f32) -> String {
    let (Rect { x, y, w, h }, r) = (rect, radius);
    let (across, down, arc) = (w - 2.0 * r, h - 2.0 * r, format!("a{r} {r} 0 0 1"));
    format!(
        "M{} {y}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}h{}{arc} -{r} -{r}v{}{arc} {r} -{r}z",
        x + r,
        -across,
        -down
    )
}

/// The path data of a circle.
pub fn circle(x: f32, y: f32, radius: f32) -> String {
    rounded(Rect::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius), radius)
}

/// A pixmap with coordinates of the artist's choosing.
pub struct Brush<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Brush<'a> {
    /// A brush for which the pixmap spans `frame`.
    pub fn new(pixmap: &'a mut Pixmap, frame: Rect) -> Self {
        let scale = Transform::from_scale(pixmap.width() as f32 / frame.w, pixmap.height() as f32 / frame.h);
        Self { pixmap, transform: scale.pre_translate(-frame.x, -frame.y) }
    }

    /// The same brush, with all that it paints shifted.
    pub fn moved(&mut self, dx: f32, dy: f32) -> Brush<'_> {
        Brush { pixmap: self.pixmap, transform: self.transform.pre_translate(dx, dy) }
    }

    /// The same brush, with all that it paints grown or shrunk about the origin.
    pub fn scaled(&mut self, factor: f32) -> Brush<'_> {
        Brush { pixmap: self.pixmap, transform: self.transform.pre_scale(factor, factor) }
    }

    pub fn fill(&mut self, data: &str, color: Rgba) {
        if let Some(path) = path(data) {
            self.pixmap.fill_path(&path, &solid(color), FillRule::EvenOdd, self.transform, None);
        }
    }

    /// Fills with colours that blend evenly from the shape's top to its bottom.
    pub fn blend(&mut self, data: &str, colors: &[Rgba]) {
        let Some(path) = path(data) else { return };
        let stop = |(i, &color)| GradientStop::new(i as f32 / (colors.len() - 1) as f32, skia(color));
        let (top, bottom) = ((0.0, path.bounds().top()).into(), (0.0, path.bounds().bottom()).into());
        let stops = colors.iter().enumerate().map(stop).collect();
        if let Some(shader) = LinearGradient::new(top, bottom, stops, SpreadMode::Pad, Transform::identity()) {
            let paint = Paint { shader, ..Paint::default() };
            self.pixmap.fill_path(&path, &paint, FillRule::EvenOdd, self.transform, None);
        }
    }

    /// Draws the path with a round pen.
    pub fn stroke(&mut self, data: &str, width: f32, color: Rgba) {
        if let Some(path) = path(data) {
            let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &solid(color), &pen, self.transform, None);
        }
    }

    /// Fills the shape and rounds off its corners.
    pub fn plump(&mut self, data: &str, width: f32, color: Rgba) {
        self.fill(data, color);
        self.stroke(data, width, color);
    }
}

fn skia(Rgba([r, g, b, a]): Rgba) -> Color {
    Color::from_rgba8(r, g, b, a)
}

fn solid(color: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(color));
    paint
}
