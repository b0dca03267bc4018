//! Drawing a live puzzle, with the solver beside it. The draft lives in the progress, so it is never lost.

mod actions;
mod panel;

use actions::{Action, Answer};
use chainfall::live::{Recording, Setup};
use panel::Choice;

use crate::app::model::cycled;
use crate::app::model::live::{Brush, Found, LiveDraft, SolveLive};
use crate::app::shell::{About, Command, Context, Device, Effect, Input, Legend, Scope, Screen, Task};
use crate::app::ui::{EditorLayout, Game, Menu, Pen, Tool};
use crate::art::{Rect, Scene, Scenery, Style, theme};
use crate::words::{self, capitalized, counted};

pub struct Editor {
    pen: Pen,
    brush: Brush,
    /// It has a focus only while the arrows work the panel, and not the board.
    menu: Menu,
    /// Whether the stroke under way has its step in the history already.
    is_in_stroke: bool,
    /// The setup that the verdict is on, or is being sought for.
    judged: Option<Setup>,
    verdict: Option<Found>,
    judging: Task<Found>,
    asked: Task<Answer>,
}

fn draft(cx: &Context) -> LiveDraft {
    cx.progress().live_desk.drafts.current().clone()
}

fn change_to(draft: LiveDraft, cx: &mut Context) {
    cx.record(move |progress| progress.live_desk.push_draft(draft.clone()));
}

impl Editor {
    pub fn new() -> Self {
        Self {
            pen: Pen::default(),
            brush: panel::brushes()[0],
            menu: Menu::toolbar(),
            is_in_stroke: false,
            judged: None,
            verdict: None,
            judging: Task::default(),
            asked: Task::default(),
        }
    }

    fn paint(&mut self, spots: &[crate::app::model::Spot], brush: Brush, cx: &mut Context) {
        let before = draft(cx);
        let painted = spots.iter().fold(before.clone(), |draft, &spot| draft.painted(spot, brush));
        if painted != before {
            cx.sound(Effect::Land);
            if std::mem::replace(&mut self.is_in_stroke, self.pen.is_down()) {
                cx.record(move |progress| progress.live_desk.drafts.current_mut().clone_from(&painted));
            } else {
                change_to(painted, cx);
            }
        }
    }

    /// The keys that work wherever the focus is. Returns whether this was one.
    fn shortcut(&mut self, input: &Input, cx: &mut Context) -> bool {
        let has_focus = self.menu.focus().is_some();
        match *input {
            Input::Text(digit) if let Some(at) = "1234567890".find(digit) => {
                self.brush = panel::brushes()[at];
                self.menu = Menu::toolbar();
                self.paint(&[self.pen.cursor], self.brush, cx);
            }
            Input::Command(Command::Erase) => {
                self.paint(&[self.pen.cursor], Brush::Cell(chainfall::chain::Cell::Empty), cx)
            }
            _ if let Some(step) = input.page_turn() => self.brush = cycled(&panel::brushes(), &self.brush, step),
            Input::Command(Command::NextControl) => {
                self.menu = if has_focus { Menu::toolbar() } else { Menu::focused(0) }
            }
            Input::Command(Command::Right) if self.pen.is_at_right_edge() && !has_focus => self.menu = Menu::focused(0),
            _ => return false,
        }
        true
    }

    /// A heading, its colour, and some words.
    fn report(&self, draft: &LiveDraft) -> (&'static str, theme::Rgba, String) {
        let goal = format!("Goal: {}.", words::goal(draft.setup.goal).to_lowercase());
        match (draft.puzzle(), &self.verdict) {
            (Err(error), _) => ("Not a puzzle yet", theme::MUTED, capitalized(&format!("{error}."))),
            (_, Some(Found::Win { swaps, slack, .. })) => {
                let hurry = match slack {
                    chainfall::live::Solution::MAX_SLACK.. => "no hurry".into(),
                    slack => format!("a slack of {}", counted(*slack as usize, "frame")),
                };
                let own = if draft.win.is_some() { " Its solution is stored." } else { "" };
                (
                    "It can be won",
                    theme::GOOD,
                    format!("{goal} {} will do, with {hurry}.{own}", counted(*swaps, "swap")),
                )
            }
            _ if draft.win.is_some() => ("It can be won", theme::GOOD, format!("{goal} Its solution is stored.")),
            (_, Some(Found::NoWin)) => ("It cannot be won", theme::BAD, goal),
            (_, Some(Found::GaveUp)) => ("No win was found", theme::GOLD, format!("{goal} If you know one, try it.")),
            (_, None) => ("Checking…", theme::TEXT, goal),
        }
    }
}

impl Game for Editor {
    type Action = Action;

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        self.toolbar(cx)
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        EditorLayout::new(cx).tool_places(count)
    }

    fn further_actions(&self, cx: &Context) -> Vec<Tool<Action>> {
        actions::menu_entries(cx)
    }

    fn let_go(&mut self) {
        self.pen.lift();
        self.is_in_stroke = false;
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.carry_out(action, cx);
    }
}

impl Screen for Editor {
    fn about(&self, cx: &Context) -> About {
        const BOARD: &[Legend] =
            &[Legend::arrows("Move"), Legend(&[Command::Act], "Paint"), Legend(&[Command::NextControl], "Tools")];
        let legends = if self.menu.focus().is_some() { Legend::MENU } else { BOARD };
        let name = &cx.progress().live_desk.drafts.current().name;
        let title = if name.is_empty() { "Live draft" } else { name };
        About { scope: Scope::Workshop, legends, ..About::new(title, Scenery::WORKSHOP) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if self.shortcut(input, cx) {
            return;
        }
        if matches!(input, Input::Press(_)) && self.menu.focus().is_some() {
            self.menu = Menu::toolbar();
        }
        let layout = EditorLayout::new(cx);
        let is_the_panels = self.menu.focus().is_some() && input.command().is_some();
        match self.menu.input(&panel::controls(layout.panel, &draft(cx).setup), input, cx) {
            Some(Choice::Brush(brush)) => {
                self.brush = brush;
                self.menu = Menu::toolbar();
            }
            Some(choice) => change_to(draft(cx).with_setup(|setup| choice.apply(setup)), cx),
            None if is_the_panels => {}
            None => {
                let spots = self.pen.input(input, &layout.board, cx);
                self.paint(&spots, self.brush, cx);
                self.is_in_stroke &= self.pen.is_down();
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(answer) = self.asked.answer(cx) {
            answer.apply(cx);
        }
        let draft = draft(cx);
        if self.judged.as_ref() != Some(&draft.setup) {
            self.verdict = None;
            self.judging = Task::default();
            if !self.pen.is_down() {
                if draft.puzzle().is_ok() {
                    self.judging = cx.start(SolveLive { setup: draft.setup.clone(), keys: Recording::default() });
                }
                self.judged = Some(draft.setup);
            }
        }
        if let Some(outcome) = self.judging.outcome(cx) {
            self.verdict = Some(outcome.unwrap_or(Found::GaveUp));
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let EditorLayout { board, verdict, panel, .. } = EditorLayout::new(cx);
        let draft = draft(cx);
        let (heading, color, text) = self.report(&draft);
        let style = Style::sized(if cx.view.wide { 15.0 } else { 13.0 }).left();
        scene.card(verdict);
        let mut room = verdict.inset(12.0, if cx.view.wide { 10.0 } else { 4.0 });
        scene.text(heading, room.cut_top(22.0), style.bold().color(color));
        scene.paragraph(&text, room.cut_top(style.wrap(&text, room.w).len() as f32 * style.line_height()), style);

        let controls = panel::controls(panel, &draft.setup);
        self.menu.draw(&controls, scene, cx);
        panel::draw_brushes(scene, &controls, self.brush, cx);
        board.draw_well(scene);
        board.draw_grid(scene);
        scene.mark("board", board.cells);
        scene.raise();
        board.draw_layout(scene, &draft.setup.layout);
        if cx.device != Device::Touch && self.menu.focus().is_none() {
            scene.outline(board.cell(self.pen.cursor.0, self.pen.cursor.1), 0.2 * board.side(), 3.0, theme::WHITE);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.menu.focus().is_some() { self.menu = Menu::toolbar() } else { cx.close() }
    }
}
