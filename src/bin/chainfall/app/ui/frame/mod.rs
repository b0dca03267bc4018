//! One frame for every game: a toolbar, a dialog, the way to More, and the routing of input between them and the board.

mod dialog;
mod stopwatch;

pub use dialog::{Dialog, Words};
pub use stopwatch::Stopwatch;

use super::{Control, Menu, More, Tool};
use crate::app::shell::{About, Command, Context, Input, Legend, Route, Screen, Task};
use crate::art::{Icon, Rect, Scene};

/// A board and its rules. As a screen it draws all but the toolbar and the dialog, and gets the input that they leave.
pub trait Game: Screen {
    type Action: Clone + 'static;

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

    /// Ends any drag, since its release will go elsewhere.
    fn let_go(&mut self) {}

    fn act(&mut self, action: Self::Action, cx: &mut Context);
}

pub struct Frame<G: Game> {
    game: G,
    toolbar: Menu,
    dialog_menu: Menu,
    had_dialog: bool,
    more: Task<G::Action>,
}

impl<G: Game> Frame<G> {
    pub fn new(game: G) -> Self {
        Self { game, toolbar: Menu::toolbar(), dialog_menu: Menu::default(), had_dialog: false, more: Task::default() }
    }

    /// More is the one with no action.
    fn tools(&self, dialog: Option<&Dialog<G::Action>>, cx: &Context) -> Vec<Control<Option<G::Action>>> {
        let has_more = !self.game.further_actions(cx).is_empty();
        let more = has_more.then(|| Tool::new("More", Icon::MORE, Command::More, None));
        if let Some(place) = dialog.and_then(|dialog| dialog.place_of_more) {
            return Tool::place(more, [place]).into_iter().map(|more| more.quiet().tile()).collect();
        }
        let tools: Vec<_> = self.game.tools(cx).into_iter().map(|tool| tool.map(Some)).chain(more).collect();
        let places = self.game.tool_places(tools.len(), cx);
        Tool::place(tools, places).into_iter().map(Control::quiet).collect()
    }

    fn act(&mut self, action: G::Action, cx: &mut Context) {
        self.game.let_go();
        self.game.act(action, cx);
        self.dialog_menu = Menu::default();
    }
}

impl<G: Game> Screen for Frame<G> {
    fn about(&self, cx: &Context) -> About {
        let about = About { shuns_stray_keys: true, ..self.game.about(cx) };
        if self.game.dialog(cx).is_some() { About { legends: Legend::MENU, ..about } } else { about }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if *input == Input::LetGo {
            self.game.let_go();
        }
        let dialog = self.game.dialog(cx);
        // The keys of the toolbar and of More work whatever is shown.
        let mut tools = self.tools(dialog.as_ref().filter(|_| input.command().is_none()), cx);
        if input.command().is_some() {
            let further = self.game.further_actions(cx).into_iter().map(|tool| tool.map(Some));
            tools.extend(Tool::place(further, std::iter::repeat(Rect::default())));
        }
        match (self.toolbar.input(&tools, input, cx), dialog) {
            (Some(Some(action)), _) => self.act(action, cx),
            (Some(None), _) => _ = self.offer_actions(cx),
            (None, None) => self.game.input(input, cx),
            (None, Some(dialog)) => {
                if let Some(action) = self.dialog_menu.input(&dialog.buttons, input, cx) {
                    cx.strays.expect_a_second(cx.now);
                    self.act(action, cx);
                }
            }
        }
    }

    fn offer_actions(&mut self, cx: &mut Context) -> bool {
        let mut entries = self.game.tools(cx);
        entries.retain(|tool| cx.uses_gamepad() && tool.command.is_none_or(|command| cx.key_name(command).is_none()));
        entries.extend(self.game.further_actions(cx));
        self.more = More::ask(entries, cx);
        true
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(action) = self.more.answer(cx) {
            self.act(action, cx);
        }
        self.game.tick(cx);
        let dialog = self.game.dialog(cx);
        if let Some(dialog) = dialog.as_ref().filter(|_| !self.had_dialog) {
            self.game.let_go();
            self.dialog_menu = Menu::default();
            if let Some(age) = dialog.age {
                cx.strays
                    .expect_until(cx.now - f64::from(age / cx.options().speed()) + dialog.deaf_for, dialog.place());
            }
        }
        self.had_dialog = dialog.is_some();
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let dialog = self.game.dialog(cx);
        self.toolbar.draw(&self.tools(dialog.as_ref(), cx), scene, cx);
        self.game.draw(scene, cx);
        if let Some(dialog) = dialog {
            dialog.draw(scene, &self.dialog_menu, cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.game.refresh(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.game.enter(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.game.let_go();
        self.game.leave(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        self.game.back(cx);
    }

    fn route(&self) -> Option<Route> {
        self.game.route()
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.game.is_moving(cx)
    }

    fn has_clock(&self) -> bool {
        self.game.has_clock()
    }
}
