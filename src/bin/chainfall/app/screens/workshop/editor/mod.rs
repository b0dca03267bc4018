//! The editor: drawing a puzzle, with a prover beside it.

mod actions;
mod judge;
mod panel;
mod steps;
mod trial;

use actions::Action;
use chainfall::Puzzle;
use chainfall::chain::Cell;
use chainfall::workshop::Draft;
use judge::{Judge, Report};
use panel::{Choice, Panel};
use steps::Steps;
pub use trial::Trial;

use super::drafting::{Drafting, refuse};
use crate::app::model::{Home, Spot, cycled, every_cell};
use crate::app::shell::{About, Command, Context, Device, Effect, Input, Legend, Scope, Screen};
use crate::app::ui::{EditorLayout, Game, Pen, Tool, widgets};
use crate::art::{Board, Icon, Rect, Scene, Scenery, Sprite, Style, theme};

pub struct Editor {
    drafting: Drafting<Draft>,
    pen: Pen,
    /// Whether the stroke under way locks cells or unlocks them, which its first cell decides.
    stroke_locks: bool,
    panel: Panel,
    judge: Judge,
    steps: Steps,
}

impl Editor {
    pub fn new(number: u32, start: Option<Puzzle>, home: Option<Home>, cx: &Context) -> Self {
        let draft = start.as_ref().map(Draft::from).unwrap_or_default();
        let drafting = Drafting::open(number, draft, start.map(Into::into), home, cx);
        Self {
            judge: Judge::new(drafting.draft()),
            drafting,
            pen: Pen::default(),
            stroke_locks: true,
            panel: Panel::new(),
            steps: Steps::Idle,
        }
    }

    /// Returns whether it is another draft.
    fn change_to(&mut self, draft: Draft, cx: &mut Context) -> bool {
        let is_new = self.drafting.change_to(draft, self.pen.is_down(), cx);
        self.follow_the_draft();
        is_new
    }

    fn follow_the_draft(&mut self) {
        self.judge.follow(self.drafting.draft());
        self.steps.follow(self.drafting.draft());
    }

    fn paint(&mut self, spots: &[Spot], cell: Cell, cx: &mut Context) {
        let inserts = self.panel.inserts && cell != Cell::Empty;
        let painted = spots.iter().fold(self.drafting.draft(), |draft, &(column, row)| {
            if inserts { draft.inserted(column, row, cell) } else { draft.painted(column, row, cell) }
        });
        if self.change_to(painted, cx) {
            cx.sound(if cell == Cell::Empty { Effect::Undo } else { Effect::Land });
        } else if inserts && !spots.is_empty() {
            refuse("That column is full", cx);
        }
    }

    fn toggle_locks(&mut self, spots: &[Spot], cx: &mut Context) {
        let draft = self.drafting.draft();
        if let Some(first) = spots.first().filter(|_| !self.drafting.is_in_stroke) {
            self.stroke_locks = !draft.locks().contains(first);
        }
        let toggled = spots.iter().fold(draft, |draft, &(column, row)| draft.with_lock(column, row, self.stroke_locks));
        if self.change_to(toggled, cx) {
            cx.sound(Effect::Cursor);
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let draft = self.drafting.draft();
        cx.sound(Effect::Cursor);
        let edited = match choice {
            Choice::Brush(cell) => return self.panel.take_brush(cell),
            Choice::Lock => return self.panel.locks = !self.panel.locks,
            Choice::Insert => return self.panel.inserts = !self.panel.inserts,
            Choice::ShiftLeft => draft.shifted_left(),
            Choice::ShiftRight => draft.shifted_right(),
            Choice::Mirror => draft.mirrored(),
            Choice::Moves(step) => draft.with_moves(draft.moves().saturating_add_signed(step.into())),
            Choice::Step(step) => self.steps.press(step, draft, cx).unwrap_or(draft),
        };
        let is_blocked = matches!(choice, Choice::ShiftLeft | Choice::ShiftRight) && draft != Draft::default();
        if !self.change_to(edited, cx) && is_blocked {
            refuse("There is no empty column on that side to shift into", cx);
        }
    }

    /// The keys that work wherever the focus is. Returns whether this was one.
    fn shortcut(&mut self, input: &Input, cx: &mut Context) -> bool {
        let next_brush = |step| cycled(&every_cell().collect::<Vec<_>>(), &self.panel.brush, step);
        match *input {
            Input::Text(digit) => {
                let Some(brush) = panel::brush_of(digit) else { return false };
                self.panel.take_brush(brush);
                self.panel.blur();
                self.paint(&[self.pen.cursor], brush, cx);
            }
            Input::Command(Command::Erase) => self.paint(&[self.pen.cursor], Cell::Empty, cx),
            _ if let Some(step) = input.page_turn() => self.choose(Choice::Brush(next_brush(step)), cx),
            Input::Command(Command::NextControl) if self.panel.has_focus() => self.panel.blur(),
            Input::Command(Command::NextControl) => self.panel.focus(),
            Input::Command(Command::Right) if self.pen.is_at_right_edge() && !self.panel.has_focus() => {
                self.panel.focus()
            }
            _ => return false,
        }
        true
    }

    fn report(&self) -> Report {
        let report = self.judge.report();
        match (self.steps.running(), self.steps.remark()) {
            (Some(step), _) => Report {
                heading: format!("{}…", panel::label(step)),
                color: theme::TEXT,
                text: "Looking for a proved puzzle. Any change, or Back, stops it.".into(),
                progress: None,
            },
            (None, Some(remark)) => {
                Report { text: format!("{}\n{remark}", report.text.lines().next().unwrap_or_default()), ..report }
            }
            (None, None) if self.panel.locks => {
                Report { text: "Choose the cells to keep. Fill and Repair change only the others.".into(), ..report }
            }
            (None, None) => report,
        }
    }
}

fn draw_locks(scene: &mut Scene, board: &Board, draft: &Draft) {
    for (column, row) in draft.locks() {
        let cell = board.cell(column, row);
        let badge = cell.scaled(0.5).moved(-0.25 * cell.w, -0.25 * cell.h);
        scene.sprite(Sprite::Disc, badge, theme::INK);
        scene.sprite(Sprite::Icon(Icon::LOCK), badge.scaled(0.72), theme::WHITE);
    }
}

fn draw_report(scene: &mut Scene, card: Rect, report: &Report, cx: &Context) {
    scene.card(card);
    let [heading, text] = if cx.view.wide { [17.0, 15.0] } else { [15.0, 13.0] }.map(|size| Style::sized(size).left());
    let mut room = if cx.view.wide { card.inset(14.0, 10.0) } else { card.inset(12.0, 4.0) };
    scene.text(&report.heading, room.cut_top(1.5 * heading.line_height() - 8.0), heading.bold().color(report.color));
    if let Some(done) = report.progress {
        widgets::meter(scene, room.cut_bottom(14.0).cut_top(8.0), done, theme::GOOD);
    }
    let lines = text.wrap(&report.text, room.w).len() as f32;
    scene.paragraph(&report.text, room.cut_top(lines * text.line_height()), text);
}

impl Game for Editor {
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

impl Screen for Editor {
    fn about(&self, _cx: &Context) -> About {
        const BOARD: &[Legend] =
            &[Legend::arrows("Move"), Legend(&[Command::Act], "Paint"), Legend(&[Command::NextControl], "Tools")];
        let legends = if self.panel.has_focus() { Legend::MENU } else { BOARD };
        About { scope: Scope::Workshop, legends, ..About::new(self.drafting.sitting.title(), Scenery::WORKSHOP) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let layout = EditorLayout::new(cx);
        if self.shortcut(input, cx) {
            return;
        }
        let is_the_panels = self.panel.has_focus() && input.command().is_some();
        if let Some(choice) = self.panel.input(input, layout.panel, self.drafting.draft().moves(), cx) {
            self.choose(choice, cx);
        } else if !is_the_panels {
            let spots = self.pen.input(input, &layout.board, cx);
            if self.panel.locks {
                self.toggle_locks(&spots, cx)
            } else {
                self.paint(&spots, self.panel.brush, cx)
            }
            self.drafting.is_in_stroke &= self.pen.is_down();
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.drafting.refresh(cx);
        self.follow_the_draft();
    }

    fn tick(&mut self, cx: &mut Context) {
        self.drafting.take_answer(cx);
        if self.pen.is_down() {
            return;
        }
        if let Some(draft) = self.steps.tick(cx) {
            self.change_to(draft, cx);
            cx.sound(Effect::Hint);
        }
        self.judge.tick(cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let EditorLayout { board, verdict, panel, .. } = EditorLayout::new(cx);
        let draft = self.drafting.draft();
        draw_report(scene, verdict, &self.report(), cx);
        board.draw_well(scene);
        board.draw_grid(scene);
        scene.mark("board", board.cells);
        board.draw_cells(scene, &draft.cells());
        draw_locks(scene, &board, &draft);
        self.panel.draw(scene, panel, draft.moves(), cx);
        if cx.device != Device::Touch && !self.panel.has_focus() {
            judge::light(scene, &board, &[self.pen.cursor], theme::WHITE);
        }
        judge::light(scene, &board, &self.steps.changes(), theme::GOLD);
        self.judge.draw_marks(scene, &board);
    }

    fn back(&mut self, cx: &mut Context) {
        match self.steps.running() {
            Some(_) => self.steps = Steps::Idle,
            None if self.panel.has_focus() => self.panel.blur(),
            None => cx.close(),
        }
    }
}
