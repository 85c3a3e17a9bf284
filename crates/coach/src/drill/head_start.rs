//! Deals the second half of a perfect clear, by playing the first.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::placement::Placement;
use crate::search::Search;
use crate::skill::Skill;
use crate::solver::by_tiling;
use skyblue_engine::{Game, Pattern, Position, Random, Stack, StartPosition};

const MOST_DRAWS: usize = 100;
/// The tiling always begins in the same corner, so these are put anywhere.
const SCATTERED: usize = 2;
const FEWEST_LEFT: usize = 3;
const ROWS: i32 = 4;

pub fn draw(
    mut start: StartPosition,
    pattern: &Pattern,
    random: &mut Random,
    is_cancelled: &AtomicBool,
) -> Option<StartPosition> {
    let Position { goal, head_start, .. } = start.position;
    start.position =
        Position { goal, pattern: Some(pattern.clone()), head_start, ..Position::default() };
    let mut draws = (0..MOST_DRAWS).take_while(|_| !is_cancelled.load(Relaxed));
    let game = draws.find_map(|_| {
        start.position.queue = pattern.draw(random);
        begun(start.game(), head_start.into(), random)
    })?;
    let Position { queue, hold, .. } = Position::of(&game);
    start.position = Position { stack: Stack::of(game.board()), queue, hold, ..start.position };
    Some(start)
}

/// After so many pieces of a perfect clear.
fn begun(mut game: Game, pieces: usize, random: &mut Random) -> Option<Game> {
    let scattered = SCATTERED.min(pieces);
    for _ in 0..scattered {
        let search = Search::of(&game, Skill::COACH.hands);
        let places = random.shuffled(search.placements());
        game = places.iter().find(|place| lies_flush(place, &game))?.applied_to(&game);
    }
    let line = by_tiling(&game).filter(|line| scattered + line.len() >= pieces + FEWEST_LEFT)?;
    Some(line[..pieces - scattered].iter().fold(game, |game, next| next.applied_to(&game)))
}

/// Low, and with no gap under it.
fn lies_flush(place: &Placement, game: &Game) -> bool {
    let cells = place.piece.cells();
    let rests = |(x, y)| !game.board().is_free(x, y - 1) || cells.contains(&(x, y - 1));
    cells.into_iter().all(|(x, y)| y < ROWS && rests((x, y)))
}
