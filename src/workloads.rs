//! What the benchmarks and the examples run, in terms that keep the rest of the crate private.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use crate::audio::rehearse;
use crate::coach::modern::Effort;
use crate::coach::{self, Skill, Style};
use crate::engine::{Area, Game, Level, Mode, Move, Piece, Seat, SeatMove, Setup};
pub use crate::play::Keys;
use crate::play::{Progress, Replay, Review, SelfPlay};
use crate::store::record::{Header, LoadedRecord, Origin, Players, Recorder, SeedSource};
pub use crate::ui::Headless;

/// The record of a player's mediocre game, up to so many pieces: in the style of the computer's second
/// level, with a key every 50 ms. The coach would take a quarter of an hour over the longest.
pub fn record(setup: Setup, pieces: u32) -> Vec<u8> {
    let mut recorder = Recorder::new(Header::new(setup, SeedSource::Random, Origin::Player, ""));
    let skill = Skill {
        style: Style::Tidy,
        effort: Effort { depth: 1, ..Skill::COACH.effort },
        ..Skill::COACH
    };
    while recorder.state().first().tally().pieces < pieces
        && let Some(advice) =
            coach::advise(skill, recorder.state().first(), None, &AtomicBool::new(false))
    {
        for (_, action) in advice.moves {
            recorder.advance_to(recorder.state().clock() + skill.hands.key_time);
            let is_press = !matches!(action, Move::SoftDrop(_) | Move::HardDrop);
            recorder.note_presses(Seat::FIRST, is_press.into());
            for action in [action, Move::SoftDropOff] {
                recorder.play(SeatMove { seat: Seat::FIRST, action });
            }
        }
    }
    recorder.take_lines()
}

/// How a match went. Each pair has the left board first.
pub struct Round {
    pub has_left_won: bool,
    pub duration: Duration,
    pub pieces: [u32; 2],
    pub attack: [u32; 2],
}

/// The computer against itself, to the end.
pub fn round(levels: [Level; 2], seed: u64) -> Round {
    let header = Header::new(Setup::new(Mode::Versus, seed), SeedSource::Chosen, Origin::Coach, "");
    let mut computers = SelfPlay::new(header.with_players(Players::computers(&levels)));
    computers.play(u32::MAX, || {});
    let state = computers.state();
    Round {
        has_left_won: state.winner() == Some(Seat::FIRST),
        duration: state.clock(),
        pieces: [Seat::FIRST, Seat::SECOND].map(|seat| state.game(seat).tally().pieces),
        attack: [Seat::FIRST, Seat::SECOND].map(|seat| state.game(seat).tally().attack),
    }
}

/// The first minute or so of a round of six, with garbage on the boards.
pub fn round_of_six() -> Vec<u8> {
    let setup = Setup::new(Mode::Network, 1).with_seats(6).with_handicap(&[8; 6]);
    let header = Header::new(setup, SeedSource::Chosen, Origin::Coach, "");
    let mut computers = SelfPlay::new(header.with_players(Players::computers(&[Level::FIRST; 6])));
    computers.play(8, || {});
    computers.into_record()
}

/// The game after following a hint, and the kind of that hint's reason.
pub fn hint(game: &Game) -> Option<(Game, String)> {
    let advice = coach::advise(Skill::COACH, game, None, &AtomicBool::new(false))?;
    let kind = format!("{:?}", advice.reason.purpose)
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect();
    Some((advice.placement.applied_to(game), kind))
}

/// Reviews a record, and returns how many pieces it has.
pub fn review(record: Vec<u8>) -> Option<usize> {
    let record = LoadedRecord::of(record).ok()?.record;
    let review = Review::of(record, &Progress::default(), &AtomicBool::new(false))?;
    Some(review.pieces.len())
}

/// Opens a record, and returns what seeks to a fraction of its length.
pub fn seeker(record: Vec<u8>) -> Option<impl FnMut(f64)> {
    let mut replay = Replay::new(LoadedRecord::of(record).ok()?.record);
    Some(move |fraction| {
        replay.seek(replay.record().moment_at(replay.record().end.time.mul_f64(fraction)))
    })
}

/// The record of a game of Practice whose stack has grown to the top, with hardly a gap.
pub fn full_board_record(area: Area) -> Vec<u8> {
    let setup = Setup::new(Mode::Practice, 1).with_area(area);
    let mut recorder = Recorder::new(Header::new(setup, SeedSource::Chosen, Origin::Player, ""));
    while recorder.state().first().board().height() < area.rows() - 1 {
        for action in snuggest_drop(recorder.state().first()) {
            recorder.play(SeatMove { seat: Seat::FIRST, action });
        }
    }
    recorder.take_lines()
}

/// The moves of the lowest drop that covers the fewest gaps. It leaves the last column empty,
/// so that no row clears.
fn snuggest_drop(game: &Game) -> Vec<Move> {
    let board = game.board();
    let mut least_cost = i32::MAX;
    let mut best = Vec::new();
    for turns in 0..4 {
        let mut moves = [vec![Move::Clockwise; turns], vec![Move::LeftWall]].concat();
        let mut game = game.clone();
        for &action in &moves {
            game.play(action);
        }
        while let Some(cells) = game.ghost().map(Piece::cells)
            && game.play(Move::Right).is_some()
        {
            let is_gap = |x, y| board.is_free(x, y) && !cells.contains(&(x, y));
            let cost = cells.iter().map(|&(x, y)| y + 8 * i32::from(is_gap(x, y - 1))).sum();
            if cost < least_cost {
                least_cost = cost;
                best = moves.clone();
            }
            moves.push(Move::Right);
        }
    }
    best.push(Move::HardDrop);
    best
}
