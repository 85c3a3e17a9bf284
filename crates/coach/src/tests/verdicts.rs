//! Judging a person's moves, on boards that are drawn as text.

use super::*;
use crate::search::Search;
use skyblue_engine::{Area, Goal, Position, Spin};

/// A game on a stack of `#`, with these pieces first. A letter in the drawing is not yet there.
fn game_on(drawing: &[&str], queue: &str, seed: u64) -> Game {
    Game::at_position(Setup::new(Mode::Practice, seed), position_of(drawing, queue))
}

fn position_of(drawing: &[&str], queue: &str) -> Position {
    let block = |mark| if mark == '#' { 'O' } else { '.' };
    let stack: Vec<String> = drawing.iter().map(|row| row.chars().map(block).collect()).collect();
    let kinds: Vec<_> = queue.chars().map(|it| Kind::from_name(&it.to_string()).unwrap()).collect();
    Position::new(Area::STANDARD, &stack, &kinds).unwrap()
}

fn cells_marked(drawing: &[&str], mark: char) -> Vec<(i32, i32)> {
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(drawing.iter().rev()) {
        cells.extend((0..).zip(row.chars()).filter(|&(_, it)| it == mark).map(|(x, _)| (x, y)));
    }
    cells.sort_unstable();
    cells
}

/// The placement on the cells that bear this mark, as a spin if it can be one.
fn drawn(game: &Game, drawing: &[&str], mark: char) -> Placement {
    let cells = cells_marked(drawing, mark);
    let search = Search::of(game, HANDS);
    let there = search.placements().filter(|it| it.piece.sorted_cells()[..] == cells);
    there.min_by_key(|it| (it.holds, it.spin != Some(Spin::Full))).unwrap()
}

/// The verdict on the first of the pieces with these marks, which are played in turn.
fn verdict(game: &Game, drawing: &[&str], marks: &str) -> Option<Finding> {
    let (mut now, mut turns) = (game.clone(), Vec::new());
    for mark in marks.chars() {
        let (after, turn) = drawn(&now, drawing, mark).played_in(&now);
        turns.extend(turn);
        now = after;
    }
    judge(game, &turns, &AtomicBool::new(false))
}

fn on_well<'a>(top: &[&'a str], rows: usize) -> Vec<&'a str> {
    [top, &vec!["#########."; rows]].concat()
}

/// A `*` is an empty cell that the flaw must mark.
#[test]
fn each_kind_of_damage_is_named_and_marked_and_has_a_better_move_without_it() {
    let four = ["#########*"; 4];
    let cases = [
        (
            on_well(&["...OO.....", "...OO.....", "####*#...."], 2),
            "OOOOO",
            Flaw::Buries { cells: 1, column: 4 },
        ),
        (
            vec!["......IIII", "#########*", "#########*", "#########*"],
            "ISZOO",
            Flaw::BlocksWell(9),
        ),
        ([&["IIII......"][..], &four].concat(), "IOOJL", Flaw::WastesI(9)),
        ([&on_well(&["IIII......"], 11)[..], &four].concat(), "IOOJL", Flaw::PassesFour(9)),
        (
            on_well(&["*I........", "*I........", "*I........", "*I........"], 3),
            "IOOJL",
            Flaw::LeavesGap { column: 0, depth: 4 },
        ),
        (
            vec![
                "..J.......",
                "..J.......",
                ".JJ.......",
                "####......",
                "##*######.",
                "#########.",
            ],
            "JOOLJ",
            Flaw::PilesOnHole(2),
        ),
    ];
    for (drawing, queue, flaw) in cases {
        for seed in SEEDS {
            let game = game_on(&drawing, queue, seed);
            let found = verdict(&game, &drawing, &queue[..1]).unwrap_or_else(|| panic!("{flaw:?}"));
            assert_eq!((found.flaw, &found.cells), (flaw, &cells_marked(&drawing, '*')));
            let spared = crate::verdict::flaw_of(&game, found.better.first());
            assert_eq!(spared.filter(|(other, _)| other.habit() == flaw.habit()), None);
            assert_eq!(found.better.keys.last().map(|key| key.action), Some(Move::HardDrop));
        }
    }
}

#[test]
fn filling_a_ready_slot_is_damage_only_with_the_t_at_hand() {
    let drawing = [".....I....", ".....I....", "####.I....", "###..I####", "####.#####"];
    for (queue, is_spoiled) in [("ITOO", true), ("IOOJ", false)] {
        let found = verdict(&game_on(&drawing, queue, 1), &drawing, "I");
        assert_eq!(found.is_some_and(|found| found.flaw == Flaw::SpoilsSlot(4)), is_spoiled);
    }
}

#[test]
fn the_last_move_of_a_lost_game_is_a_blunder_if_another_would_have_lived() {
    let drawing = [&["....OO....", "....OO...."][..], &["...####..."; 20]].concat();
    let found = verdict(&game_on(&drawing[2..], "OIO", 1), &drawing, "O").unwrap();
    assert_eq!((found.flaw, found.grade()), (Flaw::TopsOut, Grade::Blunder));
}

#[test]
fn rows_that_wait_to_rise_count_toward_the_top() {
    let drawing =
        on_well(&["....I.....", "....I.....", "....I.....", "....I.....", "#######..."], 2);
    let mut game = game_on(&drawing, "IOOJL", 1);
    let habit = |game: &Game| verdict(game, &drawing, "I").map(|found| found.flaw.habit());
    assert_ne!(habit(&game), Some(Habit::Top));
    game.receive(9);
    assert_eq!(habit(&game), Some(Habit::Top));
}

#[test]
fn a_roof_is_pardoned_by_the_spin_that_uses_it_and_not_by_one_elsewhere() {
    let roof = ["..OO......", "..OO......", "###TTT####", "####T#####"];
    let hole = [".......OO.", "####...OO.", "###TTT##.#", "####T#####"];
    for seed in SEEDS {
        assert_eq!(verdict(&game_on(&roof, "OT", seed), &roof, "OT"), None);
        let found = verdict(&game_on(&hole, "OTJLO", seed), &hole, "OT");
        assert_eq!(found.map(|found| found.flaw.habit()), Some(Habit::Hole));
    }
}

#[test]
fn a_cap_that_is_dug_out_is_still_a_mistake_and_says_what_that_took() {
    let drawing = on_well(&["....bb....", "aaaabbIIII"], 3);
    for seed in SEEDS {
        let found = verdict(&game_on(&drawing, "IIOSZ", seed), &drawing, "Iab").unwrap();
        assert_eq!((found.flaw, found.repair.map(|it| it.pieces)), (Flaw::BlocksWell(9), Some(2)));
    }
}

#[test]
fn a_perfect_clear_that_was_only_possible_is_a_chance() {
    let drawing = ["OO........", "OO........", "######....", "######...."];
    for seed in SEEDS {
        let found = verdict(&game_on(&drawing, "OOSZSZ", seed), &drawing, "O").unwrap();
        assert_eq!((found.flaw, found.better.line.len()), (Flaw::MissesPerfectClear, 2));
    }
}

#[test]
fn a_spin_that_was_only_possible_is_a_chance() {
    let drawing = [".......T..", "####..TTT.", "###...####", "####.#####", "####.#####"];
    let found = verdict(&game_on(&drawing, "TOOSZ", 1), &drawing, "T").unwrap();
    assert_eq!((found.flaw, found.grade()), (Flaw::MissesSpin, Grade::Slip));
}

#[test]
fn a_tower_in_the_open_and_a_cover_on_garbage_have_names_of_their_own() {
    let drawing = [&["OO........"; 2][..], &["##........"; 10]].concat();
    let game = game_on(&drawing, "O", 1);
    let (flaw, _) = crate::verdict::flaw_of(&game, drawn(&game, &drawing, 'O')).unwrap();
    assert_eq!(flaw, Flaw::Tower(12));

    for seed in SEEDS {
        let game = Game::new(Setup::new(Mode::Dig, seed));
        let hole = surface::Well::of(game.board()).unwrap().column;
        let covers =
            |it: &Placement| it.piece.cells().contains(&(hole, 10)) && it.piece.bottom() == 10;
        let cover = reachable(&game).into_iter().find(covers).unwrap();
        let (flaw, cells) = crate::verdict::flaw_of(&game, cover).unwrap();
        assert_eq!((flaw, cells), (Flaw::CoversGarbage(hole), vec![(hole, 9)]));
    }
}

#[test]
fn a_move_that_reaches_the_goal_is_no_mistake_whatever_it_covers() {
    let drawing = [".....JJJ..", "#######J##", "#######.##", "#######.##"];
    let verdict_with = |goal| {
        let position = Position { goal, ..position_of(&drawing, "JO") };
        verdict(&Game::at_position(Setup::new(Mode::Practice, 1), position), &drawing, "J")
    };
    assert!(verdict_with(None).is_some_and(|found| found.flaw.covers()));
    assert_eq!(verdict_with(Some(Goal::Lines(1))), None);
}

#[test]
fn a_hint_takes_a_ready_four_when_the_stack_is_high() {
    let drawing = on_well(&["###.......", "#####....."], 15);
    for seed in 0..24 {
        for queue in ["I", "OI", "TI"] {
            let game = game_on(&drawing, queue, seed);
            assert_eq!(quick_hint(&game).placement.applied_to(&game).lines(), 4, "{queue}, {seed}");
        }
    }
}

#[test]
fn a_hint_in_a_sprint_says_when_it_is_for_the_keys() {
    let counts = [Mode::Sprint, Mode::Marathon].map(|mode| {
        let games =
            (0..40).map(|pieces| coached(Game::new(Setup::new(mode, pieces.into())), pieces % 8));
        let is_quick = |advice: &Advice| advice.reason.purpose == Purpose::Quick(advice.keys.len());
        games.map(|game| quick_hint(&game)).filter(is_quick).count()
    });
    assert!(counts[0] > 0 && counts[1] == 0, "{counts:?}");
}

#[test]
fn a_dead_end_names_the_piece_that_lost_the_puzzle_and_why() {
    let cases = [
        (
            Goal::Lines(2),
            "OO",
            vec!["...aa.....", "...aa.....", "####....##", "####....##"],
            "a",
            Some((Cause::Flaw(Flaw::Buries { cells: 2, column: 4 }), 0)),
        ),
        (
            Goal::Combo(1),
            "OO",
            vec![
                "aa........",
                "aa........",
                "########..",
                "########..",
                "########..",
                "########..",
            ],
            "a",
            Some((Cause::EndedCombo, 0)),
        ),
        (
            Goal::PerfectClear,
            "OO",
            vec!["aabb......", "aabb......", "######....", "######...."],
            "ab",
            Some((Cause::TooHigh, 1)),
        ),
        (Goal::Lines(2), "OO", vec!["######aabb", "######aabb"], "a", None),
    ];
    for (goal, queue, drawing, marks, expected) in cases {
        let position = Position { goal: Some(goal), ..position_of(&drawing, queue) };
        let mut game = Game::at_position(Setup::new(Mode::Practice, 1), position);
        for mark in marks.chars() {
            game = drawn(&game, &drawing, mark).applied_to(&game);
        }
        let found = dead_end(&game, &AtomicBool::new(false));
        assert_eq!(found.map(|it| (it.cause, it.pieces_ago)), expected, "{drawing:#?}");
    }
}
