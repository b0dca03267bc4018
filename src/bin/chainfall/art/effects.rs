//! Rewards: sparks, chain badges and confetti. Each draws the moment `time` seconds after it began, or nothing.

use std::f32::consts::TAU;

use super::board::{Board, Look};
use super::ease::{self, scatter};
use super::theme::{self, Rgba};
use super::{Icon, Point, Rect, Scene, Sprite, Style};

const SPARKS: f32 = 0.36;
const BADGE: f32 = 0.85;
/// The seconds that the longest shower of confetti lasts.
pub const CONFETTI: f32 = 3.2;

impl Scene {
    /// Four sparks that fly out of a block of this side.
    pub fn sparks(&mut self, center: Point, side: f32, color: Rgba, time: f32) {
        if !(0.0..SPARKS).contains(&time) {
            return;
        }
        let (flown, spark) = (time / SPARKS, Rect::around(center, side * 0.46, side * 0.46));
        let reach = side * (0.15 + 0.55 * ease::out(flown));
        for (dx, dy) in [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)] {
            self.stretched(Sprite::Icon(Icon::SPARK), spark, spark.moved(dx, dy).scaled(1.0 - flown * flown), color);
        }
    }

    /// "×2", rising from a step of a chain. Later steps are larger and hotter.
    pub(super) fn chain_badge(&mut self, board: &Board, from: Point, step: usize, time: f32) {
        if time >= BADGE {
            return;
        }
        let heat = (step - 2).min(8) / 2;
        let color = [0xfff7ec, 0xffe98a, 0xffd15c, 0xffa45c, 0xff8fb8].map(Rgba::hex)[heat];
        let (text, size) = (format!("×{step}"), board.side() * (0.7 + 0.08 * heat as f32));
        let style = Style::sized(size).outlined().color(color);
        let rise = board.side() * if board.look.calm { 0.6 } else { 0.2 + 0.9 * ease::out(time / BADGE) };
        let room = board.cells.inset(style.width(&text) / 2.0, size / 2.0);
        let center = Point::new(from.x.max(room.x).min(room.right()), (from.y - rise).max(room.y));
        self.faded((BADGE - time) / 0.12, |scene| {
            scene.lettering(&text, Rect::around(center, 0.0, 0.0), style);
        });
    }

    /// A fountain of symbols out of `from`. It grows with the length of the chain that earned it.
    pub fn confetti(&mut self, from: Rect, chain: usize, look: Look, time: f32) {
        if look.calm {
            return;
        }
        let chain = chain.min(13);
        for piece in 0..12 + 9 * chain {
            // A longer chain goes on throwing for longer.
            let age = time - scatter(piece, 4) * 0.09 * chain as f32;
            let life = 1.3 + 0.7 * scatter(piece, 5);
            if !(0.0..life).contains(&age) {
                continue;
            }
            let spread = (scatter(piece, 6) - 0.5) * from.w * (1.5 + 0.25 * chain as f32);
            let lift = from.h * (0.9 + 0.85 * scatter(piece, 7));
            let height = lift * age - 0.9 * from.h * age * age;
            let center =
                Point::new(from.center().x + spread * ease::out(age / 2.4), from.bottom() - from.h * 0.1 - height);
            let resting = Rect::around(center, from.w / 12.0, from.w / 12.0);
            let turned = (age * 7.0 + scatter(piece, 8) * TAU).cos().abs();
            let number = (piece % 5) as u8 + 1;
            let tint = look.palette.color(number).mixed(theme::WHITE, 0.2).faded((life - age) / 0.3);
            self.stretched(Sprite::Symbol(number), resting, Rect::around(center, resting.w * turned, resting.h), tint);
        }
    }
}
