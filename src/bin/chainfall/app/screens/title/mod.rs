//! The title screen, and the games that were left unfinished.

mod demo;
mod unfinished;

use demo::Demo;
pub use unfinished::Unfinished;

use crate::app::model::{BoardChoice, Order, journey};
use crate::app::shell::{About, Command, Context, Input, Legend, Occasion, Route, Screen};
use crate::app::ui::{Control, Menu};
use crate::art::{Icon, Rect, Scene, Scenery, Style, theme};
use crate::words::time_to_go;

/// In these last seconds of a day, its end matters more than the length of the streak.
const LAST_HOURS: u32 = 3 * 3600;

pub struct Title {
    menu: Menu,
    /// The label of the entry that was chosen last, which keeps the focus however the others come and go.
    chosen: String,
    demo: Demo,
}

impl Title {
    pub fn new() -> Self {
        Self { menu: Menu::default(), chosen: String::new(), demo: Demo::default() }
    }
}

struct TitleLayout {
    logo: Rect,
    demo: Rect,
    buttons: Rect,
}

impl TitleLayout {
    fn new(cx: &Context) -> Self {
        if cx.view.wide {
            let mut room = cx.view.body().middle(760.0, 430.0).moved(0.0, -12.0);
            let demo = room.cut_right(318.0);
            room.cut_right(50.0);
            Self { demo, logo: room.cut_top(120.0), buttons: room.cut_bottom(298.0) }
        } else {
            let mut room = cx.view.body();
            let logo = room.cut_top(90.0).moved(0.0, -6.0);
            let buttons = room.cut_bottom(284.0);
            Self { logo, buttons, demo: room.moved(0.0, -5.0).middle(room.h * 0.86, room.h - 6.0) }
        }
    }
}

/// Quit is the one with no route.
fn controls(cx: &Context) -> Vec<Control<Option<Route>>> {
    let progress = cx.progress();
    let area = TitleLayout::new(cx).buttons;
    let daily = match (progress.feats.daily_sets.contains(&cx.today), progress.streak(cx.today)) {
        (true, streak) => format!("Done! Streak {streak}"),
        (false, streak @ 1..) if cx.until_tomorrow > LAST_HOURS => format!("Streak {streak}"),
        (false, _) => format!("Ends in {}", time_to_go(cx.until_tomorrow)),
    };
    let latest = progress.sittings().next();
    let button = |rect, label, icon, action| Control::button(rect, label, Some(action)).icon(icon);
    let mut rows = area.rows(5, 7.0);
    let mut next_row = |columns| rows.next().unwrap_or_default().columns(columns, 7.0).collect::<Vec<_>>();
    let mut controls = Vec::new();

    let row = next_row(1 + usize::from(latest.is_some()));
    if let Some(sitting) = latest {
        controls.push(button(row[0], "Continue", Icon::SKIP, Route::resuming(sitting)).detail(sitting.name()));
    }
    let journey = match journey::stars(progress) {
        0 => "Start here".into(),
        _ => format!("Stage {} of {}", journey::frontier(progress) + 1, journey::stages().len()),
    };
    controls.push(button(row[row.len() - 1], "Journey", Icon::FLAG, Route::Journey).detail(journey));
    let row = next_row(2);
    let rating =
        progress.training.results.last().map_or("At your level".into(), |latest| format!("Rating {}", latest.rating));
    controls.push(button(row[0], "Play", Icon::PLAY, Route::Difficulty).detail("A fresh set"));
    controls.push(button(row[1], "Training", Icon::TARGET, Route::Training).detail(rating));
    let row = next_row(2);
    controls.push(button(row[0], "Daily set", Icon::CALENDAR, Route::order(Order::Daily(cx.today))).detail(daily));
    let solved = format!("{} solved in all", progress.wins() + progress.live_wins());
    controls.push(button(row[1], "Packs", Icon::GRID, Route::Packs).detail(solved));
    let row = next_row(3);
    controls.push(button(row[0], "Gem Swap", Icon::GEM, Route::GemsMenu(BoardChoice::Random)).tile());
    controls.push(button(row[1], "Sliding", Icon::TILES, Route::SlideMenu(BoardChoice::Random)).tile());
    controls.push(button(row[2], "Workshop", Icon::PENCIL, Route::Workshop).tile());
    let small = [
        ("How to play", Icon::BOOK, Route::lesson(Occasion::HowToPlay)),
        ("Unfinished", Icon::CLOCK, Route::Unfinished { is_giving_up: false }),
        ("Statistics", Icon::CHART, Route::Statistics),
        ("Options", Icon::SLIDERS, Route::Options),
    ];
    let places = next_row(small.len()).into_iter();
    controls.extend(places.zip(small).map(|(rect, (label, icon, action))| button(rect, label, icon, action).tile()));
    let quit = Control::button(cx.view.header().cut_left(76.0), "Quit", None);
    // A page cannot close its own tab.
    controls.extend(cfg!(not(target_arch = "wasm32")).then_some(quit));
    controls
}

fn draw_logo(scene: &mut Scene, mut rect: Rect, cx: &Context) {
    let style = Style::sized(if cx.view.wide { 86.0 } else { 66.0 }).outlined();
    scene.text("One last swap sets it all off", rect.cut_bottom(rect.h * 0.2), Style::BODY.color(theme::MUTED));
    let mut row = Rect::around(rect.center(), style.width("Chainfall"), rect.h);
    for (letter, number) in "Chainfall".split_inclusive(|_| true).zip([1, 7, 4, 2, 3].into_iter().cycle()) {
        let color = cx.options().palette.color(number).lighter(0.15);
        scene.lettering(letter, row.cut_left(style.width(letter)), style.color(color));
    }
}

impl Screen for Title {
    fn about(&self, _cx: &Context) -> About {
        let legends = const { &[Legend::arrows("Choose"), Legend::SELECT, Legend(&[Command::Paste], "Paste")] };
        About { legends, ..About::new("Chainfall", Scenery::DUSK) }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.demo = Demo::new(cx);
        self.menu = Menu::focused(controls(cx).iter().position(|control| control.label == self.chosen).unwrap_or(0));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let controls = controls(cx);
        match self.menu.input(&controls, input, cx) {
            Some(Some(route)) => {
                self.chosen.clone_from(&controls[self.menu.focus().unwrap_or(0)].label);
                cx.open(route);
            }
            Some(None) => cx.quit(),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = TitleLayout::new(cx);
        draw_logo(scene, layout.logo, cx);
        self.demo.draw(scene, layout.demo, cx);
        self.menu.draw(&controls(cx), scene, cx);
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.demo.is_moving(cx)
    }
}
