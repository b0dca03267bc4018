//! Points and rectangles, with the few cuts that lay out every screen. The y axis points down.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// This fraction of the way to `other`.
    pub fn toward(self, other: Self, fraction: f32) -> Self {
        Self::new(self.x + (other.x - self.x) * fraction, self.y + (other.y - self.y) * fraction)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(center: Point, w: f32, h: f32) -> Self {
        Self::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn center(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn moved(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by a margin on each side. Negative margins grow it.
    pub fn inset(self, dx: f32, dy: f32) -> Self {
        Self::around(self.center(), (self.w - 2.0 * dx).max(0.0), (self.h - 2.0 * dy).max(0.0))
    }

    /// Grown or shrunk about its centre.
    pub fn scaled(self, factor: f32) -> Self {
        Self::around(self.center(), self.w * factor, self.h * factor)
    }

    /// The middle part, of at most this size.
    pub fn middle(self, w: f32, h: f32) -> Self {
        Self::around(self.center(), w.min(self.w), h.min(self.h))
    }

    /// Takes a strip off the top and returns it. The other three cuts do likewise.
    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h: h.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self { w: w.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// Equal rows, from the top.
    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let h = (self.h + gap) / count as f32 - gap;
        (0..count).map(move |row| Self { y: self.y + row as f32 * (h + gap), h, ..self })
    }

    /// Equal columns, from the left.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let w = (self.w + gap) / count as f32 - gap;
        (0..count).map(move |column| Self { x: self.x + column as f32 * (w + gap), w, ..self })
    }

    /// Equal cells, in reading order.
    pub fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        self.rows(rows, gap).flat_map(move |row| row.columns(columns, gap))
    }
}
