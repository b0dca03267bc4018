//! The dialog at the end of an attempt.

use super::attempt::{Attempt, Ending};
use super::table::Table;
use crate::app::{Context, Control, Menu, widgets};
use crate::art::{Icon, Rect, Scene, Style, ease, theme};

const HEADING: f32 = 84.0;
const BUTTON: f32 = 52.0;

fn card(table: &Table, buttons: usize) -> Rect {
    table.dialog(HEADING + buttons as f32 * BUTTON + 10.0)
}

pub fn controls<A: Clone>(table: &Table, choices: &[(&str, Icon, A)]) -> Vec<Control<A>> {
    let mut room = card(table, choices.len()).inset(16.0, 0.0);
    room.cut_top(HEADING);
    let button = |(label, icon, action): &(&str, Icon, A)| {
        Control::button(Rect { h: BUTTON - 6.0, ..room.cut_top(BUTTON) }, *label, action.clone()).icon(*icon)
    };
    choices.iter().map(button).collect()
}

pub fn draw<A: Clone>(scene: &mut Scene, attempt: &Attempt, menu: &Menu, controls: &[Control<A>], cx: &Context) {
    let Some(ending) = attempt.shown_ending(cx) else { return };
    let card = card(&Table::new(attempt, cx), controls.len());
    let mut heading = Rect { h: HEADING, ..card }.inset(10.0, 11.0);
    let (chain, shown) = (attempt.chain(cx), attempt.at_rest_for(cx) / 0.3);
    scene.faded(ease::out(shown), |scene| {
        widgets::dialog(scene, card);
        let below = heading.cut_bottom(20.0);
        if ending == Ending::Won {
            let drop = if cx.options().reduced_motion { 0.0 } else { 26.0 * (ease::spring(shown) - 1.0) };
            scene.text(praise(chain), heading.moved(0.0, drop), Style::sized(32.0).outlined().color(theme::GOLD));
            let feat = if chain > 1 { format!("Cleared with a chain of {chain}") } else { "Cleared".into() };
            scene.text(&feat, below, Style::sized(14.0).color(theme::MUTED));
        } else {
            scene.text("Out of moves", heading, Style::HEADING);
            scene.text("Take back as many as you like", below, Style::sized(14.0).color(theme::MUTED));
        }
        menu.draw(controls, scene);
    });
}

fn praise(chain: usize) -> &'static str {
    match chain {
        ..=3 => "Nice!",
        4..=5 => "Great!",
        6..=7 => "Superb!",
        8..=9 => "Dazzling!",
        _ => "Legendary!",
    }
}
