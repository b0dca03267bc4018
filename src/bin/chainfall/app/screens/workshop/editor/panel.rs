//! The buttons beside the editor's board: the brushes, the edits of the whole stack, and the generator's steps.

use chainfall::chain::Cell;

use crate::app::model::{Step, every_cell};
use crate::app::shell::{Command, Context, Device, Input};
use crate::app::ui::{Control, Menu, widgets};
use crate::art::{Icon, Rect, Scene, Sprite, Style, theme};
use crate::words::{counted, symbol};

const GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Brush(Cell),
    Insert,
    Lock,
    ShiftLeft,
    Mirror,
    ShiftRight,
    Moves(i8),
    Step(Step),
}

pub struct Panel {
    pub brush: Cell,
    /// Whether a painted cell pushes up what stood there.
    pub inserts: bool,
    /// Whether the pen locks and unlocks cells, and paints none.
    pub locks: bool,
    /// It has a focus only while the arrows work the panel, and not the board.
    menu: Menu,
}

pub fn label(step: Step) -> &'static str {
    match step {
        Step::Lengthen => "Add step",
        Step::Deepen => "Deepen",
        Step::Recolor => "Fill",
        Step::Repair => "Repair",
    }
}

/// The brush that a digit stands for: the colours, then 9 for the stone and 0 for the eraser.
pub fn brush_of(digit: char) -> Option<Cell> {
    every_cell().zip("1234567890".chars()).find(|&(_, key)| key == digit).map(|(cell, _)| cell)
}

fn controls(area: Rect, moves: usize) -> Vec<Control<Choice>> {
    let rows: Vec<_> = area.rows(11, GAP).collect();
    let squares: Vec<_> = rows[..5].iter().flat_map(|row| row.columns(3, GAP)).collect();
    let mut controls: Vec<_> =
        squares.iter().zip(every_cell()).map(|(&rect, cell)| Control::card(rect, Choice::Brush(cell))).collect();
    controls.push(Control::card(Rect { w: area.right() - squares[10].x, ..squares[10] }, Choice::Insert));
    let edits = [(Icon::LEFT, Choice::ShiftLeft), (Icon::MIRROR, Choice::Mirror), (Icon::RIGHT, Choice::ShiftRight)];
    controls.extend(
        squares[12..].iter().zip(edits).map(|(&rect, (icon, edit))| Control::button(rect, "", edit).icon(icon)),
    );
    controls.push(Control::stepper(rows[5], "", counted(moves, "move"), Choice::Moves(-1), Choice::Moves(1)));
    controls.push(Control::card(rows[6], Choice::Lock));
    let steps = [
        (Step::Lengthen, Icon::PLUS),
        (Step::Deepen, Icon::DOWN),
        (Step::Recolor, Icon::DROP),
        (Step::Repair, Icon::SPARK),
    ];
    let button = |(&rect, (step, icon))| Control::button(rect, label(step), Choice::Step(step)).icon(icon);
    controls.extend(rows[7..].iter().zip(steps).map(button));
    controls
}

impl Panel {
    pub fn new() -> Self {
        Self { brush: brush_of('1').expect("it is a digit"), inserts: false, locks: false, menu: Menu::toolbar() }
    }

    pub fn take_brush(&mut self, brush: Cell) {
        self.brush = brush;
        self.locks = false;
    }

    pub fn has_focus(&self) -> bool {
        self.menu.focus().is_some()
    }

    /// Takes the arrows, starting on the brush in use.
    pub fn focus(&mut self) {
        self.menu = Menu::focused(every_cell().position(|cell| cell == self.brush).unwrap_or(0));
    }

    pub fn blur(&mut self) {
        self.menu = Menu::toolbar();
    }

    pub fn input(&mut self, input: &Input, area: Rect, moves: usize, cx: &mut Context) -> Option<Choice> {
        let controls = controls(area, moves);
        if let Some(focused) = self.menu.focus().map(|focus| &controls[focus]) {
            let is_at_left_edge = focused.rect.x <= area.x && !matches!(focused.action(true), Choice::Moves(_));
            match input {
                Input::Command(Command::Left) if is_at_left_edge => self.blur(),
                Input::Press(_) => self.blur(),
                Input::Move(_) => return None,
                _ => {}
            }
        }
        self.menu.input(&controls, input, cx)
    }

    pub fn draw(&self, scene: &mut Scene, area: Rect, moves: usize, cx: &Context) {
        let controls = controls(area, moves);
        self.menu.draw(&controls, scene, cx);
        for control in &controls {
            let rect = control.rect;
            let choice = control.action(true);
            let is_on = match choice {
                Choice::Brush(cell) => cell == self.brush && !self.locks,
                Choice::Insert => self.inserts,
                Choice::Lock => self.locks,
                _ => false,
            };
            if is_on {
                scene.panel(rect.inset(1.0, 1.0), 11.0, theme::TEXT);
            }
            let ink = if is_on { theme::INK } else { theme::TEXT };
            match choice {
                Choice::Brush(cell) => draw_brush(scene, cell, rect, ink, cx),
                Choice::Insert => scene.text("Insert", rect, Style::sized(15.0).bold().color(ink)),
                Choice::Lock => {
                    let mut content = rect.middle(104.0, rect.h);
                    scene.sprite(Sprite::Icon(Icon::LOCK), content.cut_left(22.0).middle(18.0, 18.0), ink);
                    scene.text("Lock cells", content, Style::sized(15.0).bold().color(ink));
                }
                Choice::ShiftLeft => scene.mark("shift left", rect),
                Choice::Mirror => scene.mark("mirror", rect),
                Choice::ShiftRight => scene.mark("shift right", rect),
                Choice::Moves(_) | Choice::Step(_) => {}
            }
        }
        if cx.device == Device::Keyboard {
            scene.raise();
            for (control, digit) in controls.iter().zip("1234567890".split_inclusive(|_| true)) {
                let corner = Rect::new(control.rect.right() - 15.0, control.rect.bottom() - 15.0, 16.0, 16.0);
                scene.panel(corner, 5.0, theme::INK);
                widgets::key_cap(scene, digit, corner, theme::TEXT);
            }
        }
    }
}

fn draw_brush(scene: &mut Scene, cell: Cell, rect: Rect, ink: theme::Rgba, cx: &Context) {
    let side = rect.w.min(rect.h) - 7.0;
    let (name, sprite, tint) = match cell {
        Cell::Block(color) => {
            (symbol(color.number()), Sprite::Block(color.number(), cx.options().palette), theme::WHITE)
        }
        Cell::Stone => ("stone", Sprite::Stone, theme::WHITE),
        Cell::Empty => ("eraser", Sprite::Icon(Icon::ERASER), ink),
    };
    scene.sprite(sprite, rect.middle(side, side), tint);
    scene.mark(name, rect);
}
