//! The cut gems and bombs of Gem Swap. Each colour has its own outline, so none depends on hue. A cell is 100 by 100.

use std::f32::consts::TAU;

use tiny_skia::Pixmap;

use super::Rect;
use super::brush::{Brush, circle};
use super::theme::{GOLD, INK, Palette, Rgba, WHITE};

type Corner = (f32, f32);

/// How large the flat top of a gem is, beside its outline.
const TABLE: f32 = 0.56;

/// Clockwise, about the gem's middle: heart, round, triangle, star, diamond and square.
fn outline(number: u8) -> Vec<Corner> {
    let ring = |count: usize, radius: fn(usize) -> f32| {
        let angle = move |corner: usize| TAU * corner as f32 / count as f32;
        (0..count).map(|corner| (radius(corner) * angle(corner).sin(), -radius(corner) * angle(corner).cos())).collect()
    };
    let mirrored = |right: &[Corner]| {
        let left = right.iter().rev().filter(|corner| corner.0 > 0.0).map(|&(x, y)| (-x, y));
        right.iter().copied().chain(left).collect()
    };
    match number {
        1 => mirrored(&[(0.0, -22.0), (13.0, -35.0), (30.0, -35.0), (41.0, -21.0), (39.0, 0.0), (0.0, 39.0)]),
        2 => ring(10, |_| 40.0),
        3 => mirrored(&[(5.0, -38.0), (42.0, 26.0), (37.0, 35.0)]),
        4 => ring(10, |corner| if corner % 2 == 0 { 44.0 } else { 25.0 }),
        5 => mirrored(&[(0.0, -43.0), (34.0, 0.0), (0.0, 43.0)]),
        _ => mirrored(&[(27.0, -34.0), (34.0, -27.0), (34.0, 27.0), (27.0, 34.0)]),
    }
}

fn polygon(corners: impl IntoIterator<Item = Corner>) -> String {
    format!("M{}Z", corners.into_iter().map(|(x, y)| format!("{x} {y} ")).collect::<String>())
}

fn cut(brush: &mut Brush, number: u8, color: Rgba, scale: f32) {
    let outer: Vec<Corner> = outline(number).into_iter().map(|(x, y)| (x * scale, y * scale)).collect();
    // A triangle's weight lies below its middle.
    let sink = if number == 3 { 5.0 * scale } else { 0.0 };
    let inner = |(x, y): Corner| (x * TABLE, y * TABLE + sink);
    let shape = polygon(outer.iter().copied());
    brush.moved(0.0, 4.0 * scale).plump(&shape, 6.0 * scale, INK.faded(0.6));
    brush.plump(&shape, 6.0 * scale, color.darker(0.55));
    brush.fill(&shape, color);

    for (&from, &to) in outer.iter().zip(outer.iter().cycle().skip(1)) {
        // The light comes from above and a little to the left.
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let light = (0.85 * dx - 0.5 * dy) / dx.hypot(dy);
        let shade = if light > 0.0 { color.lighter(0.6 * light) } else { color.darker(-0.42 * light) };
        brush.fill(&polygon([from, to, inner(to), inner(from)]), shade);
    }
    let table = polygon(outer.iter().copied().map(inner));
    brush.blend(&table, &[color.darker(0.06), color, color.lighter(0.35)]);
    brush.stroke(&table, 1.4 * scale, WHITE.faded(0.4));

    let (x, y) = inner(outer[outer.len() - if number == 1 { 3 } else { 1 }]);
    glint(brush, (x, y), 11.0 * scale, WHITE);
}

fn glint(brush: &mut Brush, (x, y): Corner, reach: f32, color: Rgba) {
    let tips = [(x + reach, y), (x, y + reach), (x - reach, y), (x, y - reach)];
    let curves: String = tips.iter().map(|(tip_x, tip_y)| format!("Q{x} {y} {tip_x} {tip_y}")).collect();
    brush.fill(&format!("M{x} {}{curves}Z", y - reach), color);
}

pub fn paint(pixmap: &mut Pixmap, number: u8, bomb: bool, palette: Palette) {
    let color = palette.color(number);
    let mut brush = Brush::new(pixmap, Rect::new(-50.0, -50.0, 100.0, 100.0));
    if !bomb {
        return cut(&mut brush, number, color, 1.0);
    }
    let mut brush = brush.moved(-2.0, 5.0);
    brush.stroke("M22 -26L28 -33", 15.0, color.lighter(0.3));
    brush.stroke("M29 -34Q33 -42 39 -42", 4.0, WHITE);
    glint(&mut brush, (39.0, -42.0), 13.0, GOLD);
    brush.blend(&circle(0.0, 0.0, 42.0), &[color.lighter(0.5), color]);
    brush.blend(&circle(0.0, 0.0, 36.5), &[color.darker(0.72), INK]);
    cut(&mut brush, number, color, 0.62);
}
