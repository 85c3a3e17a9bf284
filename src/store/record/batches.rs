//! Reads the lines of a round between machines, in which each seat has a clock of its own.

use super::line::RecordLine;
use super::{Moment, Presses, Record, TimedMove, strokes};
use crate::engine::{Foul, Match, SeatMove, next_whole_ms};
use crate::store::Damage;

pub fn play_line(line: &RecordLine, record: &mut Record, state: &mut Match) -> Result<(), Damage> {
    let batch = line.batch().ok_or(Damage::Garbled)?;
    let seat = Some(batch.seat).filter(|&seat| state.is_living(seat)).ok_or(Damage::Impossible)?;
    let moves = batch.moves_after(state.game(seat).clock()).map_err(|_| Damage::Garbled)?;
    let strokes = strokes::parse(&line.strokes, &record.strokes).ok_or(Damage::Garbled)?;
    let mut events = state.play_batch(&batch).map_err(|foul| {
        if foul == Foul::WrongSum { Damage::Mismatch } else { Damage::Impossible }
    })?;
    if record.header.room.as_ref().is_some_and(|room| room.own == Some(seat)) {
        events.retain(Presses::ends_a_turn);
        record.presses.count_line(&events, line.presses.as_deref());
    }
    let timed = |(at, action)| TimedMove { at, made: SeatMove { seat, action } };
    record.moves.extend(moves.into_iter().map(timed));
    record.batches.push(batch);
    record.strokes.extend(strokes);
    Ok(())
}

/// Puts the moves of all seats on one clock, for as far as every seat is known.
pub fn merge(record: &mut Record, state: &Match) {
    let slowest = state.living().map(|seat| state.game(seat).clock()).min();
    let time = next_whole_ms(slowest.unwrap_or_else(|| state.clock()));
    record.moves.retain(|timed| timed.at <= time);
    record.moves.sort_by_key(|timed| timed.at);
    record.end = Moment { time, moves: record.moves.len() };
    record.ending = state.ending();
}
