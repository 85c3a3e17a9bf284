use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::engine::testing::{any_moves, any_setup, ms, seeded, setup};
use crate::engine::{Match, Mode, Move, Seat, SeatMove, Setup};
use crate::store::{Damage, Fault, mutants};

pub fn header(setup: Setup) -> Header {
    Header::new(setup, SeedSource::Random, Origin::Player, "小蓝")
}

pub fn recorded(setup: Setup, moves: &[(u64, Move)]) -> (Vec<u8>, Match) {
    let mut recorder = Recorder::new(header(setup));
    for &(wait, action) in moves {
        wait_and_play(&mut recorder, wait, action);
    }
    recorder.checkpoint();
    (recorder.take_lines(), recorder.state().clone())
}

/// In a match, a move after an odd wait is the second seat's.
fn wait_and_play(recorder: &mut Recorder, wait: u64, action: Move) {
    recorder.advance_to(recorder.state().clock() + ms(wait));
    let is_second = !recorder.state().is_solo() && wait % 2 == 1;
    recorder.play(SeatMove { seat: if is_second { Seat::SECOND } else { Seat::FIRST }, action });
}

/// A header and four lines, one for each piece.
fn sample_of(mode: Mode) -> (String, Match) {
    let piece =
        [(130, Move::Left), (7, Move::Clockwise), (90, Move::Clockwise), (400, Move::HardDrop)];
    let (bytes, game) = recorded(setup(mode, 2, 10, 20).with_handicap(&[2, 1]), &piece.repeat(4));
    (String::from_utf8(bytes).unwrap(), game)
}

fn sample() -> (String, Match) {
    sample_of(Mode::Classic)
}

/// One in each version of the format.
fn samples() -> [(String, Match); 2] {
    [Mode::Classic, Mode::TwoPlayers].map(sample_of)
}

fn load(text: impl Into<Vec<u8>>) -> LoadedRecord {
    LoadedRecord::of(text.into()).unwrap()
}

/// Drops one more piece in the record, and returns where it was written.
fn play_on(path: &std::path::Path) -> std::path::PathBuf {
    let (loaded, file) = RecordFile::reopen(path).unwrap();
    let mut recorder = Recorder::after(loaded);
    let mut file = file.unwrap();
    wait_and_play(&mut recorder, 10, Move::HardDrop);
    file.push(&recorder.take_lines());
    file.save(Check::Quick).unwrap();
    file.path().to_owned()
}

fn stored(bytes: &[u8]) -> (TempDir, std::path::PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games/game.jsonl");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn saving_and_loading_after_every_move_changes_nothing(setup in any_setup(), moves in any_moves(80)) {
        let mut recorder = Recorder::new(header(setup));
        let mut text = Vec::new();
        for &(wait, action) in &moves {
            wait_and_play(&mut recorder, wait, action);
            recorder.checkpoint();
            text.extend(recorder.take_lines());
            let loaded = load(text.clone());
            prop_assert_eq!((&loaded.flaw, &loaded.state), (&None, recorder.state()));
            recorder = Recorder::after(loaded);
        }
        let (_, uninterrupted) = recorded(setup, &moves);
        prop_assert_eq!(recorder.state(), &uninterrupted);
    }

    #[test]
    fn every_truncation_opens_as_its_longest_valid_beginning(setup in any_setup(), moves in any_moves(30)) {
        let (text, _) = recorded(setup, &moves);
        let line_ends: Vec<_> = (0..text.len()).filter(|&at| text[at] == b'\n').collect();
        for cut in line_ends[0]..text.len() {
            let whole = *line_ends.iter().rfind(|&&end| end <= cut).unwrap();
            let expected = load(&text[..whole]).record;
            for zeros in [0, 300] {
                let opened = load([&text[..cut], &vec![0; zeros]].concat());
                prop_assert_eq!(&opened.record, &expected);
                prop_assert_eq!(matches!(opened.flaw, Some(Fault::Torn { .. })), cut > whole + 1);
            }
        }
    }
}

#[test]
fn play_goes_on_in_the_same_file_after_any_cut() {
    for (text, _) in samples() {
        for cut in text.find('\n').unwrap()..=text.len() {
            // Every other cut is followed by zeros, as after a power cut.
            let zeros = vec![0; cut % 2 * 512];
            let (_folder, path) = stored(&[&text.as_bytes()[..cut], &zeros].concat());
            let before = read(&path).unwrap().summary().pieces;
            assert_eq!(play_on(&path), path);
            let after = read(&path).unwrap();
            assert_eq!((after.summary().pieces, after.flaw), (before + 1, None), "cut at {cut}");
        }
    }
}

#[test]
fn damage_is_named_by_its_line_and_play_goes_on_in_a_new_file() {
    for (text, _) in samples() {
        for (from, to, damage) in [
            ("\"moves\"", "\"mov", Damage::Garbled),
            ("90C", "90?", Damage::Garbled),
            ("90C", "9000C", Damage::Impossible),
            ("130L", "130R", Damage::Mismatch),
        ] {
            let mut lines: Vec<_> = text.lines().map(String::from).collect();
            lines[3] = lines[3].replace(from, to);
            let damaged = lines.join("\n");
            let (_folder, path) = stored(damaged.as_bytes());
            assert_eq!(
                read(&path).unwrap().flaw,
                Some(Fault::Damaged { line: 4, damage, pieces: 2 })
            );
            let copy = read(&play_on(&path)).unwrap();
            assert_eq!((copy.summary().pieces, copy.flaw), (3, None));
            assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        }
    }
}

#[test]
fn a_long_record_is_read_up_to_its_first_flaw_wherever_that_is() {
    let moves = [(10, Move::HardDrop), (10, Move::Undo)].repeat(5000);
    let (bytes, game) = recorded(Setup::new(Mode::Practice, 1), &moves);
    let text = String::from_utf8(bytes).unwrap();
    let whole = load(text.clone());
    assert_eq!((whole.state, whole.flaw), (game, None));
    assert_eq!(load(&text[..text.len() - 9]).flaw, Some(Fault::Torn { line: 10_001 }));
    for line in [2, 1025, 1026, 3000, 10_000] {
        let mut lines: Vec<_> = text.lines().collect();
        lines[line - 1] = "garbled";
        let loaded = load(lines.join("\n"));
        let flaw = Fault::Damaged { line, damage: Damage::Garbled, pieces: line as u32 % 2 };
        assert_eq!((loaded.record.moves.len(), loaded.flaw), (line - 2, Some(flaw)));
    }
}

#[test]
fn a_record_reads_the_same_after_mail_or_an_editor_and_can_be_played_on() {
    for (text, game) in samples() {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let edits = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            format!("\n{}", text.replace('\n', " \n\n")),
            text.replace('\n', "\r"),
            text.trim_end().to_owned(),
        ];
        for bytes in edits.map(String::into_bytes).into_iter().chain([utf16]) {
            let (_folder, path) = stored(&bytes);
            let opened = read(&path).unwrap();
            assert_eq!(
                (&opened.state, opened.flaw, &*opened.record.header.player),
                (&game, None, "小蓝")
            );
            assert_eq!(read(&play_on(&path)).unwrap().summary().pieces, 5);
        }
    }
}

#[test]
fn what_cannot_be_a_record_is_refused_for_its_own_reason() {
    let (text, _) = sample();
    let fault = |text: String| LoadedRecord::of(text.into()).unwrap_err();
    assert_eq!(fault(String::new()), Fault::NotARecord);
    assert_eq!(fault(r#"{"version": 1}"#.into()), Fault::NotARecord);
    assert_eq!(fault(text.replace("\"version\":4", "\"version\":5")), Fault::Newer);
    let misspelled = sample_of(Mode::Sprint).0.replace("modern", "modern.");
    assert_eq!(fault(misspelled), Fault::bad_header("rules"));
    assert_eq!(fault(text.replace("\"revision\":1", "\"revision\":2")), Fault::Newer);
    assert!(matches!(fault(text.replace("\"level\":2", "\"level\":7")), Fault::BadHeader { .. }));
    assert_eq!(fault(text + &"x".repeat((1 << 20) + 1)), Fault::LongLine { line: 6 });

    let (_folder, path) = stored(b"");
    fs::File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_eq!(read(&path).unwrap_err().fault, Fault::TooLarge { mebibytes: 64 });
}

#[test]
fn a_mutated_record_is_refused_or_read_as_far_as_it_is_valid() {
    for (text, _) in samples() {
        let mut read = 0;
        for mutant in mutants::of(text.as_bytes()).take(10_000) {
            if let Ok(opened) = LoadedRecord::of(mutant) {
                let again = load(opened.valid_bytes);
                assert_eq!((again.state, again.flaw), (opened.state, None));
                read += 1;
            }
        }
        assert!(read > 1000);
    }
}

#[test]
fn a_move_of_any_seat_of_any_mode_is_read_back_with_its_seat() {
    for &mode in <Mode as crate::named::Named>::ALL {
        for seat in Match::new(Setup::new(mode, 1)).seats() {
            let made = SeatMove { seat, action: Move::HardDrop };
            let mut word = String::new();
            line::push_move(&mut word, ms(5), made, mode.seats() > 1);
            assert_eq!(line::parse_move(&word), Some((ms(5), made)), "{mode:?}");
        }
    }
}

#[test]
fn a_take_over_of_a_chain_of_undos_is_hardly_larger_than_its_moves() {
    let chain = [[(0, Move::HardDrop)].to_vec(), [(0, Move::Undo), (0, Move::Redo)].repeat(2000)];
    let (bytes, state) = recorded(Setup::new(Mode::Practice, 1), &chain.concat());
    let record = load(bytes).record;
    let copy = Recorder::copying(record.header.clone(), &record, record.end).take_lines();
    assert!(copy.len() < 4000 * "0U ".len() * 11 / 10);
    assert_eq!(load(copy).state, state);
}

#[test]
fn a_record_never_grows_beyond_what_can_be_read() {
    let (_folder, path) = stored(sample().0.as_bytes());
    let mut file = RecordFile::reopen(&path).unwrap().1.unwrap();
    file.push((" ".repeat((1 << 20) - 1) + "\n").repeat(65).as_bytes());
    file.save(Check::Quick).unwrap();
    assert!(file.is_full() && read(&path).unwrap().summary().pieces == 4);
}

#[test]
fn a_name_in_another_encoding_is_left_out_and_told() {
    for (text, game) in samples() {
        let (before, after) = text.split_once(r"\u5c0f\u84dd").unwrap();
        let loaded = load([before.as_bytes(), b"\xd0\xa1\xc0\xb6", after.as_bytes()].concat());
        assert_eq!(loaded.damage("x".as_ref()).unwrap().fault, Fault::BadBytes);
        assert_eq!((loaded.state, &*loaded.record.header.player), (game, ""));
    }
}

#[test]
fn a_move_of_a_seat_that_the_game_does_not_have_is_damage() {
    let flaw = |text: String| load(text).flaw.unwrap();
    let at_line_2 = |damage| Fault::Damaged { line: 2, damage, pieces: 0 };
    assert_eq!(flaw(sample().0.replace("130L", "1:130L")), at_line_2(Damage::Impossible));
    let (text, _) = sample_of(Mode::TwoPlayers);
    assert_eq!(flaw(text.replace("1:7C", "2:7C")), at_line_2(Damage::Impossible));
    assert_eq!(flaw(text.replace("1:7C", "6:7C")), at_line_2(Damage::Garbled));
    assert_eq!(flaw(text.replace("1:7C", "1:7L")), at_line_2(Damage::Mismatch));
    let too_high = LoadedRecord::of(text.replace("[2,1]", "[2,99]").into());
    assert_eq!(too_high.unwrap_err(), Fault::bad_header("handicap"));
}

#[test]
fn a_new_game_has_the_newest_version_and_the_newest_revision_of_its_rules() {
    for &mode in <Mode as crate::named::Named>::ALL {
        let line = header(Setup::new(mode, 1)).to_line();
        let expected = match mode {
            Mode::Classic | Mode::Endless => r#""version":4,"rules":"classic","revision":1"#,
            Mode::Retro => r#""version":4,"rules":"retro","revision":1"#,
            Mode::Console => r#""version":4,"rules":"console","revision":1"#,
            Mode::Arcade => r#""version":4,"rules":"arcade","revision":1"#,
            _ => r#""version":4,"rules":"modern","revision":3"#,
        };
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn an_unfinished_game_goes_on_under_its_own_revision() {
    let (bytes, _) = recorded(Setup::new(Mode::Marathon, 1), &[(10, Move::HardDrop)]);
    let text = String::from_utf8(bytes).unwrap();
    for (revision, turns) in [(1, false), (2, true)] {
        let loaded = load(text.replace("\"revision\":3", &format!("\"revision\":{revision}")));
        let record = loaded.record.clone();
        let copy =
            Recorder::copying(record.header.taken_over_by("", Seat::FIRST), &record, record.end);
        for mut recorder in [Recorder::after(loaded), copy] {
            let half_turn = SeatMove { seat: Seat::FIRST, action: Move::HalfTurn };
            assert_eq!(recorder.play(half_turn).is_some(), turns);
        }
    }
}

#[test]
fn a_record_that_is_only_looked_at_keeps_enough_undo_for_its_own_moves() {
    let setup = Setup::new(Mode::Practice, 1).with_area(crate::engine::Area::new(10, 100).unwrap());
    let mut recorder = Recorder::new(header(setup));
    for (action, times) in
        [(Move::HardDrop, 45), (Move::Undo, 20), (Move::Redo, 15), (Move::Undo, 3)]
    {
        for _ in 0..times {
            recorder.play(SeatMove { seat: Seat::FIRST, action });
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, recorder.take_lines()).unwrap();
    let looked_at = read_to_look(file.path()).unwrap();
    assert_eq!((&looked_at.flaw, looked_at.summary().pieces), (&None, 37));
    assert_eq!(looked_at.state.checksum(), recorder.state().checksum());
    assert_ne!(&looked_at.state, recorder.state());
}
