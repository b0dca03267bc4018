//! Stars, times, the rating over time, and which techniques go well or badly.

use super::chart::draw_ratings;

use crate::app::model::{Showing, Statistics};
use crate::app::shell::{About, Context, Legend, Screen};
use crate::app::ui::widgets;
use crate::art::{Rect, Scene, Scenery, Style, theme};
use crate::words::{capitalized, clock};

/// A technique is judged after this many puzzles.
const ENOUGH: usize = 3;

#[derive(Default)]
pub struct StatisticsScreen(Statistics);

impl StatisticsScreen {
    fn draw_totals(&self, scene: &mut Scene, mut room: Rect) {
        let statistics = &self.0;
        let minutes = statistics.seconds_in_all / 60;
        let totals = [
            ("Stars", statistics.stars().to_string()),
            ("Usual time", statistics.median_seconds.map_or("–".into(), clock)),
            ("Time in all", if minutes < 100 { format!("{minutes} min") } else { format!("{} h", minutes / 60) }),
        ];
        for (rect, (caption, value)) in room.cut_top(62.0).columns(3, 6.0).zip(totals) {
            widgets::stat(scene, rect, caption, &value);
        }
        for (mut rect, (&wins, stars)) in
            room.cut_bottom(34.0).columns(3, 6.0).zip(statistics.wins_by_stars.iter().zip(1..))
        {
            scene.card(rect);
            widgets::stars(scene, rect.cut_left(rect.w * 0.58).middle(48.0, 15.0), stars);
            scene.text(&wins.to_string(), rect, Style::BODY.bold().left());
        }
    }

    /// The best and the worst of the techniques that were tried enough, if they differ.
    fn verdict(&self) -> String {
        let judged = self.0.techniques.iter().filter(|showing| showing.tried >= ENOUGH);
        let by_stars = |a: &&Showing, b: &&Showing| (a.stars * b.tried).cmp(&(b.stars * a.tried));
        match (judged.clone().max_by(by_stars), judged.min_by(by_stars)) {
            (Some(best), Some(worst)) if by_stars(&best, &worst).is_gt() => {
                format!("Best at {}, and weakest at {}", best.technique, worst.technique)
            }
            _ => "Mean stars, and puzzles tried".into(),
        }
    }

    fn draw_techniques(&self, scene: &mut Scene, card: Rect) {
        scene.card(card);
        let mut room = card.inset(14.0, 8.0);
        scene.text("Techniques", room.cut_top(24.0), Style::BODY.bold().left());
        scene.text(&self.verdict(), room.cut_top(20.0), Style::SMALL.left());
        let text = Style::sized(14.0);
        for (mut row, showing) in room.rows(self.0.techniques.len(), 0.0).zip(&self.0.techniques) {
            let mean = showing.mean_stars();
            let color = mean.map_or(theme::MUTED, |_| theme::TEXT);
            scene.text(&capitalized(showing.technique.name()), row.cut_left(66.0), text.left().color(color));
            scene.text(&showing.tried.to_string(), row.cut_right(40.0), Style::SMALL.right());
            if let Some(mean) = mean {
                widgets::star_count(scene, row.cut_right(52.0), &format!("{mean:.1}"), 13.0);
                let color = match mean {
                    ..1.5 => theme::BAD,
                    ..2.5 => theme::GOLD,
                    _ => theme::GOOD,
                };
                widgets::meter(scene, row.middle(row.w, 9.0), mean / 3.0, color);
            }
        }
    }
}

impl Screen for StatisticsScreen {
    fn about(&self, _cx: &Context) -> About {
        About { legends: &[Legend::BACK], ..About::new("Statistics", Scenery::SEA) }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.0 = Statistics::of(cx.progress());
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let mut room = cx.view.body().middle(800.0, if cx.view.wide { 400.0 } else { 620.0 });
        let techniques = match cx.view.wide {
            true => room.cut_right(370.0).cut_right(358.0),
            false => room.cut_bottom(room.h * 0.52).inset(0.0, 3.0).moved(0.0, 3.0),
        };
        self.draw_totals(scene, room.cut_top(102.0));
        room.cut_top(6.0);
        draw_ratings(scene, room, &cx.progress().training);
        self.draw_techniques(scene, techniques);
    }
}
