//! The training rating over time.

use crate::app::model::Training;
use crate::art::{Point, Rect, Scene, Sprite, Style, theme};
use crate::words::{counted, date};

/// A longer history shows every so many of its results.
const MOST_POINTS: usize = 60;

/// Efforts multiply, so the scale is one of doublings.
pub fn draw_ratings(scene: &mut Scene, card: Rect, training: &Training) {
    scene.card(card);
    let mut room = card.inset(14.0, 8.0);
    let mut heading = room.cut_top(26.0);
    let results: Vec<_> = training.results.iter().collect();
    let (Some(first), Some(last)) = (results.first(), results.last()) else {
        scene.text("Training rating", heading, Style::BODY.bold().left());
        scene.paragraph("It appears after your first puzzle in Training.", room, Style::SMALL);
        return;
    };
    scene.text(&counted(results.len(), "puzzle"), heading.cut_right(100.0), Style::SMALL.right());
    scene.text(&format!("Rating {}", last.rating), heading, Style::LABEL.left().color(theme::GOLD));
    let small = Style::sized(11.0).color(theme::MUTED);
    let mut dates = room.cut_bottom(16.0);
    scene.text(&date(last.day), dates.cut_right(90.0), small.right());
    if first.day != last.day {
        scene.text(&date(first.day), dates, small.left());
    }

    let ratings = || results.iter().map(|result| result.rating.max(1));
    let lowest = ratings().min().unwrap_or(1);
    let highest = ratings().max().unwrap_or(1).max(lowest.saturating_mul(2));
    let mut plot = room.inset(0.0, 8.0);
    let scale = plot.cut_left(44.0);
    let height_of = |rating: u32| {
        plot.bottom() - plot.h * (rating.max(1) as f32 / lowest as f32).log2() / (highest as f32 / lowest as f32).log2()
    };
    for rating in [lowest, highest] {
        scene.fill(Rect { y: height_of(rating), h: 1.0, ..plot }, theme::RIM.faded(0.35));
        scene.lettering(&rating.to_string(), Rect { y: height_of(rating), h: 0.0, ..scale }, small.left());
    }
    let shown: Vec<_> = results.iter().rev().step_by(results.len().div_ceil(MOST_POINTS)).collect();
    let pitch = plot.w / shown.len().max(10) as f32;
    let point = |(index, rating): (usize, u32)| Point::new(plot.x + (index as f32 + 0.5) * pitch, height_of(rating));
    let points: Vec<_> = shown.iter().rev().map(|result| result.rating).enumerate().map(point).collect();
    for pair in points.windows(2) {
        let dots = ((pair[1].x - pair[0].x).hypot(pair[1].y - pair[0].y) / 1.5).ceil();
        for dot in 0..dots as usize {
            scene.sprite(Sprite::Disc, Rect::around(pair[0].toward(pair[1], dot as f32 / dots), 2.5, 2.5), theme::RIM);
        }
    }
    for (result, &at) in shown.iter().rev().zip(&points) {
        let side = pitch.clamp(4.0, 8.0);
        scene.sprite(Sprite::Disc, Rect::around(at, side, side), if result.won { theme::GOOD } else { theme::BAD });
    }
}
