use proptest::prelude::*;

use super::format::DIGITS;
use super::{Sheet, encode, piece};
use crate::engine::testing::seeded;
use crate::engine::{Kind, Stack};
use crate::named::Named;
use crate::store::positions::Refusal;
use crate::store::positions::tests::{CODE, DRAWING, QUIZ, ROWS, drawing, picture, refusal};
use crate::store::source::parse;

/// An empty first page, and then others in runs of up to 64.
fn code_of_pages(pages: usize) -> String {
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let run =
        |run: &[()]| format!("vh{}{}", digits[run.len() - 1] as char, "AAA".repeat(run.len()));
    format!("v115@{}", vec![(); pages].chunks(64).map(run).collect::<String>())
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
        format!("Ann wrote:\n> {}\n\nThanks", wrapped(30).replace("\r\n  ", "\n> ")),
        wrapped(42).replace("\r\n  ", "\n>> "),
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
        let position = pages.get(number).unwrap().drawing.position;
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
        ("v105@7eEfEbUeAAA", Refusal::OtherVersion { version: "105".into() }),
        ("v115@", Refusal::DamagedCode),
        ("v115@vhGyOJTEJ", Refusal::DamagedCode),
        (&CODE[..CODE.len() - 1], Refusal::DamagedCode),
        ("https://example.com/abc", Refusal::BareLink),
        (&code_of_pages(100_001), Refusal::ManyPages { most: 100_000 }),
    ] {
        assert_eq!(refusal(text), expected);
    }
    assert_eq!(parse(&code_of_pages(100_000)).unwrap().count(), 100_000);
}

/// The lowest digit first.
fn number(value: usize, length: u32) -> String {
    (0..length).map(|place| char::from(DIGITS[value >> (6 * place) & 63])).collect()
}

/// One empty page with this comment, which is already escaped.
fn code_of_comment(escaped: &str) -> String {
    let value = |four: &[u8]| four.iter().rfold(0, |value, &c| value * 96 + usize::from(c - b' '));
    let characters: String =
        escaped.as_bytes().chunks(4).map(|four| number(value(four), 5)).collect();
    format!("v115@vhAAgW{}{characters}", number(escaped.len(), 2))
}

#[test]
fn play_starts_with_the_pages_piece_on_the_board_except_in_a_quiz() {
    let page = parse("v115@vhGyOJTEJm/IRQJVLJUNJvIJ").unwrap().get(7).unwrap();
    let cells = |stack: &Stack| stack.blocks().count();
    assert_eq!(cells(&page.drawing.position.stack), 24);
    assert_eq!(cells(&page.to_play().position.stack), 28);

    let quiz = parse(QUIZ).unwrap().get(1).unwrap();
    let piece = quiz.piece.unwrap();
    assert_eq!((piece.kind, piece.cells), (Kind::T, [(1, 1), (2, 0), (2, 1), (3, 1)]));
    assert_eq!(quiz.to_play(), quiz.drawing);
}

#[test]
fn a_code_behind_a_hash_gives_way() {
    for text in [
        format!("#{QUIZ}\n{CODE}"),
        format!("4\n  # old: {QUIZ}\n\n{CODE} # new\n#{QUIZ}"),
        format!("# {CODE}"),
    ] {
        assert_eq!(parse(&text), parse(CODE), "{text}");
    }
}

#[test]
fn a_message_around_a_code_is_not_taken_for_fields_but_a_slip_in_a_field_is_told() {
    for prose in [
        "Next: what do I do here?",
        "Next: it is lost",
        "next: DT",
        "Goal: get out of this",
        "Hold T",
        "Hold: on a moment",
    ] {
        assert_eq!(parse(&format!("{prose}\n{CODE}")), parse(CODE), "{prose}");
    }
    assert_eq!(parse(&format!("Next: {CODE}")), parse(CODE));
    assert_eq!(
        parse(&format!("Next: TIOLJ\nHold: S\n{CODE}")),
        parse(&format!("queue: tiolj\nhold: s\n{CODE}"))
    );
    for slip in ["queue: TIX", "qeue: TIO", "goal: 2 lnes", "Queue: TIX"] {
        assert!(parse(&format!("{slip}\n{CODE}")).is_err(), "{slip}");
    }
}

#[test]
fn a_last_run_that_is_too_long_and_the_older_version_are_read() {
    assert_eq!(picture("v115@HhB8HeA8CeH8AeG8KeAgH"), ROWS);
    // Its field is 21 rows high: 200 cells unchanged, 4 grey, and 16 unchanged.
    let runs = [8 * 220 + 199, 16 * 220 + 3, 8 * 220 + 15].map(|run| number(run, 2)).concat();
    assert_eq!(picture(&format!("v110@{runs}AAA")), ["XXXX......"]);
}

#[test]
fn half_a_surrogate_pair_costs_one_character() {
    let comment = |escaped| parse(&code_of_comment(escaped)).unwrap().get(1).unwrap().comment;
    assert_eq!(comment("%uD83D%uDE00%20caf%E9%20100%"), "😀 café 100%");
    assert_eq!(comment("cut%20%uD83D"), "cut \u{fffd}");
}

#[test]
fn the_longest_quiz_that_a_comment_holds_can_be_played() {
    let pieces = "TIOLJSZ".repeat(582);
    let read = drawing(&code_of_comment(&format!("%23Q%3D%5B%5D%28T%29{pieces}")));
    assert_eq!(read.position.queue.len(), 4075);
    assert!(read.position.suits(read.area));
}

#[test]
fn a_board_is_written_as_the_reference_writes_it() {
    let sheet = |stack| Sheet { stack, piece: None, locks: true, comment: None };
    assert_eq!(encode([sheet(Stack::from_picture(&ROWS).unwrap())]).unwrap(), CODE);
    assert_eq!(encode([sheet(Stack::default())]).unwrap(), "v115@vhAAgH");
    assert_eq!(encode([sheet(Stack::from_picture(&["X........."; 24]).unwrap())]), None);
}

#[test]
fn a_comment_that_is_too_long_is_cut_between_two_characters() {
    let comment = Some("😀".repeat(400));
    let code =
        encode([Sheet { stack: Stack::default(), piece: None, locks: true, comment }]).unwrap();
    assert_eq!(parse(&code).unwrap().get(1).unwrap().comment, "😀".repeat(4095 / 12));
}

fn any_sheet() -> impl Strategy<Value = Sheet> {
    let rows = prop_oneof![Just(Vec::new()), prop::collection::vec("[.ILOZTJSX]{10}", 0..=23)];
    let piece = (prop::sample::select(Kind::ALL), 0..4_usize, 2..8, 3..20)
        .prop_map(|(kind, rotation, x, y)| piece::placed(kind, rotation, (x, y)));
    let comment =
        prop_oneof![Just(String::new()), "\\PC{0,12}", "#Q=\\[[TI]?\\]\\([SZ]\\)[TIOLJSZ]{0,5}"];
    (rows, prop::option::weighted(0.3, piece), any::<bool>(), comment).prop_map(
        |(rows, piece, locks, comment)| Sheet {
            stack: Stack::from_picture(&rows).unwrap(),
            piece,
            locks,
            comment: Some(comment),
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_is_written_reads_back(sheets in prop::collection::vec((any_sheet(), 1..70_usize), 1..4)) {
        let sheets: Vec<_> = sheets.into_iter().flat_map(|(sheet, times)| vec![sheet; times]).collect();
        let pages = parse(&encode(sheets.clone()).unwrap()).unwrap();
        prop_assert_eq!(Vec::from_iter(pages.frames().unwrap().iter().map(|it| it.sheet())), sheets);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_field_is_read_whatever_prose_follows(
        cells in prop::collection::vec(0..9_usize, 240),
        prose in "( [a-z]{1,9}){0,6}",
    ) {
        let runs: String = cells.iter().map(|cell| number((cell + 8) * 240, 2)).collect();
        let marks = |row: &[usize]| row.iter().map(|&cell| char::from(b".ILOZTJSX"[cell])).collect::<String>();
        let rows: Vec<_> = cells[..230].chunks(10).map(marks).collect();
        let pages = parse(&format!("v115@{runs}AgH{prose}")).unwrap();
        prop_assert_eq!(pages.count(), 1);
        prop_assert_eq!(Some(pages.get(1).unwrap().drawing.position.stack), Stack::from_picture(&rows));
    }

    #[test]
    fn whatever_the_pieces_and_flags_every_page_can_be_drawn(
        actions in prop::collection::vec(0..8 * 7680_usize, 1..=64),
    ) {
        let digits: String = actions.iter().map(|&action| number(action, 3)).collect();
        let pages = parse(&format!("v115@vh{}{digits}", number(actions.len() - 1, 1))).unwrap();
        prop_assert_eq!(pages.count(), actions.len());
        for number in 1..=pages.count() {
            let played = pages.get(number).unwrap().to_play();
            prop_assert!(played.position.suits(played.area));
            prop_assert_eq!(drawing(&played.to_string()), played);
        }
    }
}
