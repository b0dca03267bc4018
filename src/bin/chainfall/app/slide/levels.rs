//! The level screen: eight levels, any other size, and what the tiles show.

use chainfall::slide::{Board, Size};

use super::faces::{Face, Faces};
use super::play::SlidePlay;
use super::tiles::{self, Look, Places};
use crate::app::classic::{DealAction, Dealer, Grid};
use crate::app::{Context, Control, Folder, Input, Menu, Request, Screen};
use crate::art::{Icon, Rect, Scene, Style, WELL_MARGIN, theme};

const GAP: f32 = 8.0;
const ROW: f32 = 44.0;

#[derive(Clone, Copy)]
enum Action {
    Play(Size),
    Resize(i8, i8),
    AddPicture,
    Face(i8),
    Numbers,
    Deal(DealAction),
}

struct Layout {
    levels: Rect,
    custom: Rect,
    preview: Rect,
    add: Rect,
    settings: Rect,
}

impl Layout {
    fn new(cx: &Context) -> Self {
        let (mut left, mut right);
        if cx.view.wide {
            left = cx.view.body().middle(836.0, 390.0);
            right = left.cut_right(336.0);
            left.cut_right(28.0);
        } else {
            right = cx.view.body().middle(436.0, 620.0);
            left = right.cut_top(right.h / 2.0 + 4.0);
            right.cut_top(GAP);
        }
        let (custom, settings) = (left.cut_bottom(ROW), right.cut_bottom(3.0 * ROW + 2.0 * GAP));
        left.cut_bottom(GAP);
        right.cut_bottom(1.5 * GAP);
        let preview = right.cut_left(right.h.min(0.56 * right.w));
        right.cut_left(1.5 * GAP);
        Self { levels: left, custom, preview, add: right.middle(right.w, 72.0), settings }
    }
}

pub struct Levels {
    custom: Size,
    /// The size to play, as soon as the picture is read.
    chosen: Option<Size>,
    faces: Faces,
    dealer: Dealer,
    menu: Menu,
}

impl Levels {
    pub fn new(seed: Option<u64>) -> Self {
        let custom = Size::new(6, 6).expect("a size within the limits");
        Self { custom, chosen: None, faces: Faces::default(), dealer: Dealer::new(seed), menu: Menu::default() }
    }

    fn play_if_ready(&mut self, cx: &mut Context) {
        if let Some(size) = self.chosen.take_if(|_| !self.faces.is_reading()) {
            let game = SlidePlay::new(size, self.dealer.deal(cx), self.faces.picture(cx), cx);
            cx.open(game);
        }
    }

    /// The levels come first, as cards for `draw_level` to fill.
    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let (layout, saved) = (Layout::new(cx), &cx.progress().slide);
        let levels = layout.levels.grid(4, 2, GAP).zip(Size::LEVELS);
        let mut controls: Vec<_> = levels.map(|(rect, size)| Control::card(rect, Action::Play(size))).collect();

        let mut sides = layout.custom;
        let play = sides.cut_right((sides.w + GAP) / 4.0 - GAP);
        sides.cut_right(GAP);
        let values =
            [(format!("{} wide", self.custom.width()), 1, 0), (format!("{} high", self.custom.height()), 0, 1)];
        controls.extend(sides.columns(2, GAP).zip(values).map(|(rect, (value, across, down))| {
            Control::stepper(rect, "", value, Action::Resize(-across, -down), Action::Resize(across, down))
        }));
        controls.push(Control::button(play, "Play", Action::Play(self.custom)));

        controls.push(Control::button(layout.add, "Your own picture", Action::AddPicture).icon(Icon::PICTURE).tile());
        let rows: Vec<Rect> = layout.settings.rows(3, GAP).collect();
        let numbers = if saved.numbers_on_pictures { "Numbered" } else { "Plain" };
        controls.push(Control::stepper(rows[0], "Tiles", saved.face.name(), Action::Face(-1), Action::Face(1)));
        let numbers = Control::stepper(rows[1], "Picture tiles", numbers, Action::Numbers, Action::Numbers);
        controls.push(numbers.enabled(saved.face != Face::Numbers));
        controls.extend(self.dealer.controls(rows[2], Action::Deal));
        controls
    }

    fn draw_level(&self, scene: &mut Scene, index: usize, mut card: Rect, cx: &Context) {
        let size = Size::LEVELS[index];
        card = card.inset(3.0, 0.07 * card.h);
        let best = cx.progress().slide.best(size, self.dealer.day(cx));
        let result = best.map_or(format!("Level {}", index + 1), |best| format!("Best {}", best.moves));
        scene.text(
            &result,
            card.cut_bottom(16.0),
            Style::SMALL.color(if best.is_some() { theme::GOOD } else { theme::MUTED }),
        );
        scene.text(&super::name(size), card.cut_bottom(24.0), Style::LABEL);

        let cell = scene.snap((card.w / 7.4).min(card.h / 6.0));
        let board = Rect::around(card.center(), cell * size.width() as f32, cell * size.height() as f32);
        scene.panel(board.inset(-3.0, -3.0), 6.0, theme::WELL);
        for (home, rect) in board.grid(size.width(), size.height(), 0.0).enumerate().take(size.cells() - 1) {
            scene.panel(rect.inset(0.5, 0.5), 0.18 * cell, tiles::row_color(size.place(home).1, cx.options().palette));
        }
    }

    /// A sample of the chosen tiles.
    fn draw_preview(&self, scene: &mut Scene, room: Rect, cx: &Context) {
        let size = Size::LEVELS[0];
        let cell = scene.snap((room.w - 2.0 * WELL_MARGIN) / 3.0);
        let grid = Grid { rect: room.middle(3.0 * cell, 3.0 * cell), cell };
        let (picture, numbers_on_pictures) = (self.faces.picture(cx), cx.progress().slide.numbers_on_pictures);
        let look = Look { size, grid, picture: picture.as_ref(), numbers_on_pictures, options: cx.options() };
        scene.faded(if self.faces.is_reading() { 0.3 } else { 1.0 }, |scene| {
            look.draw(scene, &Places::of(&Board::solved(size)));
        });
    }
}

impl Screen for Levels {
    fn title(&self) -> String {
        "Sliding".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.faces.refresh(cx);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        self.faces.input(input, cx);
        match self.menu.input(&self.controls(cx), input, cx) {
            Some(Action::Play(size)) => {
                self.chosen = Some(size);
                self.play_if_ready(cx);
            }
            Some(Action::Resize(across, down)) => {
                let (width, height) = (self.custom.width(), self.custom.height());
                let size = Size::new(width.wrapping_add_signed(across.into()), height.wrapping_add_signed(down.into()));
                self.custom = size.unwrap_or(self.custom);
            }
            Some(Action::AddPicture) => cx.request(Request::Add(Folder::Pictures)),
            Some(Action::Face(step)) => self.faces.step(step, cx),
            Some(Action::Numbers) => {
                let numbers = !cx.progress().slide.numbers_on_pictures;
                cx.record(move |progress| progress.slide.numbers_on_pictures = numbers);
            }
            Some(Action::Deal(action)) => self.dealer.act(action, cx),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.faces.tick(cx);
        self.play_if_ready(cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let controls = self.controls(cx);
        self.menu.draw(&controls, scene);
        for (index, card) in controls.iter().take(Size::LEVELS.len()).enumerate() {
            self.draw_level(scene, index, card.rect, cx);
        }
        self.draw_preview(scene, Layout::new(cx).preview, cx);
    }
}
