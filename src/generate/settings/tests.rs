use crate::generate::tests::{asked, custom, overrides};
use crate::generate::*;

#[test]
fn settings_that_cannot_work_say_why() {
    let error = |change: fn(&mut Settings)| custom(change).validate().unwrap_err().to_string();
    assert_eq!(error(|s| s.moves = Span::new(3, 2)), "moves 3-2 is a backward range: put the lower number first");
    assert_eq!(error(|s| s.moves = Span::new(3, 9)), "moves 3-9 is past the limit of 1-8");
    assert_eq!(error(|s| s.count = 0), "count 0 is past the limit of 1-100000");
    assert_eq!(
        error(|s| s.height = Span::new(1, 1)),
        "a chain of 4 needs at least 12 blocks, and a height of 1 holds 6"
    );
    assert_eq!(error(|s| s.chain = Span::new(1, 1)), "a generated chain of 1 holds at most 2 colours, not 3");
    assert!(error(|s| s.rating = Some(Span::new(1, 5))).starts_with("2-move puzzles of this size are rated 120-"));
}

#[test]
fn changing_the_shape_of_a_difficulty_lifts_its_rating() {
    let hard = Overrides { difficulty: Some(Difficulty::Hard), count: Some(9), ..Overrides::default() };
    assert_eq!(hard.settings(), Settings { count: 9, ..Difficulty::Hard.settings() });
    let flags = Overrides { moves: Some(Span::new(1, 1)), count: Some(2), ..Overrides::default() };
    let settings = flags.or(&hard).settings();
    assert_eq!((settings.rating, settings.count, settings.chain), (None, 2, Difficulty::Hard.settings().chain));
}

#[test]
fn settings_that_contradict_each_other_are_both_named() {
    for (fields, reason) in [
        ("blocks: 3-8, chain: 4", "a chain of 4 needs at least 12 blocks, and blocks 3-8 allows at most 8"),
        ("blocks: 20, height: 2", "blocks 20 needs at least 20 blocks, and height 2 allows at most 12"),
        ("colors: 1, chain: 2", "one colour with no stones clears in one step, never in 2"),
        ("technique: order, moves: 2", "the technique order takes at least 3 moves, not 2"),
        ("effort: 1-2, moves: 3", "effort counts moves, so with moves 3 it cannot be 1-2"),
        ("shape: flat, blocks: 7", "the shape flat has no outline that holds 7 blocks"),
        ("shape: [0, 0, 1, 1, 0, 0]", "a puzzle needs at least 3 blocks, and the shape 0,0,1,1,0,0 allows at most 2"),
    ] {
        assert_eq!(asked(fields).validate().unwrap_err().to_string(), reason);
    }
}

#[test]
fn a_printed_difficulty_gives_way_to_another_but_keeps_what_was_edited() {
    let printed = crate::formats::write_settings(&Difficulty::Hard.settings()).replace("count: 5", "count: 9");
    let file = crate::formats::read_settings(printed.as_bytes()).unwrap();
    let with = |difficulty| Overrides { difficulty, ..Overrides::default() }.or(&file).settings();
    assert_eq!(with(Some(Difficulty::Easy)), Settings { count: 9, ..Difficulty::Easy.settings() });
    assert_eq!(with(None), Settings { count: 9, ..Difficulty::Hard.settings() });
}

#[test]
fn every_stock_setting_is_written_and_read_back_whole() {
    for (&style, difficulty) in Style::ALL.iter().flat_map(|style| Difficulty::ALL.map(|d| (style, d))) {
        let settings = Settings { shape: Some(Shape::Flat), ..style.settings(difficulty) };
        let file = crate::formats::read_settings(crate::formats::write_settings(&settings).as_bytes()).unwrap();
        assert_eq!(Overrides::default().or(&file).settings(), settings);
        assert_eq!(Overrides::from(&style.settings(difficulty)).settings(), style.settings(difficulty));
    }
}

#[test]
fn each_rule_by_which_defaults_give_way_has_an_example() {
    for (rule, wish, expected) in [
        ("another size lifts the effort", "height: 8", "effort: None"),
        ("another rating lifts the effort", "rating: any", "effort: None"),
        ("any effort keeps the rating", "effort: any", "rating: \"450-1999\""),
        ("a classic with a shape keeps its ceiling", "style: classic, shape: flat", "effort: \"1-200\""),
        ("moves follow the effort", "effort: 1000-5000", "moves: \"4\""),
        ("moves follow the rating", "rating: 0-20", "moves: \"1\""),
        ("moves follow the technique", "technique: order", "moves: \"3\""),
        ("few blocks allow few moves", "blocks: 4, difficulty: hard", "moves: \"1-2\""),
        ("blocks follow the outline", "shape: [1, 2, 3, 3, 2, 1], stones: 1-2", "blocks: \"10-11\""),
        ("blocks follow the rating", "rating: 0-20", "blocks: \"3-6\""),
        ("blocks grow for the colours", "style: classic, colors: 6", "blocks: \"8-21\""),
        ("blocks grow for the chain", "style: classic, chain: 6", "blocks: \"8-21\""),
        ("blocks shrink to the room", "style: classic, height: 2", "blocks: \"8-11\""),
        ("the finish leaves room", "style: spectacle, blocks: 10", "finish: 5"),
        ("the chain follows the blocks", "blocks: 30", "chain: \"5-10\""),
        ("the chain fits the room", "height: 3", "chain: \"3-5\""),
        ("one colour has one step", "colors: 1", "chain: \"1\""),
        ("colours follow the chain", "chain: 1", "colors: \"2\""),
        ("one colour is not unique", "style: classic, colors: 1", "unique: false"),
        ("a small stack has no decoy", "difficulty: easy, blocks: 9", "decoy: false"),
        ("a pattern takes any chain", "style: spectacle, pattern: \"??.???\"", "chain: \"1-24\""),
    ] {
        let written = crate::formats::write_settings(&asked(wish));
        assert!(written.contains(&format!("  {expected},\n")), "{rule}: {:?}", asked(wish));
    }
}

#[test]
fn effort_rises_with_the_difficulty_in_every_style() {
    for &style in Style::ALL {
        let efforts = Difficulty::ALL.map(|difficulty| style.settings(difficulty).effort.unwrap());
        assert!(efforts.windows(2).all(|pair| pair[0].max < pair[1].min), "{style}");
        assert!(efforts.iter().all(|effort| effort.max <= 10 * effort.min), "{style}");
    }
}

#[test]
fn an_error_names_no_default() {
    let wishes = [
        ("colors", "5"),
        ("colors", "1"),
        ("shape", "[1, 1, 6, 1, 1, 0]"),
        ("shape", "pillars"),
        ("blocks", "7"),
        ("blocks", "40"),
        ("height", "2"),
        ("height", "12"),
        ("chain", "1"),
        ("chain", "9"),
        ("finish", "12"),
        ("technique", "order"),
        ("moves", "1"),
        ("pattern", "\".1?2../?????.\""),
    ];
    let mut errors = 0;
    for (index, (first, a)) in wishes.iter().enumerate() {
        for (second, b) in wishes[..index].iter().filter(|(name, _)| name != first) {
            for style in Style::ALL {
                let wish = format!("style: {style}, {first}: {a}, {second}: {b}");
                let Err(error) = asked(&wish).validate() else { continue };
                errors += 1;
                for name in ["colors", "height", "chain", "finish", "moves", "shape", " rated", "effort"] {
                    let is_blamed =
                        [" of ", " "].iter().any(|joint| error.to_string().contains(&format!("{name}{joint}")));
                    assert!(
                        !is_blamed || wish.contains(name) || name == "moves" && *first == "technique",
                        "{wish}: {error}"
                    );
                }
            }
        }
    }
    assert!(errors > 30);
}

#[test]
fn what_to_loosen_was_asked_for() {
    let stats = |proved, stage| Stats { proved, rejected: [(stage, 100)].into() };
    let wish = overrides("shape: flat, effort: 9-10, count: 7");
    assert_eq!(wish.to_loosen(&stats(0, Stage::Effort)), ["effort", "shape"]);
    assert_eq!(wish.to_loosen(&stats(2, Stage::Unique)), ["shape", "count"]);
}

#[test]
fn an_origin_from_before_presets_had_an_effort_still_has_none() {
    let pack = crate::formats::read(include_bytes!("../../../tests/samples/pack-v1.ron")).unwrap().pack;
    assert_eq!(pack.sets.iter().find_map(|set| set.origin.as_ref()).unwrap().settings.effort, None);
    let old = Settings { effort: None, ..Difficulty::Hard.settings() };
    assert_eq!(Overrides::from(&old).settings(), old);
}

#[test]
fn a_printed_effort_gives_way_to_moves_that_cannot_reach_it() {
    let printed = crate::formats::write_settings(&Difficulty::Easy.settings());
    let edited = printed.replace("moves: \"1-2\"", "moves: 4").replace("rating: \"40-449\"", "rating: None");
    let settings = Overrides::default().or(&crate::formats::read_settings(edited.as_bytes()).unwrap()).settings();
    assert_eq!((settings.moves, settings.effort), (Span::new(4, 4), None));
}

#[test]
fn a_pattern_reads_back_and_says_why_it_cannot_work() {
    assert_eq!(" ......\n.?#1..\n??2?.?\n".parse::<Pattern>().unwrap().to_string(), ".?#1../??2?.?");
    for (wish, reason) in [
        ("pattern: \"12?3?.\"", "the pattern needs 6 ? to give each colour three blocks, and has 2"),
        ("pattern: \"??.?..\", height: 3", "the pattern has a height of 1, not 3"),
        ("pattern: \"??.?..\", shape: flat", "the pattern does not have the shape flat"),
        ("pattern: \"??.?..\", blocks: 9", "blocks 9 needs at least 9 blocks, and the pattern allows at most 3"),
    ] {
        assert_eq!(asked(wish).validate().unwrap_err().to_string(), reason);
    }
}
