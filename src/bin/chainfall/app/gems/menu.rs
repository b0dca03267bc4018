//! The choice of mode, bombs and board.

use chainfall::gems::{Game, Gem, Mode};

use super::play::GemsPlay;
use crate::app::classic::{DealAction, Dealer};
use crate::app::{Context, Control, Input, Menu, Screen};
use crate::art::{Icon, Rect, Scene, Sprite, Style, ease, theme};

#[derive(Clone, Copy)]
enum Action {
    Play(Mode),
    Bombs,
    Deal(DealAction),
}

pub struct GemsMenu {
    dealer: Dealer,
    menu: Menu,
}

/// The row of gems, the line of rules below it, and the controls.
fn layout(cx: &Context) -> [Rect; 3] {
    let mut column = cx.view.body().middle(420.0, 410.0);
    [column.cut_top(84.0), column.cut_top(52.0), column]
}

impl GemsMenu {
    pub fn new(seed: Option<u64>) -> Self {
        Self { dealer: Dealer::new(seed), menu: Menu::default() }
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let saved = &cx.progress().gems;
        let [.., mut column] = layout(cx);
        let mut row = |height: f32| column.cut_top(height + 10.0).inset(0.0, 5.0);
        let mut mode = |mode, name, icon, goal: String| {
            let best = saved.best((mode, saved.bombs), self.dealer.day(cx));
            let detail = best.map_or(goal.clone(), |best| format!("{goal} · Best {best}"));
            Control::button(row(70.0), name, Action::Play(mode)).icon(icon).detail(detail)
        };
        let mut controls = vec![
            mode(Mode::Moves, "Moves", Icon::GEM, format!("{} points in {} moves", Game::TARGET, Game::MOVES)),
            mode(Mode::Timed, "Timed", Icon::CLOCK, "Score for two minutes".into()),
            Control::stepper(row(46.0), "Bombs", if saved.bombs { "On" } else { "Off" }, Action::Bombs, Action::Bombs),
        ];
        controls.extend(self.dealer.controls(row(46.0), Action::Deal));
        controls
    }
}

impl Screen for GemsMenu {
    fn title(&self) -> String {
        "Gem Swap".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let bombs = cx.progress().gems.bombs;
        match self.menu.input(&self.controls(cx), input, cx) {
            Some(Action::Play(mode)) => {
                let game = GemsPlay::new((mode, bombs), self.dealer.deal(cx), cx);
                cx.open(game);
            }
            Some(Action::Bombs) => cx.record(move |progress| progress.gems.bombs = !bombs),
            Some(Action::Deal(action)) => self.dealer.act(action, cx),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let [gems, rules, _] = layout(cx);
        let (bombs, palette) = (cx.progress().gems.bombs, cx.options().palette);
        for (number, place) in (1..).zip(gems.columns(Gem::COLORS.into(), 0.0)) {
            let arch = 9.0 - 18.0 * ease::hop((f32::from(number) - 0.5) / f32::from(Gem::COLORS));
            let rect = Rect::around(place.center(), place.w, place.w).moved(0.0, arch);
            scene.sprite(Sprite::Glow, rect.scaled(1.7), palette.color(number).faded(0.3));
            scene.sprite(Sprite::Gem { number, bomb: bombs && number % 3 == 2, palette }, rect, theme::WHITE);
        }
        let text = match bombs {
            false => "Swap neighbours to line up three or more.\nCascades multiply the score.",
            true => "Four in a line leave a bomb.\nMatch the bomb to clear its row.",
        };
        scene.paragraph(text, rules, Style::sized(14.0).color(theme::MUTED));
        self.menu.draw(&self.controls(cx), scene);
    }
}
