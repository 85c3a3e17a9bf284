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

/// The game after the coach has played it for so many pieces, or to its end.
fn coached(mut game: Game, pieces: u32) -> Game {
    while game.piece().is_some() && game.tally().pieces < pieces {
        game = quick_hint(&game).placement.applied_to(&game);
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
fn it_spins_into_a_slot_and_drops_into_a_well_in_any_column() {
    let marathon = |piece, stack: &[&str]| position(Setup::new(Mode::Marathon, 1), piece, stack);
    let slot = hint(&marathon(
        Kind::T,
        &["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX", "XXXX.XXXXX"],
    ));
    assert_eq!(slot.reason.purpose, Purpose::Spin { rows: 2, spin: Spin::Full });
    for well in 0..10 {
        let row: String = (0..10).map(|x| if x == well { '.' } else { 'X' }).collect();
        let game = coached(marathon(Kind::I, &[row.as_str(); 13]), 7);
        assert!(game.tally().clears(Clear::Four) >= 1, "column {well}");
    }
}

#[test]
fn for_points_it_builds_t_spins_and_keeps_back_to_back() {
    let game = coached(Game::new(Setup::new(Mode::Marathon, 1)), 150);
    let tally = game.tally();
    assert!(
        tally.spin_lines * 3 > tally.lines && tally.big_clear_lines * 5 > tally.lines * 3,
        "{tally:?}"
    );
}

#[test]
fn it_digs_and_sprints_with_few_pieces() {
    let dig = coached(Game::new(setup(Mode::Dig, 3, 10, 20)), 90);
    let sprint = coached(Game::new(Setup::new(Mode::Sprint, 1)), 106);
    assert_eq!([dig.ending(), sprint.ending()], [Some(Ending::Won); 2]);
}

#[test]
fn it_answers_waiting_rows_that_would_bury_it() {
    let stack = [&["XXXXXXXX.."; 2][..], &["XX.XXXXXXX"; 13]].concat();
    let mut game = position(Setup::new(Mode::Versus, 1), Kind::O, &stack);
    game.receive(8);
    assert_eq!(hint(&game).reason.purpose, Purpose::Cancels(1));
}
