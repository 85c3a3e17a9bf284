//! The beam search, against the engine and against brute force.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::*;
use crate::modern::{Choice, Effort, Field, Position, Spot, State};
use crate::search::Search;
use skyblue_engine::{Clear, Ending, Random, Spin};

fn seen(game: &Game) -> Position {
    Position::of(game, Duration::ZERO).unwrap()
}

fn placement_of(Choice { holds, spot }: Choice) -> Placement {
    Placement { holds, piece: spot.piece(), spin: spot.spin }
}

/// After so many pieces that were put anywhere at all, tucks and spins too.
fn after_random_placements(mode: Mode, seed: u64, pieces: usize) -> Game {
    let mut game = Game::new(Setup::new(mode, seed));
    let mut random = Random::new(seed);
    for _ in 0..pieces {
        let mut choices = seen(&game).choices();
        choices.sort_by_key(|choice| choice.spot.y);
        let choice = choices[random.below(choices.len().min(12))];
        let next = placement_of(choice).applied_to(&game);
        if next.piece().is_some() {
            game = next;
        }
    }
    game
}

/// The same, within four rows and with nothing covered, for as long as that can be done.
fn after_tidy_placements(seed: u64, pieces: usize) -> Game {
    let mut game = Game::new(Setup::new(Mode::Practice, seed));
    for _ in 0..pieces {
        let games =
            seen(&game).choices().into_iter().map(|choice| placement_of(choice).applied_to(&game));
        let tidy = games.filter(|game| game.board().height() <= 4 && !game.board().has_overhang());
        let to_the_left = |game: &Game| game.board().filled_rows().sum::<u128>();
        game = tidy.min_by_key(to_the_left).unwrap_or(game);
    }
    game
}

/// By every placement in every order.
fn has_perfect_clear(
    position: &Position,
    state: State,
    rows: u32,
    failed: &mut HashSet<State>,
) -> bool {
    if !failed.insert(state) {
        return false;
    }
    let choices = Position { state, ..position.clone() }.choices();
    choices
        .into_iter()
        .filter(|choice| u32::from(choice.spot.y) + choice.spot.shape().height as u32 <= rows)
        .any(|choice| {
            let (after, _) = position.after_choice(&state, choice).unwrap();
            let cells =
                |field: Field| field.columns.iter().map(|column| column.count_ones()).sum::<u32>();
            let cleared = (cells(state.field) + 4 - cells(after.field)) / 10;
            after.field.height() == 0 || has_perfect_clear(position, after, rows - cleared, failed)
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_finds_the_places_that_the_engine_finds_each_with_its_best_spin(seed in any::<u64>(), pieces in 0..70usize) {
        let game = after_random_placements(Mode::Practice, seed, pieces);
        let by_cells = |placements: Vec<Placement>| {
            let mut best = BTreeMap::new();
            for Placement { piece, spin, .. } in placements {
                let known = best.entry((piece.kind(), piece.sorted_cells())).or_insert(spin);
                *known = spin.max(*known);
            }
            best
        };
        let found = by_cells(seen(&game).choices().into_iter().map(placement_of).collect());
        prop_assert_eq!(found, by_cells(Search::of(&game, HANDS).placements().collect()));
    }

    #[test]
    fn a_placement_leaves_what_it_leaves_in_the_engine(seed in any::<u64>(), pieces in 0..40usize) {
        let game = after_random_placements(Mode::Versus, seed, pieces);
        let position = seen(&game);
        for choice in position.choices() {
            let (state, gain) = position.after_choice(&position.state, choice).unwrap();
            let after = placement_of(choice).applied_to(&game);
            prop_assert_eq!((state.field, state.hold), (Field::of(after.board()), after.held()));
            prop_assert_eq!(state.streak, after.tally().streak);
            prop_assert_eq!(gain.attack, after.tally().attack - game.tally().attack);
            prop_assert_eq!(Spot::of(choice.spot.piece(), choice.spot.spin), choice.spot);
        }
    }
}

#[test]
fn it_finds_a_perfect_clear_exactly_where_brute_force_does() {
    let effort = Effort { width: 1, depth: 1, seeks_perfect_clears: true };
    let mut found = [0, 0];
    let opener = ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"];
    let openers = (0..80).map(|seed| {
        position(Setup::new(Mode::Practice, seed), Kind::ALL[seed as usize % 7], &opener)
    });
    let others = (0..100).map(|seed| after_tidy_placements(seed, 5 + seed as usize % 3));
    for game in openers.chain(others) {
        let mut position = seen(&game);
        let empty_cells = 40 - game.board().picture().concat().matches('X').count();
        if game.lines() > 0 || empty_cells > 20 {
            continue;
        }
        // One piece to spare keeps the brute force quick, and within four rows.
        position.queue.truncate(empty_cells / 4 + usize::from(game.held().is_none()));
        let never = AtomicBool::new(false);
        let line = crate::modern::Search::new(&position, effort, &never)
            .best_variations(&position.choices())
            .remove(0);
        let end = line.choices.iter().fold(position.state, |state, &choice| {
            position.after_choice(&state, choice).unwrap().0
        });
        let exists = has_perfect_clear(&position, position.state, 4, &mut HashSet::new());
        assert_eq!(end.field.height() == 0, exists, "{:#?}", game.board().picture());
        found[usize::from(exists)] += 1;
    }
    assert!(found[0] >= 20 && found[1] >= 20, "too little was tested: {found:?}");
}

#[test]
fn it_plays_out_a_perfect_clear_of_two_plain_drops() {
    let is_o_next = |game: &Game| game.preview()[0] == Kind::O;
    let games =
        (0..).map(|seed| position(Setup::new(Mode::Marathon, seed), Kind::O, &["XXXXXX...."; 2]));
    let game = games.into_iter().find(is_o_next).unwrap();
    assert_eq!(hint(&game).reason.purpose, Purpose::PerfectClear { pieces: 2 });
    assert_eq!(coached(game, 2).board().height(), 0);
}

#[test]
fn it_spins_into_a_ready_slot_unless_it_sees_a_perfect_clear() {
    let stack = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX", "XXXX.XXXXX"];
    let share = share_of_seeds(|seed| {
        let purpose =
            hint(&position(Setup::new(Mode::Marathon, seed), Kind::T, &stack)).reason.purpose;
        matches!(
            purpose,
            Purpose::Spin { rows: 2, spin: Spin::Full } | Purpose::PerfectClear { .. }
        )
    });
    assert!(share > 0.8, "{share}");
}

#[test]
fn it_drops_into_a_well_in_any_column() {
    for well in 0..10 {
        let row: String = (0..10).map(|x| if x == well { '.' } else { 'X' }).collect();
        for seed in SEEDS {
            let game = position(Setup::new(Mode::Marathon, seed), Kind::I, &[row.as_str(); 13]);
            assert!(
                coached(game, 14).tally().clears(Clear::Four) >= 1,
                "column {well}, seed {seed}"
            );
        }
    }
}

#[test]
fn for_points_it_clears_by_t_spins_and_fours_where_a_sprint_does_not() {
    let shares = |mode| {
        let games: Vec<_> =
            SEEDS.map(|seed| coached(Game::new(Setup::new(mode, seed)), 100)).collect();
        let total = |count: fn(&Game) -> u32| f64::from(games.iter().map(count).sum::<u32>());
        let lines = total(Game::lines);
        (
            total(|game| game.tally().spin_lines) / lines,
            total(|game| game.tally().big_clear_lines) / lines,
        )
    };
    let (spun, big) = shares(Mode::Marathon);
    let (spun_in_sprint, big_in_sprint) = shares(Mode::Sprint);
    assert!(spun > 0.4 && big > 0.45, "{spun}, {big}");
    assert!(
        spun_in_sprint < spun / 4.0 && big_in_sprint < big,
        "{spun_in_sprint}, {big_in_sprint}"
    );
}

#[test]
fn it_digs_and_sprints_with_few_pieces() {
    let mean_pieces = |setup: Setup| {
        let games = SEEDS.map(|seed| coached(Game::new(setup.with_seed(seed)), 200));
        let won = games.inspect(|game| assert_eq!(game.ending(), Some(Ending::Won)));
        won.map(|game| game.tally().pieces).sum::<u32>() / SEEDS.count() as u32
    };
    // Thirty rows of garbage, and forty lines, which take a hundred pieces at the least.
    let (dig, sprint) =
        (mean_pieces(setup(Mode::Dig, 3, 10, 20)), mean_pieces(Setup::new(Mode::Sprint, 0)));
    assert!(dig <= 70 && sprint <= 104, "{dig}, {sprint}");
}

#[test]
fn it_answers_waiting_rows_that_would_bury_it() {
    let stack = [&["XXXXXXXX.."; 2][..], &["XX.XXXXXXX"; 13]].concat();
    for seed in SEEDS {
        let mut game = position(Setup::new(Mode::Versus, seed), Kind::O, &stack);
        game.receive(8);
        game.ripen_waiting_rows();
        let after = hint(&game).placement.applied_to(&game);
        assert!(after.lines() > 0 && after.garbage_left() == 0, "seed {seed}");
    }
}
