use std::fs;

use proptest::prelude::*;

use super::*;
use crate::engine::{Area, Goal, Kind, Position, Stack};
use crate::named::Named;
use crate::store::{Fault, mutants};

const ROWS: [&str; 3] = ["XX........", "X...XXXXXX", "XX.XXXXXXX"];
const DRAWING: &str = "queue: TIOLJ\nhold: S\nXX........\nX...XXXXXX\nXX.XXXXXXX\n";
/// The codes are by tetris-fumen 1.1.3. This one has `ROWS`.
const CODE: &str = "v115@HhB8HeA8CeH8AeG8JeAgH";
/// `ROWS` with `#Q=[S](T)IOL`. Then the T clears two rows, and the S is played from the hold.
const QUIZ: &str = "v115@HhB8HeA8CeH8AeG8JeFKYYAFLDmClcJSAVjrSAVG88?AYe88A5tKWCvhB3rBAAA";

#[track_caller]
fn drawing(text: &str) -> Drawing {
    parse(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}")).get(1).unwrap().drawing.clone()
}

#[track_caller]
fn refusal(text: &str) -> Refusal {
    match parse(text) {
        Err(Fault::Position(refusal)) => refusal,
        other => panic!("{text}: {other:?}"),
    }
}

fn picture(text: &str) -> Vec<String> {
    drawing(text).position.stack.picture()
}

/// An empty first page, and then others in runs of up to 64.
fn code_of_pages(pages: usize) -> String {
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let run =
        |run: &[()]| format!("vh{}{}", digits[run.len() - 1] as char, "AAA".repeat(run.len()));
    format!("v115@{}", vec![(); pages].chunks(64).map(run).collect::<String>())
}

#[test]
fn a_drawing_gives_its_stack_queue_and_hold() {
    let Drawing { area, position, seed } = drawing(DRAWING);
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
        ("XX..\r\n\r\nX....\r\nXXX.", Refusal::Ragged { line: 3, cells: 5, usual: 4 }),
        ("XX..\nX*..", Refusal::UnknownMark { line: 2, cell: 2, mark: '*' }),
        ("X.X", Refusal::Width { cells: 3 }),
        (&".".repeat(101), Refusal::Width { cells: 101 }),
        ("area: 6x20\nXX..", Refusal::OtherWidth { cells: 4, columns: 6 }),
        ("queue: TIX", bad(Field::Queue, "TIX")),
        ("hold: TI", bad(Field::Hold, "TI")),
        ("goal: 0 lines", bad(Field::Goal, "0 lines")),
        ("goal: 1 or 2 lines", bad(Field::Goal, "1 or 2 lines")),
        ("seed: -1", bad(Field::Seed, "-1")),
        ("qeue: TIO\nXX..", Refusal::Misspelt { line: 1, field: Field::Queue }),
        ("gaol: 2 lines\nXX..", Refusal::Misspelt { line: 1, field: Field::Goal }),
        ("hold S\nXX..", Refusal::Misspelt { line: 1, field: Field::Hold }),
        ("hold: S\nhold: Z", Refusal::Repeated { line: 2, field: Field::Hold }),
        (&format!("queue: {}", "T".repeat(1001)), Refusal::LongQueue),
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

    let on_full_rows = drawing(&format!("X.........\n{}", "XXXXXXXXXX\n".repeat(500)));
    assert_eq!(on_full_rows.start_position(1).unwrap().game().board().picture(), ["X........."]);
}

#[test]
fn a_code_is_found_in_a_link_or_a_sentence_and_across_lines() {
    let data = &QUIZ[5..];
    let wrapped = |width| {
        let lines: Vec<_> = data.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        format!("v115@{}", lines.join("\r\n  "))
    };
    let pastings = [
        format!("https://fumen.zui.jp/?{QUIZ}#english.js"),
        format!("https://harddrop.com/fumen/?m115@{data}"),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d=d115@{data}&lng=en"),
        format!("https://example.com/?d=v115%40{}&x=1", data.replace('?', "%3F")),
        format!("https://example.com/go?to=x%3Fv115%2540{}", data.replace('?', "%253F")),
        format!("Q&A: try {QUIZ} and tell me if it gives two PCs, OK?"),
        format!("[看这个]({QUIZ})，很有用"),
        format!("A title\n\n`{QUIZ}`\n"),
        format!("{QUIZ}\n{CODE}"),
        format!("{}\nThanks", wrapped(25)),
        wrapped(7),
    ];
    assert_eq!(parse(QUIZ).unwrap().count(), 3);
    for pasted in pastings {
        assert_eq!(parse(&pasted), parse(QUIZ), "{pasted}");
    }
}

#[test]
fn each_page_of_a_quiz_has_its_own_stack_queue_and_hold() {
    let pages = parse(QUIZ).unwrap();
    let page = |number| {
        let position = &pages.get(number).unwrap().drawing.position;
        (position.stack.picture().join("/"), Kind::letters(&position.queue), position.hold)
    };
    assert_eq!(page(1), (ROWS.join("/"), "TIOL".into(), Some(Kind::S)));
    assert_eq!(page(2), ("XX........".into(), "IOL".into(), Some(Kind::S)));
    assert_eq!(page(3), (".....SS.../XX..SS....".into(), "OL".into(), Some(Kind::I)));
    assert_eq!(pages.get(2).unwrap().comment, "#Q=[S](I)OL");
    assert_eq!(pages.get(4), Err(Refusal::NoSuchPage { page: 4, pages: 3 }));
}

#[test]
fn a_fumen_keeps_its_colours_and_a_quiz_ends_at_its_remark() {
    // `#Q=[]()t i o;then the rest`
    let code = "v115@bhwhglQpAtwwg0Q4A8BeI8AeAgWwAFLDmClcJSAVDE?HBEooRBFrYcEFb82DFbMLEl8scEoIpTASY91Dloo2AyYceE";
    assert_eq!(picture(code), ["ILOZTJSX.."]);
    assert_eq!(Kind::letters(&drawing(code).position.queue), "TIO");
}

#[test]
fn fields_go_with_a_code_as_with_rows() {
    assert_eq!(drawing(&format!("{CODE}\nqueue: TIOLJ\nhold: S")), drawing(DRAWING));
}

#[test]
fn a_code_that_cannot_be_read_says_why() {
    for (text, expected) in [
        ("v110@7eEfEbUeAAA", Refusal::OtherVersion { version: "110".into() }),
        ("v115@", Refusal::DamagedCode),
        (&CODE[..CODE.len() - 1], Refusal::DamagedCode),
        ("https://example.com/abc", Refusal::BareLink),
        (&code_of_pages(2001), Refusal::ManyPages { pages: 2001, most: 2000 }),
        (&code_of_pages(11_000), Refusal::LongCode { kibibytes: 32 }),
    ] {
        assert_eq!(refusal(text), expected);
    }
    assert_eq!(parse(&code_of_pages(2000)).unwrap().count(), 2000);
}

#[test]
fn a_file_is_decoded_by_its_mark_and_refused_by_its_size() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("position.txt");
    let read = |bytes: Vec<u8>| {
        fs::write(&path, bytes).unwrap();
        let read = Source::of(&path).read().map_err(|problem| problem.fault);
        assert_eq!(open(&path).err().map(|problem| problem.fault), read.clone().err());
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
    let hand = (prop::collection::vec(kind(), 0..9), prop::option::of(kind()));
    (4..=12, 18..=22, rows, hand, prop::option::of(goal), any::<Option<u64>>()).prop_map(
        |(columns, height, rows, (queue, hold), goal, seed)| {
            let rows =
                Vec::from_iter(rows.iter().map(|row| String::from_iter(&row[..columns as usize])));
            let stack = Stack::from_picture(&rows).unwrap();
            let position = Position { stack, queue, hold, goal, ..Position::default() };
            Drawing { area: Area::new(columns, height).unwrap(), position, seed }
        },
    )
}

proptest! {
    #[test]
    fn whatever_is_written_reads_back_the_same(written in any_drawing()) {
        prop_assert_eq!(drawing(&written.to_string()), written);
    }
}
