//! The choice of mode, bombs and board.

use chainfall::gems::{Game, Gem, Mode};

use crate::app::model::{BoardChoice, GemRules, GemsSitting, Options, Sitting};
use crate::app::shell::{About, Context, Input, Route, Screen};
use crate::app::ui::{Control, Menu, SeedAction, SeedRow};
use crate::art::{Icon, Rect, Scene, Scenery, Sprite, Style, ease, theme};
use crate::words::counted;

#[derive(Clone, Copy)]
enum Action {
    Play(Mode),
    Bombs,
    Seed(SeedAction),
}

pub struct GemsMenu {
    seeds: SeedRow,
    menu: Menu,
}

/// The row of gems, the line of rules below it, and the controls.
fn layout(cx: &Context) -> [Rect; 3] {
    let mut column = cx.view.body().middle(420.0, 410.0);
    [column.cut_top(84.0), column.cut_top(52.0), column]
}

impl GemsMenu {
    pub fn new(choice: BoardChoice) -> Self {
        Self { seeds: SeedRow::new(choice), menu: Menu::default() }
    }

    /// The game that was left in this mode, on a board that the choice of seed allows.
    fn unfinished(&self, rules: GemRules, cx: &Context) -> Option<GemsSitting> {
        cx.progress().sittings().filter(|sitting| !sitting.is_untouched()).find_map(|sitting| match sitting {
            Sitting::Gems(game) if game.rules == rules && self.seeds.allows(game.seed, cx) => Some(game.clone()),
            _ => None,
        })
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let bombs = cx.options().bombs;
        let [.., mut column] = layout(cx);
        let mut row = |height: f32| column.cut_top(height + 10.0).inset(0.0, 5.0);
        let mut mode = |mode, name, icon, goal: String| {
            let rules = GemRules { mode, bombs };
            let best = cx.progress().feats.gem_bests.get(rules, self.seeds.day(cx));
            let resumed = |game: GemsSitting| format!("Continue after {}", counted(game.swaps.len(), "move"));
            let goal = self.unfinished(rules, cx).map_or(goal, resumed);
            let detail = best.map_or(goal.clone(), |best| format!("{goal} · Best {best}"));
            Control::button(row(70.0), name, Action::Play(mode)).icon(icon).detail(detail)
        };
        let mut controls = vec![
            mode(Mode::Moves, "Moves", Icon::GEM, format!("{} points in {} moves", Game::TARGET, Game::MOVES)),
            mode(Mode::Timed, "Timed", Icon::CLOCK, "Score for two minutes".into()),
            Control::stepper(row(46.0), "Bombs", if bombs { "On" } else { "Off" }, Action::Bombs, Action::Bombs),
        ];
        controls.extend(self.seeds.controls(row(46.0), Action::Seed, cx));
        controls
    }
}

impl Screen for GemsMenu {
    fn about(&self, _cx: &Context) -> About {
        About::new("Gem Swap", Scenery::CAVERN)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&self.controls(cx), input, cx) {
            Some(Action::Play(mode)) => {
                let rules = GemRules { mode, bombs: cx.options().bombs };
                let sitting =
                    self.unfinished(rules, cx).unwrap_or_else(|| GemsSitting::new(rules, self.seeds.seed(cx)));
                cx.open(Route::Gems(sitting.restarted()));
            }
            Some(Action::Bombs) => cx.toggle_option(|options| &mut options.bombs),
            Some(Action::Seed(action)) => self.seeds.act(action, cx),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.seeds.tick(cx);
    }

    fn route(&self) -> Option<Route> {
        Some(Route::GemsMenu(self.seeds.choice))
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let [gems, rules, _] = layout(cx);
        let &Options { bombs, palette, .. } = cx.options();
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
        self.menu.draw(&self.controls(cx), scene, cx);
    }
}
