//! Plays single pieces on prepared boards, through the public API.
//!
//! Each line of standard input is a question, and gets one line of JSON in answer:
//!
//! ```text
//! {"id":1,"rules":"classic","columns":4,"rows":8,"board":["X..X"],"piece":"O","actions":["hard"]}
//! {"id":1,"cells":[[1,0],[1,1],[2,0],[2,1]],"lines":1,"score":100,"after":[".XX."]}
//! ```

use std::error::Error;
use std::io::{self, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use skyblue_blocks::engine::{
    Area, Event, Game, Kind, Level, Lock, Mode, Move, Position, Setup, SoftDrop,
};

#[derive(Deserialize)]
struct Question {
    id: Value,
    rules: Rules,
    columns: i32,
    rows: i32,
    board: Vec<String>,
    piece: Kind,
    actions: Vec<Action>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Rules {
    Classic,
    Retro,
    Modern,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Left,
    Right,
    Cw,
    Ccw,
    Half,
    /// One row down.
    Down,
    /// Down as far as it goes, without locking.
    Sonic,
    Hard,
}

/// Returns the events, of which a refused move has none.
fn perform(game: &mut Game, action: Action) -> Vec<Event> {
    let events = match action {
        Action::Left => game.play(Move::Left),
        Action::Right => game.play(Move::Right),
        Action::Cw => game.play(Move::Clockwise),
        Action::Ccw => game.play(Move::CounterClockwise),
        Action::Half => game.play(Move::HalfTurn),
        Action::Hard => game.play(Move::HardDrop),
        Action::Down => {
            game.play(Move::SoftDrop(SoftDrop::USUAL));
            game.play(Move::SoftDropOff)
        }
        Action::Sonic => {
            while game.piece() != game.ghost() {
                perform(game, Action::Down);
            }
            None
        }
    };
    events.unwrap_or_default()
}

fn play_until_lock(game: &mut Game, actions: &[Action]) -> Option<Lock> {
    for &action in actions {
        for event in perform(game, action) {
            if let Event::Locked(lock) = event {
                return Some(lock);
            }
        }
    }
    None
}

fn answer(line: &str) -> Result<Value, Box<dyn Error>> {
    let question: Question = serde_json::from_str(line)?;
    let mode = match question.rules {
        // Endless never empties the board, so the answer shows the placement alone.
        Rules::Classic => Mode::Endless,
        Rules::Retro => Mode::Retro,
        Rules::Modern => Mode::Practice,
    };
    let area = Area::new(question.columns, question.rows)?;
    let setup = Setup::new(mode, 0).with_area(area).with_level(Level::new(6)?);
    let position = Position::new(area, &question.board, &[question.piece])?;
    let mut game = Game::at_position(setup, position);
    let lock = play_until_lock(&mut game, &question.actions).ok_or("the piece never locked")?;

    let mut cells = lock.piece.cells();
    cells.sort_unstable();
    let mut answer = json!({ "id": question.id, "cells": cells, "lines": lock.rows.len() });
    match question.rules {
        Rules::Modern => answer["spin"] = lock.spin.map_or(json!("none"), |spin| json!(spin)),
        Rules::Classic | Rules::Retro => answer["score"] = json!(lock.points),
    }
    answer["after"] = json!(game.board().picture());
    Ok(answer)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = io::stdout().lock();
    for (number, line) in (1..).zip(io::stdin().lines()) {
        let line = line?;
        if line.trim().is_empty() {
            continue;
        }
        let reply = answer(&line).map_err(|error| format!("line {number}: {error}"))?;
        writeln!(output, "{reply}")?;
    }
    Ok(())
}
