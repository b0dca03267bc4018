//! One frame for every game: a toolbar, a menu of further actions, a dialog, and the routing of input between them
//! and the board.

mod dialog;
mod stopwatch;

pub use dialog::{Dialog, Words};
pub use stopwatch::Stopwatch;

use super::model::SittingId;
use super::{Command, Context, Control, Effect, Input, Legend, Menu, Scope, Screen, Tool, Tune, widgets};
use crate::art::{Rect, Scene, Scenery, Style, theme};

/// Seconds for which a dialog that has come by itself takes no press, since that was meant for the board.
const GRACE: f32 = 0.35;

/// A board and its rules. `Frame::new` makes a screen of it. Methods without a comment are those of [`Screen`].
pub trait Game {
    type Action: Clone;

    const SCOPE: Scope;
    const TUNE: Tune;

    fn title(&self) -> String;

    fn scenery(&self) -> Scenery {
        Scenery::DUSK
    }

    /// The buttons beside the board. The frame adds More if there are further actions.
    fn tools(&self, cx: &Context) -> Vec<Tool<Self::Action>>;

    /// Where so many tools go.
    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect>;

    /// The entries under More. Their keys work while it is closed too.
    fn further_actions(&self, _cx: &Context) -> Vec<Tool<Self::Action>> {
        Vec::new()
    }

    /// While there is one, the board gets no input.
    fn dialog(&self, _cx: &Context) -> Option<Dialog<Self::Action>> {
        None
    }

    /// Takes the input that no control has taken.
    fn board_input(&mut self, _input: &Input, _cx: &mut Context) {}

    /// Ends any drag, since its release will go elsewhere.
    fn let_go(&mut self) {}

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Draws all but the toolbar and the dialog.
    fn draw(&self, scene: &mut Scene, cx: &Context);

    /// The legends while the board has the input.
    fn legends(&self) -> &'static [Legend];

    /// Backs out of something within the game, and returns whether it did. If not, the screen closes.
    fn back(&mut self, _cx: &mut Context) -> bool {
        false
    }

    fn tick(&mut self, cx: &mut Context);

    fn enter(&mut self, _cx: &mut Context) {}

    fn leave(&mut self, _cx: &mut Context) {}

    fn is_moving(&self, cx: &Context) -> bool;

    fn has_clock(&self) -> bool {
        false
    }

    fn sitting(&self) -> Option<SittingId> {
        None
    }
}

pub struct Frame<G> {
    game: G,
    toolbar: Menu,
    dialog_menu: Menu,
    /// The list of further actions, while it is open.
    more: Option<Menu>,
}

#[derive(Clone)]
enum ToolAction<A> {
    Game(A),
    More,
}

impl<G: Game> Frame<G> {
    pub fn new(game: G) -> Self {
        Self { game, toolbar: Menu::toolbar(), dialog_menu: Menu::default(), more: None }
    }

    fn tools(&self, cx: &Context) -> Vec<Control<ToolAction<G::Action>>> {
        let mut tools: Vec<_> = self.game.tools(cx).into_iter().map(|tool| tool.map(ToolAction::Game)).collect();
        if !self.game.further_actions(cx).is_empty() {
            tools.push(Tool::new("More", crate::art::Icon::MORE, Command::More, ToolAction::More));
        }
        let places = self.game.tool_places(tools.len(), cx);
        Tool::place(tools, places).into_iter().map(Control::quiet).collect()
    }

    /// The card of further actions, and its buttons.
    fn more_controls(&self, cx: &Context) -> (Rect, Vec<Control<G::Action>>) {
        let entries = self.game.further_actions(cx);
        let columns = if cx.view.wide && entries.len() > 6 { 2 } else { 1 };
        let rows = entries.len().div_ceil(columns);
        let card = cx.view.stage().middle(28.0 + 282.0 * columns as f32, 60.0 + rows as f32 * 50.0);
        let list = Rect { y: card.y + 50.0, h: card.h - 64.0, ..card }.inset(14.0, 0.0);
        (card, Tool::place(entries, list.columns(columns, 8.0).flat_map(|column| column.rows(rows, 6.0))))
    }

    /// Gives the input to whatever is in front.
    fn route(&mut self, input: &Input, cx: &mut Context) -> Option<G::Action> {
        let (card, further) = self.more_controls(cx);
        if let Some(menu) = &mut self.more {
            let action = menu.input(&further, input, cx);
            let outside = matches!(*input, Input::Press(point) if !card.contains(point));
            if action.is_some() || outside || input.command() == Some(Command::More) {
                self.more = None;
            }
            return action;
        }
        let dialog = self.game.dialog(cx);
        let is_command = input.command().is_some();
        if is_command || !dialog.as_ref().is_some_and(Dialog::hides_toolbar) {
            match self.toolbar.input(&self.tools(cx), input, cx) {
                Some(ToolAction::Game(action)) => return Some(action),
                Some(ToolAction::More) => {
                    cx.sound(Effect::Select);
                    self.game.let_go();
                    self.more = Some(Menu::default());
                    cx.echo.covered_by(input, cx.now);
                    return None;
                }
                None => {}
            }
        }
        if is_command && let Some(action) = Menu::toolbar().input(&further, input, cx) {
            return Some(action);
        }
        let Some(dialog) = dialog else {
            self.dialog_menu = Menu::default();
            self.game.board_input(input, cx);
            return None;
        };
        self.game.let_go();
        let is_early = input.presses() && dialog.age.is_some_and(|age| age < GRACE * cx.options().speed());
        if is_early { None } else { self.dialog_menu.input(&dialog.buttons, input, cx) }
    }
}

impl<G: Game> Screen for Frame<G> {
    fn title(&self) -> String {
        self.game.title()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if self.more.is_none() && cx.echo.swallows(input, cx.now) {
            return;
        }
        if let Some(action) = self.route(input, cx) {
            self.game.let_go();
            self.game.act(action, cx);
            self.dialog_menu = Menu::default();
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let dialog = self.game.dialog(cx);
        if !dialog.as_ref().is_some_and(Dialog::hides_toolbar) {
            self.toolbar.draw(&self.tools(cx), scene, cx);
        }
        self.game.draw(scene, cx);
        if let Some(dialog) = dialog {
            dialog.draw(scene, &self.dialog_menu, cx);
        }
        if let Some(menu) = &self.more {
            let (mut card, controls) = self.more_controls(cx);
            scene.fill(cx.view.window, theme::INK.faded(0.6));
            widgets::dialog(scene, card);
            scene.text("More", card.cut_top(52.0), Style::HEADING);
            menu.draw(&controls, scene, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.game.tick(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.game.enter(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.game.let_go();
        self.game.leave(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        cx.sound(Effect::Back);
        if self.more.take().is_none() && !self.game.back(cx) {
            cx.close();
        }
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.game.is_moving(cx)
    }

    fn has_clock(&self) -> bool {
        self.game.has_clock()
    }

    fn scope(&self) -> Scope {
        G::SCOPE
    }

    fn legends(&self, cx: &Context) -> &'static [Legend] {
        if self.more.is_some() || self.game.dialog(cx).is_some() { Legend::MENU } else { self.game.legends() }
    }

    fn sitting(&self) -> Option<SittingId> {
        self.game.sitting()
    }

    fn scenery(&self) -> Scenery {
        self.game.scenery()
    }

    fn tune(&self) -> Tune {
        G::TUNE
    }
}
