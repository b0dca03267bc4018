//! The loop: gather input, update the app, carry out its requests, paint its scene.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, window};

use super::Host;
use super::events::Events;
use super::painter::Painter;
use super::store::{Storage, Store};
use crate::app::{App, Input, Launch, Request, Time, View};
use crate::art::theme::Palette;
use crate::art::{Sprite, Stamp};
use crate::sound::Cue;

/// On X11, events that arrive during the last frame before a sleep are not drawn until one more comes. So the window
/// stays awake this many seconds after input, past the click that follows a move or the release that follows a press.
const LINGER: f64 = 0.6;
const SECONDS_IN_A_DAY: f64 = 86_400.0;

pub fn config() -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Chainfall".into(),
            window_width: 1120,
            window_height: 700,
            high_dpi: true,
            icon: Some(miniquad::conf::Icon { small: icon(16), medium: icon(32), big: icon(64) }),
            // A frame is drawn only after input, or when the one before asked for it.
            platform: miniquad::conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: "chainfall",
                ..Default::default()
            },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        ..Default::default()
    }
}

fn icon<const BYTES: usize>(side: u16) -> [u8; BYTES] {
    let heart = Stamp { sprite: Sprite::Block(1, Palette::Classic), width: side, height: side };
    heart.paint().take_demultiplied().try_into().expect("four bytes to a pixel")
}

fn view() -> View {
    let (width, height) = window::screen_size();
    View::new(width, height)
}

/// The wall clock can be set back, which must not rewind an animation or a timer.
fn advance(time: &mut Time, last_reading: &mut f64) {
    let reading = miniquad::date::now();
    time.now += (reading - std::mem::replace(last_reading, reading)).max(0.0);
    time.today = (reading / SECONDS_IN_A_DAY) as u32;
}

/// Runs until the player quits.
pub async fn play(launch: Launch, mut host: impl Host, storage: impl Storage) {
    let (mut time, mut clock) = (Time { now: 0.0, today: 0 }, miniquad::date::now());
    advance(&mut time, &mut clock);
    let mut store = Store::new(storage);
    let (progress, trouble) = store.load();
    let mut app = App::new(launch, progress, clock.to_bits(), time, view());
    let (mut events, mut painter) = (Events::new(), Painter::new());
    let mut inputs: Vec<Input> = trouble.into_iter().map(Input::Notice).collect();
    let (mut full_screen, mut last_input) = (false, 0.0);
    loop {
        // Answers to the last frame's requests come before the keys and taps that may count on them.
        inputs.extend(host.inputs());
        inputs.extend(events.take(view()));
        if app.is_waiting() && app.is_idle() && inputs.is_empty() {
            host.doze();
        }
        advance(&mut time, &mut clock);
        if !inputs.is_empty() {
            last_input = time.now;
        }
        for (id, report) in host.reports() {
            app.report(id, report);
        }
        let mut quit = false;
        for request in app.update(std::mem::take(&mut inputs), time, view()) {
            let Some(request) = host.intercept(request) else { continue };
            match request {
                Request::Sound(effect) => host.sound(Cue::Effect(effect)),
                Request::Record(change) => store.record(change),
                Request::Start(id, job) => host.start(id, job),
                Request::Cancel(id) => host.cancel(id),
                Request::Save { folder, title, ending, bytes } => {
                    inputs.push(store.save(folder, &title, ending, &bytes))
                }
                Request::List(folder) => inputs.push(store.list(folder)),
                Request::Open(folder, name) => inputs.push(store.open(folder, name)),
                Request::Add(folder) => inputs.push(store.invite(folder)),
                Request::Copy(text) => window::clipboard_set(&text),
                Request::Paste => inputs.push(Input::Pasted(window::clipboard_get().unwrap_or_default())),
                Request::Quit => quit = true,
            }
        }
        inputs.extend(store.flush().map(Input::Notice));
        if quit {
            return;
        }
        if full_screen != app.options().full_screen {
            full_screen = !full_screen;
            window::set_fullscreen(full_screen);
        }
        host.sound(Cue::mix(app.tune(), app.options()));
        let scene = app.draw();
        painter.paint(&scene);
        host.end_frame(&scene);
        if !app.is_idle() || app.is_waiting() || !inputs.is_empty() || time.now - last_input < LINGER {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
    }
}
