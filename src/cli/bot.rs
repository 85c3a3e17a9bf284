//! `skyblue bot`: the coach plays without a window.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use super::arguments::BotFlags;
use super::console::{Console, Failure};
use crate::engine::Ending;
use crate::play::{SelfPlay, seed_for};
use crate::store::record::{Header, Origin};
use crate::store::{Games, Options};
use crate::text::{grouped, tr};

/// These keys are promised for good.
#[derive(Default, Serialize)]
struct Totals {
    games: u64,
    won: u64,
    pieces: u64,
    lines: u64,
    score: u64,
    big_clear_lines: u64,
}

impl Totals {
    fn of(coach: &SelfPlay) -> Self {
        let (game, big_clear_lines) = (coach.game(), coach.big_clear_lines());
        let won = u64::from(game.ending() == Some(Ending::Won));
        Self {
            games: 1,
            won,
            pieces: game.tally().pieces.into(),
            lines: game.lines().into(),
            score: game.score(),
            big_clear_lines,
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            pieces: self.pieces + other.pieces,
            lines: self.lines + other.lines,
            score: self.score + other.score,
            big_clear_lines: self.big_clear_lines + other.big_clear_lines,
        }
    }
}

pub fn run(flags: &BotFlags, console: &Console) -> Result<(), Failure> {
    // The player's own options play no part, so a command gives the same result anywhere.
    let mut options = Options::default();
    flags.setup.apply_to(&mut options);
    for flag in flags.setup.ignored_in(options.mode) {
        console.warn_of(tr!(
            console.text,
            "flag-ignored",
            flag = flag,
            mode = console.text.name(options.mode)
        ));
    }
    let (first_seed, source) = seed_for(options.mode, flags.setup.seed);
    let progress =
        ProgressBar::new(if flags.games == 1 { flags.pieces } else { flags.games }.into());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}") {
        progress.set_style(style);
    }
    let play = |number: u32| {
        let setup = options.setup(first_seed.wrapping_add(number.into()));
        let mut coach = SelfPlay::new(Header::new(setup, source, Origin::Coach, ""));
        coach.play(flags.pieces, || progress.inc((flags.games == 1).into()));
        progress.inc(1);
        let totals = Totals::of(&coach);
        match &flags.record {
            Some(file) => Games::write(file, &coach.into_record()).map(|()| totals),
            None => Ok(totals),
        }
    };
    let totals = (0..flags.games)
        .into_par_iter()
        .map(play)
        .try_reduce(Totals::default, |one, other| Ok(one.and(other)));
    progress.finish_and_clear();
    let totals = totals.map_err(|problem| console.text.problem(&problem))?;
    if flags.json {
        return console.print(serde_json::json!(totals));
    }
    console.print(tr!(
        console.text,
        "bot-totals",
        setup = console.text.table(options.setup(first_seed)),
        seed = first_seed.to_string(),
        games = grouped(totals.games),
        won = grouped(totals.won),
        pieces = grouped(totals.pieces),
        lines = grouped(totals.lines),
        big = grouped(totals.big_clear_lines),
        score = grouped(totals.score),
    ))
}
