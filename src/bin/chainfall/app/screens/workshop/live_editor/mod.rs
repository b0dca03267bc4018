//! Drawing a live puzzle, with the solver beside it.

mod actions;
mod panel;

use actions::Action;
use chainfall::chain::Cell;
use chainfall::live::{LivePuzzle, Recording, Setup};
use panel::Choice;

use super::drafting::Drafting;
use crate::app::model::live::{Brush, Found, LiveDraft, SolveLive};
use crate::app::model::{Home, Spot, cycled};
use crate::app::shell::{About, Command, Context, Device, Effect, Input, Legend, Scope, Screen, Task};
use crate::app::ui::{EditorLayout, Game, Menu, Pen, Tool};
use crate::art::{Rect, Scene, Scenery, Style, theme};
use crate::words::{self, capitalized, counted};

pub struct LiveEditor {
    drafting: Drafting<LiveDraft>,
    pen: Pen,
    brush: Brush,
    /// It has a focus only while the arrows work the panel, and not the board.
    menu: Menu,
    /// The setup that the verdict is on, or is being sought for.
    judged: Option<Setup>,
    verdict: Option<Found>,
    judging: Task<Found>,
    garbage_rows: Task<String>,
}

impl LiveEditor {
    pub fn new(number: u32, start: Option<LivePuzzle>, home: Option<Home>, cx: &Context) -> Self {
        let draft = start.as_ref().map(LiveDraft::of).unwrap_or_default();
        Self {
            drafting: Drafting::open(number, draft, start.map(Into::into), home, cx),
            pen: Pen::default(),
            brush: panel::brushes()[0],
            menu: Menu::toolbar(),
            judged: None,
            verdict: None,
            judging: Task::default(),
            garbage_rows: Task::default(),
        }
    }

    /// Returns whether it is another draft.
    fn change_to(&mut self, draft: LiveDraft, cx: &mut Context) -> bool {
        self.drafting.change_to(draft, self.pen.is_down(), cx)
    }

    fn paint(&mut self, spots: &[Spot], brush: Brush, cx: &mut Context) {
        if self.change_to(spots.iter().fold(self.drafting.draft(), |draft, &spot| draft.painted(spot, brush)), cx) {
            cx.sound(Effect::Land);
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
            Input::Command(Command::Erase) => self.paint(&[self.pen.cursor], Brush::Cell(Cell::Empty), cx),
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

impl Game for LiveEditor {
    type Action = Action;

    fn tools(&self, _cx: &Context) -> Vec<Tool<Action>> {
        self.toolbar()
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        EditorLayout::new(cx).tool_places(count)
    }

    fn further_actions(&self, _cx: &Context) -> Vec<Tool<Action>> {
        self.menu_entries()
    }

    fn let_go(&mut self) {
        self.pen.lift();
        self.drafting.is_in_stroke = false;
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.carry_out(action, cx);
    }
}

impl Screen for LiveEditor {
    fn about(&self, _cx: &Context) -> About {
        const BOARD: &[Legend] =
            &[Legend::arrows("Move"), Legend(&[Command::Act], "Paint"), Legend(&[Command::NextControl], "Tools")];
        let legends = if self.menu.focus().is_some() { Legend::MENU } else { BOARD };
        About { scope: Scope::Workshop, legends, ..About::new(self.drafting.sitting.title(), Scenery::WORKSHOP) }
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
        match self.menu.input(&panel::controls(layout.panel, &self.drafting.draft().setup), input, cx) {
            Some(Choice::Brush(brush)) => {
                self.brush = brush;
                self.menu = Menu::toolbar();
            }
            Some(choice) => _ = self.change_to(self.drafting.draft().with_setup(|setup| choice.apply(setup)), cx),
            None if is_the_panels => {}
            None => {
                let spots = self.pen.input(input, &layout.board, cx);
                self.paint(&spots, self.brush, cx);
                self.drafting.is_in_stroke &= self.pen.is_down();
            }
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.drafting.refresh(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.drafting.take_answer(cx);
        if let Some(text) = self.garbage_rows.answer(cx) {
            self.set_garbage_rows(&text, cx);
        }
        let draft = self.drafting.draft();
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
        let draft = self.drafting.draft();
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
