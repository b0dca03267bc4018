//! The editor's brushes, and the puzzle's goal, limit and time.

use chainfall::chain::Cell;
use chainfall::live::{Goal, Setup};

use crate::app::model::live::Brush;
use crate::app::model::{cycled, every_cell};
use crate::app::shell::Context;
use crate::app::ui::Control;
use crate::art::{Icon, Rect, Scene, Sprite, theme};
use crate::words::{capitalized, counted};

const GAP: f32 = 4.0;
const GOALS: [Goal; 3] = [Goal::Chain, Goal::Clear, Goal::Moves];
const MOST_SWAPS: usize = 20;
const STOP_STEP: u16 = 30;
const USUAL_STOP: u16 = 180;

#[derive(Clone, Copy)]
pub enum Choice {
    Brush(Brush),
    Goal(i8),
    Swaps(i8),
    Stop(i8),
}

pub fn brushes() -> Vec<Brush> {
    every_cell().map(Brush::Cell).chain([false, true].map(|is_shock| Brush::Garbage { is_shock })).collect()
}

pub fn controls(area: Rect, setup: &Setup) -> Vec<Control<Choice>> {
    let rows: Vec<_> = area.rows(9, GAP).collect();
    let squares = rows[..4].iter().flat_map(|row| row.columns(3, GAP)).take(every_cell().count());
    let places = squares.chain(rows[4].columns(2, GAP));
    let mut controls: Vec<_> =
        places.zip(brushes()).map(|(rect, brush)| Control::card(rect, Choice::Brush(brush))).collect();
    let stepper = |row: usize, value: String, choice: fn(i8) -> Choice| {
        Control::stepper(rows[row], "", value, choice(-1), choice(1))
    };
    controls.push(stepper(5, capitalized(setup.goal.name()), Choice::Goal));
    controls.push(stepper(6, setup.moves.map_or("No limit".into(), |swaps| counted(swaps, "swap")), Choice::Swaps));
    if setup.goal == Goal::Clear {
        controls.push(stepper(7, format!("{:.1} s", f32::from(setup.stop) / 60.0), Choice::Stop));
    }
    controls
}

impl Choice {
    pub fn apply(self, setup: &mut Setup) {
        match self {
            Self::Brush(_) => {}
            Self::Goal(step) => {
                setup.goal = cycled(&GOALS, &setup.goal, step);
                setup.stop = if setup.goal == Goal::Clear { USUAL_STOP } else { 0 };
            }
            Self::Swaps(step) => {
                let swaps = setup.moves.unwrap_or(0).saturating_add_signed(step.into()).min(MOST_SWAPS);
                setup.moves = (swaps > 0).then_some(swaps);
            }
            Self::Stop(step) => setup.stop = setup.stop.saturating_add_signed(i16::from(step) * STOP_STEP as i16),
        }
    }
}

pub fn draw_brushes(scene: &mut Scene, controls: &[Control<Choice>], in_use: Brush, cx: &Context) {
    for (control, brush) in controls.iter().zip(brushes()) {
        let side = control.rect.h.min(control.rect.w) - 10.0;
        let face = control.rect.middle(side, side);
        match brush {
            Brush::Cell(Cell::Block(color)) => {
                scene.sprite(Sprite::Block(color.number(), cx.options().palette), face, theme::WHITE)
            }
            Brush::Cell(Cell::Stone) => scene.sprite(Sprite::Stone, face, theme::WHITE),
            Brush::Cell(Cell::Empty) => scene.sprite(Sprite::Icon(Icon::ERASER), face, theme::TEXT),
            Brush::Garbage { is_shock } => {
                scene.garbage(control.rect.middle(1.7 * side, side), side, is_shock, 0.0);
                scene.mark(if is_shock { "shock garbage" } else { "garbage" }, control.rect);
            }
        }
        if brush == in_use {
            scene.outline(control.rect, 10.0, 3.0, theme::GOLD);
        }
    }
}
