//! Reviews of whole games by other stackers, with and without a blunder.

use super::*;
use skyblue_engine::Level;

const PIECES_BEFORE: usize = 12;
const PIECES_AFTER: usize = 12;

/// The computer's levels, with quick hands.
fn stacker(level: u8) -> Skill {
    let skill = Skill::of(Level::new(level).unwrap());
    Skill { hands: skill::Hands { key_time: HANDS.key_time, ..skill.hands }, ..skill }
}

fn holes(game: &Game) -> usize {
    let board = game.board();
    let in_column = |x| (0..surface::height(board, x)).filter(|&y| board.is_free(x, y)).count();
    (0..board.area().columns()).map(in_column).sum()
}

/// The same piece a column to one side, if that covers two cells or more and the move did not.
fn misdrop(game: &Game, meant: Placement) -> Option<Placement> {
    let is_beside = |it: &Placement| {
        (it.holds, it.piece.state, (it.piece.x - meant.piece.x).abs())
            == (meant.holds, meant.piece.state, 1)
    };
    let is_bad = |it: &Placement| holes(&it.applied_to(game)) >= holes(game) + 2;
    let is_sound = holes(&meant.applied_to(game)) <= holes(game);
    reachable(game).into_iter().filter(is_beside).find(is_bad).filter(|_| is_sound)
}

/// The places of the mistakes, the worst first, and that of the planted one.
fn review(setup: Setup, skill: Skill, pieces: usize, plants: bool) -> (Vec<usize>, Option<usize>) {
    let never = AtomicBool::new(false);
    let (mut game, mut games, mut turns, mut planted) = (Game::new(setup), vec![], vec![], None);
    while game.piece().is_some() && turns.len() < planted.map_or(pieces, |at| at + PIECES_AFTER) {
        let mut placement = advise(skill, &game, None, &never).unwrap().placement;
        if plants
            && planted.is_none()
            && turns.len() >= PIECES_BEFORE
            && let Some(blunder) = misdrop(&game, placement)
        {
            (placement, planted) = (blunder, Some(turns.len()));
        }
        let (after, turn) = placement.played_in(&game);
        games.push(std::mem::replace(&mut game, after));
        turns.extend(turn);
    }
    let judged = |place: usize| {
        let onward = &turns[place..turns.len().min(place + HINDSIGHT)];
        let found = judge(&games[place], onward, &never)?;
        (!found.flaw.is_chance()).then_some((place, found.cost))
    };
    let mut mistakes: Vec<_> = (0..turns.len()).filter_map(judged).collect();
    mistakes.sort_by(|one, other| other.1.total_cmp(&one.1));
    (mistakes.into_iter().map(|(place, _)| place).collect(), planted)
}

#[test]
fn every_planted_misdrop_of_a_plain_stacker_comes_out_first() {
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Endless, Mode::Retro] {
        for seed in SEEDS {
            let (mistakes, planted) = review(Setup::new(mode, seed), stacker(3), 60, true);
            assert_eq!(mistakes.first(), Some(&planted.unwrap()), "{mode:?}, seed {seed}");
        }
    }
}

#[test]
fn plain_stacking_and_the_coachs_own_spins_have_a_mistake_in_a_hundred_pieces_at_most() {
    for skill in [stacker(3), Skill::COACH] {
        let mistakes = |seed| review(Setup::new(Mode::Marathon, seed), skill, 50, false).0.len();
        assert!(SEEDS.map(mistakes).sum::<usize>() <= 4, "{:?}", skill.style);
    }
}
