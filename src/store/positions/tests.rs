use std::fs;

use proptest::prelude::*;

use super::*;
use crate::engine::{Area, Ending, Game, Goal, Kind, Move, Position, Stack, Turning};
use crate::named::Named;
use crate::store::source::{Opened, Source, parse};
use crate::store::{Fault, mutants};

pub(super) const ROWS: [&str; 3] = ["XX........", "X...XXXXXX", "XX.XXXXXXX"];
pub(super) const DRAWING: &str = "queue: TIOLJ\nhold: S\nXX........\nX...XXXXXX\nXX.XXXXXXX\n";
/// The codes are by tetris-fumen 1.1.3. This one has `ROWS`.
pub(super) const CODE: &str = "v115@HhB8HeA8CeH8AeG8JeAgH";
/// `ROWS` with `#Q=[S](T)IOL`. Then the T clears two rows, and the S is played from the hold.
pub(super) const QUIZ: &str =
    "v115@HhB8HeA8CeH8AeG8JeFKYYAFLDmClcJSAVjrSAVG88?AYe88A5tKWCvhB3rBAAA";

#[track_caller]
pub(super) fn drawing(text: &str) -> Drawing {
    parse(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}")).get(1).unwrap().drawing
}

#[track_caller]
pub(super) fn refusal(text: &str) -> Refusal {
    match parse(text) {
        Err(Fault::Position(refusal)) => refusal,
        other => panic!("{text}: {other:?}"),
    }
}

pub(super) fn picture(text: &str) -> Vec<String> {
    drawing(text).position.stack.picture()
}

#[test]
fn a_drawing_gives_its_stack_queue_and_hold() {
    let Drawing { area, position, seed, .. } = drawing(DRAWING);
    assert_eq!(position.stack.picture(), ROWS);
    assert_eq!((Kind::letters(&position.queue).as_str(), position.hold), ("TIOLJ", Some(Kind::S)));
    assert_eq!((area, position.goal, seed), (Area::STANDARD, None, None));
}

#[test]
fn a_drawing_reads_the_same_however_it_is_typed() {
    let spaced = ROWS.map(|row| row.replace("", " ")).join("\n");
    let typings = [
        DRAWING.replace('\n', "\r\n"),
        DRAWING.replace('\n', "\r"),
        DRAWING.replace('\n', " \n\n\t  "),
        DRAWING.to_lowercase(),
        DRAWING.to_uppercase(),
        DRAWING.replace('X', "#").replace('.', "_"),
        DRAWING.replace('X', "G"),
        DRAWING.replace('X', "Ｘ").replace('.', "。").replace(": ", "：\u{3000}"),
        DRAWING.replace("...", "…"),
        DRAWING.replace("TIOLJ", "T, I，O、L J"),
        format!("\u{feff}```text\n{DRAWING}```"),
        DRAWING.replace('\n', "\n> > "),
        format!("# {CODE}\n{DRAWING}# under it\n#XXXX______\n################"),
        DRAWING.replace("X...XXXXXX", "# XXXXXXXX..\nX...XXXXXX"),
        format!("{spaced}\nHold = s\nNext: tiolj"),
        "queue: TIOLJ\nhold: S\n|..........|\n|XX........|\n|X...XXXXXX|\n|XX.XXXXXXX|".into(),
    ];
    for typed in typings {
        assert_eq!(parse(&typed), parse(DRAWING), "{typed}");
    }
}

#[test]
fn a_title_is_passed_over_even_if_it_is_made_of_marks() {
    let titles = [
        "T-spin double",
        "B2B: keep it going",
        "TSS",
        "LIST",
        "Slot",
        "Zoologists",
        "ZOOLOGISTS",
        "Slot tests",
        "### TSS",
        "tki.txt",
        "Hold it",
        "Opener: LST",
        "第一题",
        "StartPosition 1\n==========",
        "by tom123@example.com, https://example.com/",
    ];
    for title in titles {
        assert_eq!(parse(&format!("{title}\n{DRAWING}")), parse(DRAWING), "{title}");
    }
    assert_eq!(picture("LIST\nXX.XXXXXXX"), ["XX.XXXXXXX"]);
}

#[test]
fn a_slip_in_the_top_row_does_not_make_it_a_title() {
    let with_top = |top: &str| refusal(&format!("Title\n{top}\n{}", ROWS.join("\n")));
    for (top, cell, mark) in [
        ("XX?.......", 3, '?'),
        ("##?.######", 3, '?'),
        ("IIIIQOOLLL", 5, 'Q'),
        ("XX XXXXXXX", 3, ' '),
        ("----XX----", 1, '-'),
        ("XX........ here", 11, ' '),
    ] {
        assert_eq!(with_top(top), Refusal::UnknownMark { line: 2, cell, mark });
    }
    for top in ["XX", "XX.......", "IIIIOO.LLLJ"] {
        assert_eq!(with_top(top), Refusal::Ragged { line: 2, cells: top.len(), usual: 10 });
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let bad = |field, found: &str| Refusal::BadValue { line: 1, field, found: found.into() };
    for (text, expected) in [
        ("", Refusal::NoPosition),
        ("Dear diary", Refusal::NoPosition),
        ("||", Refusal::NoPosition),
        ("XX..\r\n\r\nX....\r\nXXX.", Refusal::Ragged { line: 3, cells: 5, usual: 4 }),
        ("XX..\nX*..", Refusal::UnknownMark { line: 2, cell: 2, mark: '*' }),
        ("X.X", Refusal::Width { cells: 3 }),
        (&".".repeat(101), Refusal::Width { cells: 101 }),
        ("area: 6x20\nXX..", Refusal::OtherWidth { cells: 4, columns: 6 }),
        ("queue: TIX", bad(Field::Queue, "TIX")),
        ("hold: TI", bad(Field::Hold, "TI")),
        ("goal: 0 lines", bad(Field::Goal, "0 lines")),
        ("goal: 1 or 2 lines", bad(Field::Goal, "1 or 2 lines")),
        ("streak: lots", bad(Field::Streak, "lots")),
        ("incoming: 4 0", bad(Field::Incoming, "4 0")),
        (r#"{"format":"skyblue-record"}"#, Refusal::OtherJson),
        ("seed: -1", bad(Field::Seed, "-1")),
        ("qeue: TIO\nXX..", Refusal::Misspelt { line: 1, field: Field::Queue }),
        ("gaol: 2 lines\nXX..", Refusal::Misspelt { line: 1, field: Field::Goal }),
        ("hold S\nXX..", Refusal::Misspelt { line: 1, field: Field::Hold }),
        ("hold: S\nhold: Z", Refusal::Repeated { line: 2, field: Field::Hold }),
        (&format!("queue: {}", "T".repeat(5001)), Refusal::LongQueue),
    ] {
        assert_eq!(refusal(text), expected, "{text}");
    }
}

#[test]
fn a_drawing_can_set_a_goal_a_seed_and_an_area() {
    for (words, goal) in [
        ("4 lines", Goal::Lines(4)),
        ("Clear 1 line", Goal::Lines(1)),
        ("2 T-spin lines", Goal::SpinLines(2)),
        ("combo 3", Goal::Combo(3)),
        ("garbage", Goal::Garbage),
        ("Perfect Clear", Goal::PerfectClear),
    ] {
        assert_eq!(drawing(&format!("goal: {words}")).position.goal, Some(goal));
    }
    assert_eq!(drawing("seed: 7").seed, Some(7));
    assert_eq!(drawing("....").area, Area::new(4, 20).unwrap());
    assert_eq!(drawing("area: 6 × 30\nXX....").area, Area::new(6, 30).unwrap());
}

#[test]
fn any_height_is_read_but_only_what_leaves_room_is_played() {
    let check = |row: &str, height| drawing(&format!("{row}\n").repeat(height)).check();
    assert_eq!(picture(&"X.........\n".repeat(500)).len(), 500);
    assert_eq!(check("XXX....XXX", 22), Ok(()));
    assert_eq!(check("XXX....XXX", 23), Err(Refusal::TooHigh { height: 23, rows: 20 }));
    assert_eq!(check("XXXXXXXXX.", 20), Ok(()));
    assert_eq!(check("XXXXXXXXX.", 22), Err(Refusal::NoRoom));
    let arcade = format!("rules: {{\"base\": \"arcade\"}}\n{}", "XXX....XXX\n".repeat(18));
    assert_eq!(drawing(&arcade).check(), Ok(()));

    let on_full_rows = drawing(&format!("X.........\n{}", "XXXXXXXXXX\n".repeat(500)));
    assert_eq!(on_full_rows.start_position(1).unwrap().game().board().picture(), ["X........."]);
}

#[test]
fn a_file_is_decoded_by_its_mark_and_refused_by_its_size() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("position.txt");
    let read = |bytes: Vec<u8>| {
        fs::write(&path, bytes).unwrap();
        let read = Source::of(&path).read().map_err(|problem| problem.fault);
        assert_eq!(Source::of(&path).open().err().map(|problem| problem.fault), read.clone().err());
        read
    };
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16(&format!("\u{feff}{DRAWING}"))), parse(DRAWING));
    assert!(matches!(read(utf16(DRAWING)), Err(Fault::NotUtf8(_))));
    assert_eq!(read([b"Caf\xe9\n", DRAWING.as_bytes()].concat()), parse(DRAWING));
    assert_eq!(read(vec![b'\n'; (1 << 20) + 1]), Err(Fault::TooLarge { mebibytes: 1 }));
}

#[test]
fn whatever_is_read_from_a_damaged_text_reads_back_the_same() {
    for original in [DRAWING, QUIZ] {
        for mutant in mutants::of(original.as_bytes()).take(1000) {
            if let Ok(pages) = parse(&String::from_utf8_lossy(&mutant)) {
                let read = &pages.get(1).unwrap().drawing;
                assert_eq!(&drawing(&read.to_string()), read);
            }
        }
    }
}

#[test]
fn a_row_that_starts_with_a_grey_hash_is_a_row() {
    assert_eq!(picture("#.........\nXX.XXXXXXX"), ["X.........", "XX.XXXXXXX"]);
    let too_wide = refusal("##.........\n.###.#####\n.####.####");
    assert_eq!(too_wide, Refusal::Ragged { line: 1, cells: 11, usual: 10 });
}

#[test]
fn a_puzzle_file_is_a_position() {
    let sample = include_str!("../../../tests/formats/puzzle-1.json");
    let content: serde_json::Value = serde_json::from_str(sample).unwrap();
    assert_eq!(serde_json::json!(picture(sample)), content["rows"]);
    let damaged = parse(&sample.replace("\"queue\": \"", "\"queue\": \"?"));
    assert_eq!(damaged, Err(Fault::BadContent { key: Some("queue".into()) }));
}

fn any_drawing() -> impl Strategy<Value = Drawing> {
    let kind = || prop::sample::select(Kind::ALL);
    let goal = prop_oneof![
        GOAL_COUNTS.prop_map(Goal::Lines),
        GOAL_COUNTS.prop_map(Goal::SpinLines),
        GOAL_COUNTS.prop_map(Goal::Combo),
        Just(Goal::Garbage),
        Just(Goal::PerfectClear),
    ];
    let mark = prop::sample::select(Vec::from_iter(".XIOTJLSZ".chars()));
    let rows = prop::collection::vec(prop::collection::vec(mark, 12), 0..5);
    let carried = (0..4_u16, any::<bool>(), prop::collection::vec(1..9_u32, 0..3));
    let hand = (prop::collection::vec(kind(), 0..9), prop::option::of(kind()), carried);
    (4..=12, 18..=22, rows, hand, prop::option::of(goal), any::<Option<u64>>()).prop_map(
        |(columns, height, rows, (queue, hold, (streak, back_to_back, incoming)), goal, seed)| {
            let rows =
                Vec::from_iter(rows.iter().map(|row| String::from_iter(&row[..columns as usize])));
            let stack = Stack::from_picture(&rows).unwrap();
            let position = Position {
                stack,
                queue,
                hold,
                goal,
                streak,
                back_to_back,
                incoming,
                ..Position::default()
            };
            Drawing {
                area: Area::new(columns, height).unwrap(),
                position,
                seed,
                ..Drawing::default()
            }
        },
    )
}

proptest! {
 #![proptest_config(crate::engine::testing::seeded(256))]
    #[test]
    fn whatever_is_written_reads_back_the_same(written in any_drawing()) {
        prop_assert_eq!(drawing(&written.to_string()), written);
    }
}

#[test]
fn a_queue_beside_a_code_is_read_however_it_is_typed_but_a_sentence_is_not() {
    let clean = parse(&format!("queue: TIO\n{CODE}"));
    for line in ["next: tio", "pieces: tio", "Queue: t i o", "Next = T, I, O"] {
        assert_eq!(parse(&format!("{line}\n{CODE}")), clean, "{line}");
    }
    assert!(parse(&format!("Next: T, I, O, X\n{CODE}")).is_err());
    for line in ["Next: your turn", "next: it is lost", "solo", "....", "Streak: broken"] {
        assert_eq!(parse(&format!("# setup {CODE}\n{line}")), parse(CODE), "{line}");
    }
}

#[test]
fn a_row_of_hashes_that_is_too_long_is_not_taken_to_be_switched_off() {
    let ragged = Refusal::Ragged { line: 1, cells: 11, usual: 10 };
    assert_eq!(parse("#########.#\nXXXXXXXXX."), Err(ragged.into()));
}

#[test]
fn a_queue_may_be_a_pattern_and_a_list_in_brackets_is_none() {
    for (typed, read) in
        [("t[sz]*P4", "T,[SZ],*p4"), ("＊！", "*p7"), ("[T, I, O]", "TIO"), ("[T]IO", "TIO")]
    {
        let drawing = drawing(&format!("queue: {typed}\nXX........"));
        assert_eq!(drawing.queue_as_typed(), read);
        assert_eq!(self::drawing(&drawing.to_string()), drawing);
    }
    assert!(matches!(refusal("queue: *p8"), Refusal::BadValue { field: Field::Queue, .. }));
    assert_eq!(refusal(&format!("queue: {}", "*!".repeat(715))), Refusal::LongQueue);
}

#[test]
fn a_drawing_keeps_its_rules_and_is_not_taken_for_a_rules_file() {
    for rules in ["Console", r#"{"base": "marathon", "name": "Mine", "hold": "off"}"#] {
        let read = drawing(&format!("rules: {rules}\n{DRAWING}"));
        assert_ne!(read.rules, PlayedBy::default());
        for text in [read.to_string(), Shared::of_drawing(&read).to_string()] {
            let Ok(Opened::Position(pages)) = Source::Text(text).open() else { panic!("{rules}") };
            assert_eq!(pages.get(1).unwrap().drawing, read);
        }
    }
    assert_eq!(drawing(&format!("Rules: no holding\n{DRAWING}")), drawing(DRAWING));
}

#[test]
fn a_fumen_with_other_pieces_beside_it_is_shared_as_it_is_played_and_drilled() {
    let start = |text: &str| parse(text).unwrap().get(1).unwrap().to_play();
    for code in [CODE, QUIZ, "v115@vhGyOJTEJm/IRQJVLJUNJvIJ"] {
        let text = format!("queue: ZZO\n{code}");
        let pages = parse(&text).unwrap();
        let shared = Shared::of_pages(&pages, 1..=pages.count()).unwrap().to_string();
        assert_eq!(start(&shared), start(&text), "{code}");
        let outlines = |pages: Pages| pages.drill(1).map(|drill| drill.position.guide);
        assert_eq!(outlines(parse(&shared).unwrap()), outlines(pages), "{code}");
    }
}

#[test]
fn a_combo_and_a_perfect_clear_can_be_reached_under_any_rules() {
    for turning in Turning::ALL {
        for goal in ["combo 1", "perfect clear"] {
            let rows = "XXXX..XXXX\n".repeat(4);
            let text = format!("rules: {}\ngoal: {goal}\nqueue: OO\n{rows}", turning.name());
            let Drawing { area, position, rules, .. } = drawing(&text);
            let setup = rules.setup(area, position.goal.as_ref(), 1).unwrap();
            let mut game = Game::at_position(setup, position);
            for _ in 0..2 {
                game.skip_entry_delay();
                while game.piece().unwrap().sorted_cells()[0].0 < 4 {
                    game.play(Move::Right).unwrap();
                }
                game.play(Move::HardDrop).unwrap();
            }
            assert_eq!(game.ending(), Some(Ending::Won), "{text}");
        }
    }
}
