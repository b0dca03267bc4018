//! Each stored version opens whole.

use chainfall::chain::Stack;
use chainfall::generate::Difficulty;
use chainfall::slide::Size;

use crate::app::model::{Face, GemRules, Mode, Progress, Sitting, SlideResult};
use crate::art::Drawing;
use crate::art::theme::Palette;

fn stack() -> Stack {
    "...1../..13../.1331./.22121".parse().unwrap()
}

fn open(text: &str) -> Progress {
    let progress = Progress::from_bytes(text.as_bytes()).unwrap();
    assert_eq!(Progress::from_bytes(progress.to_ron().as_bytes()).unwrap(), progress, "it is written whole too");
    progress
}

#[test]
fn version_1_opens_whole() {
    let progress = open(include_str!("../../../../../../tests/samples/progress-v1.ron"));
    let record = &progress.puzzles[&stack()];
    assert_eq!((record.win.as_ref().unwrap().len(), record.hints, record.stars), (2, 1, 1));
    assert_eq!((progress.options.music_volume, progress.options.palette), (3, Palette::ColorBlind));
    assert_eq!((progress.streak(20_002), progress.difficulty), (2, Some(Difficulty::Hard)));
    assert_eq!(progress.recent_clears, [[3, 3, 3, 3]]);
    let Sitting::Chain(sitting) = &progress.sittings[0].1 else { panic!("{:?}", progress.sittings) };
    assert_eq!((sitting.set.mode, sitting.set.puzzles[0].stack()), (Mode::Daily(20_001), stack()));
}

#[test]
fn version_1_keeps_the_records_of_gem_swap_and_sliding() {
    let progress = open(include_str!("../../../../../../tests/samples/progress-v1-classics.ron"));
    let rules = GemRules { mode: chainfall::gems::Mode::Timed, bombs: true };
    assert_eq!([None, Some(20_000)].map(|day| progress.gem_bests.get(rules, day)), [Some(2400), Some(900)]);
    let result = progress.slide_bests.get(Size::new(4, 3).unwrap(), Some(20_000));
    assert_eq!(result, Some(SlideResult { moves: 60, seconds: 75 }));
    assert!(progress.options.bombs && progress.options.numbers_on_pictures);
    assert_eq!((&progress.options.face, progress.puzzles[&stack()].stars), (&Face::Drawing(Drawing::Reef), 2));
}

#[test]
fn version_2_opens_whole() {
    let progress = open(include_str!("../../../../../../tests/samples/progress-v2.ron"));
    let [Sitting::Slide(slide), Sitting::Gems(gems), Sitting::Chain(chain), Sitting::Draft(draft)] =
        progress.sittings().collect::<Vec<_>>()[..]
    else {
        panic!("{:?}", progress.sittings);
    };
    assert_eq!((slide.positions().current().moves, gems.positions().current().score()), (1, 30));
    assert_eq!((chain.tries[&0].moves.len(), chain.tries[&0].played), (2, 1));
    assert_eq!((draft.history.all().len(), draft.draft().moves(), draft.name.as_str()), (2, 1, "Row"));
    assert_eq!(progress.shelf.packs[0].find(&draft.source.as_ref().unwrap().1), Some((0, 0)));
    assert_eq!(progress.options.bindings["Next"], ["J", "", "Pad West"]);
    assert_eq!(progress.shelf.removed[0].name(), "Far");
    assert_eq!((progress.training.rating(), progress.training.missed.len(), progress.kept[0].name()), (3, 1, "Mine"));
    assert_eq!((progress.puzzles[&stack()].undos, progress.tuning.unwrap().asked.count), (1, Some(6)));
}
