//! Plays stretches of Console and Arcade, frame by frame, as the window's keys would.
//!
//! Each line of standard input is a question, and gets one line of JSON in answer. `inputs` has
//! runs of frames: `3LX 2-` holds Left and clockwise for three frames, then nothing for two.
//!
//! ```text
//! {"id":1,"preset":"arcade","board":"","level":0,"lines":0,"score":0,"pieces":"TO","inputs":"40D"}
//! ```

use std::error::Error;
use std::io::{self, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use skyblue_blocks::engine::{
    Area, Button, Ending, Event, FrameRate, Game, Kind, Mode, Position, Rules, Setup,
};
use skyblue_blocks::workloads::Keys;

const BUTTONS: [(char, Button); 5] = [
    ('L', Button::Left),
    ('R', Button::Right),
    ('D', Button::Down),
    ('X', Button::Clockwise),
    ('Z', Button::CounterClockwise),
];

#[derive(Deserialize)]
struct Question {
    id: Value,
    preset: Mode,
    board: String,
    #[serde(default)]
    start_level: u32,
    level: u32,
    lines: u32,
    score: u64,
    /// The frames already played.
    #[serde(default)]
    clock: u64,
    pieces: String,
    inputs: String,
}

fn game(question: &Question) -> Result<Game, Box<dyn Error>> {
    let usual = question.preset.rules();
    let rules = Rules { gravity: usual.gravity.starting_at(question.start_level), ..usual };
    rules.check()?;
    let rows: Vec<_> = question.board.split('/').filter(|row| !row.is_empty()).collect();
    let queue: Option<Vec<_>> = question.pieces.chars().map(Kind::of_letter).collect();
    let position = Position::new(Area::STANDARD, &rows, &queue.ok_or("no such piece")?)?;
    let mut game = Game::at_position(Setup::of_rules(&rules, 0), position);
    game.start_from(question.score, question.lines, question.level, question.clock);
    Ok(game)
}

/// The buttons that are held in each frame.
fn frames(inputs: &str) -> Result<Vec<Vec<Button>>, Box<dyn Error>> {
    let mut frames = Vec::new();
    for run in inputs.split_whitespace() {
        let count = run.trim_end_matches(|mark: char| !mark.is_ascii_digit()).parse()?;
        let held = BUTTONS.iter().filter(|(letter, _)| run.contains(*letter));
        frames.extend(vec![held.map(|&(_, button)| button).collect(); count]);
    }
    Ok(frames)
}

fn answer(line: &str) -> Result<Value, Box<dyn Error>> {
    let question: Question = serde_json::from_str(line)?;
    let mut keys = Keys::new(game(&question)?);
    let rate = FrameRate::of(keys.game().rules().timing);
    let (mut spawns, mut locks) = (Vec::from_iter(keys.game().piece().map(|_| 0)), Vec::new());
    for (frame, held) in (1..).zip(frames(&question.inputs)?) {
        let was_due = keys.game().next_entry() == Some(rate.time_of(frame));
        keys.hold(&held);
        let events = keys.advance_to(rate.time_of(frame));
        if was_due {
            spawns.push(frame);
        }
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            locks.push(frame);
        }
    }

    let game = keys.game();
    let end = match game.ending() {
        None => "playing",
        Some(Ending::Won) => "won",
        Some(_) => "lost",
    };
    let mut answer = json!({
        "id": question.id,
        "board": game.board().picture().join("/"),
        "score": game.score(),
        "lines": game.lines(),
        "level": game.level(),
        "spawns": spawns,
        "locks": locks,
        "end": end,
    });
    if let Some((grade, _)) = game.grade() {
        answer["grade"] = json!(grade);
        answer["on_track"] = json!(!game.tally().arcade.has_missed_checkpoint);
    }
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
