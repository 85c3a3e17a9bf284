//! `skyblue bot`: the coach plays without a window.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use super::arguments::BotFlags;
use super::console::{Console, Failure};
use crate::engine::{Clear, Ending, Game, Level, Seat, next_whole_ms};
use crate::net::{Mdns, Opening, Profile};
use crate::play::{
    HostAt, Network, PlayedRound, RoomFailure, RoomPlay, SelfPlay, random_seed, seed_for,
};
use crate::store::record::{Header, Origin, Players};
use crate::store::{Folders, GameKind, Games, Options, Problem};
use crate::text::{Text, tr};

/// These keys are promised for good. In a match, the sums are the left board's.
#[derive(Default, Serialize)]
struct Totals {
    games: u64,
    won: u64,
    pieces: u64,
    lines: u64,
    score: u64,
    big_clear_lines: u64,
    attack: u64,
    spin_lines: u64,
    perfect_clears: u64,
    duration_ms: u64,
}

impl Totals {
    fn of(game: &Game) -> Self {
        Self {
            games: 1,
            won: u64::from(game.ending() == Some(Ending::Won)),
            pieces: game.tally().pieces.into(),
            lines: game.lines().into(),
            score: game.score(),
            big_clear_lines: game.tally().big_clear_lines.into(),
            attack: game.tally().attack.into(),
            spin_lines: game.tally().spin_lines.into(),
            perfect_clears: game.tally().clears(Clear::Perfect).into(),
            duration_ms: next_whole_ms(game.clock()).as_millis() as u64,
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            pieces: self.pieces + other.pieces,
            lines: self.lines + other.lines,
            score: self.score + other.score,
            big_clear_lines: self.big_clear_lines + other.big_clear_lines,
            attack: self.attack + other.attack,
            spin_lines: self.spin_lines + other.spin_lines,
            perfect_clears: self.perfect_clears + other.perfect_clears,
            duration_ms: self.duration_ms + other.duration_ms,
        }
    }
}

pub fn run(flags: &BotFlags, console: &Console) -> Result<(), Failure> {
    // The player's own options play no part, so a command gives the same result anywhere.
    let mut options = Options::default();
    let text = &console.text;
    let rules = flags.setup.read_rules().map_err(|problem| text.problem(&problem))?;
    flags.setup.apply_to(&mut options, rules.as_ref());
    let players = players(&options, flags);
    let mut ignored = flags.setup.ignored_in(options.setup(0));
    if flags.opponent.is_some() && players == Players::SOLO {
        ignored.push("--opponent");
    }
    let own_rules = options.rules_of(options.mode);
    let name = text.game_name(GameKind::Mode(options.mode), own_rules);
    for flag in ignored {
        console.warn_of(tr!(text, "flag-ignored", flag = flag, mode = name.as_str()));
    }
    let (first_seed, source) = seed_for(&options.setup(0).rules(), flags.setup.seed);
    let progress = progress_bar(flags);
    let results = (0..flags.games).into_par_iter().map(|number| {
        let setup = options.setup(first_seed.wrapping_add(number.into()));
        let header = Header::new(setup, source, Origin::Coach, "").named_as(own_rules);
        play(header.with_players(players), flags, &progress)
    });
    let totals = results.try_reduce(Totals::default, |one, other| Ok(one.plus(other)));
    progress.finish_and_clear();

    let totals = totals.map_err(|problem| text.problem(&problem))?;
    if flags.json {
        console.print(serde_json::json!(totals))
    } else {
        console.print(describe(&totals, &options, first_seed, players, text))
    }
}

pub fn run_in_room(flags: &BotFlags, folders: &Folders, console: &Console) -> Result<(), Failure> {
    let (text, folders, mut options) = (&console.text, folders.for_bots(), Options::default());
    let rules = flags.setup.read_rules().map_err(|problem| text.problem(&problem))?;
    flags.setup.apply_to_room(&mut options, rules.as_ref());
    let (network, this_thread) = (Network::new(&folders, Mdns), thread::current());
    network.set_wake(Arc::new(move || this_thread.unpark()));
    let profile = Profile::new("", Some(flags.setup.level.unwrap_or(Level::FIRST)));
    let opening = Opening {
        least_seats: flags.seats.into(),
        first_seed: flags.setup.seed.unwrap_or_else(random_seed),
    };
    // Bots share their folder, so any free port must mean a new room.
    let may_return = |at: &HostAt| !matches!(at, HostAt::Address(address) if address.port() == 0);
    let visit = flags.room.open(&network, profile, &options, opening, may_return, console)?;

    let mut bot = RoomPlay::new(Games::new(&folders), visit);
    let totals = (0..flags.games).try_fold(Totals::default(), |totals, _| {
        let PlayedRound { game, has_won, record, .. } =
            bot.play_round().map_err(|end| text.room_failure(&RoomFailure::Ended(end)))?;
        if let Some(file) = &flags.record {
            let record = record.ok_or_else(|| tr!(text, "round-not-recorded"))?;
            Games::export(&record, None, file).map_err(|problem| text.problem(&problem))?;
        }
        Ok::<_, Failure>(totals.plus(Totals { won: has_won.into(), ..Totals::of(&game) }))
    });
    bot.leave();
    let totals = totals?;
    if flags.json {
        console.print(serde_json::json!(totals))
    } else {
        console.print(tr!(
            text,
            "room-totals",
            games = text.grouped(totals.games),
            won = text.grouped(totals.won)
        ))
    }
}

fn players(options: &Options, flags: &BotFlags) -> Players {
    if options.mode.seats() == 1 {
        return Players::SOLO;
    }
    Players::computers(&[options.level, flags.opponent.unwrap_or(options.level)])
}

/// It counts the pieces of a single game, and otherwise the games.
fn progress_bar(flags: &BotFlags) -> ProgressBar {
    let progress =
        ProgressBar::new(if flags.games == 1 { flags.pieces } else { flags.games }.into());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}") {
        progress.set_style(style);
    }
    progress
}

fn play(header: Header, flags: &BotFlags, progress: &ProgressBar) -> Result<Totals, Problem> {
    let mut coach = SelfPlay::new(header);
    if flags.games == 1 {
        coach.play(flags.pieces, || progress.inc(1));
    } else {
        coach.play(flags.pieces, || {});
        progress.inc(1);
    }
    let totals = Totals::of(coach.game());
    if let Some(file) = &flags.record {
        Games::write(file, &coach.into_record())?;
    }
    Ok(totals)
}

fn describe(
    totals: &Totals,
    options: &Options,
    seed: u64,
    players: Players,
    text: &Text,
) -> String {
    let first = options.setup(seed);
    let setup = match players.computer_at(Seat::FIRST).zip(players.opponent_level()) {
        Some((left, right)) => {
            let mode = text.name(first.mode);
            tr!(text, "bot-match", mode = mode, left = text.level(left), right = text.level(right))
        }
        None => text.table(first, options.rules_of(options.mode)),
    };
    tr!(
        text,
        "bot-totals",
        setup = setup,
        seed = first.seed.to_string(),
        games = text.grouped(totals.games),
        won = text.grouped(totals.won),
        pieces = text.grouped(totals.pieces),
        lines = text.grouped(totals.lines),
        big = text.grouped(totals.big_clear_lines),
        score = text.grouped(totals.score),
        attack = text.grouped(totals.attack),
        time = text.clock(Duration::from_millis(totals.duration_ms), 0),
    )
}
