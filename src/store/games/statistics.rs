//! What the player's games add up to, and how they have gone over time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::trend::{Better, Trend};
use crate::engine::{Mode, Ranking, Setup};
use crate::store::Summary;
use crate::store::record::{Drag, Figure, Origin, SeedSource, TimeSpent, Unranked};

/// The pace and the finesse of a shorter game say nothing of its player.
pub const LEAST_PIECES: u32 = 20;
/// What slows a player is looked for in so many of their latest games.
const GAMES_TIMED: usize = 50;

#[derive(Default)]
pub struct Statistics {
    pub totals: Totals,
    /// By mode, then by area and level.
    pub series: Vec<Series>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// A restart is not counted as one, though what was played in it is.
    pub games: u64,
    pub time: Duration,
    pub pieces: u64,
    pub lines: u64,
}

/// The games that can be compared with each other.
pub struct Series {
    pub setup: Setup,
    pub games: u64,
    /// The score, or a race's time in seconds. It has the first place of the high scores as its
    /// best.
    pub result: Option<Trend>,
    /// Those that any of its games has.
    pub figures: Vec<(Figure, Trend)>,
    /// Over its latest games, the costliest first.
    pub drags: Vec<Drag>,
    /// Faults in 100 pieces.
    pub finesse: Option<Trend>,
}

impl Statistics {
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> Self {
        let mut totals = Totals::default();
        let mut alike: BTreeMap<Setup, Vec<&Summary>> = BTreeMap::new();
        for game in own_games(games) {
            totals.add(game);
            if is_comparable(game) {
                alike.entry(Series::key(game.header.setup())).or_default().push(game);
            }
        }
        let series = alike.into_iter().map(|(setup, games)| Series::of(setup, &games));
        Self { totals, series: series.filter(|series| series.games > 0).collect() }
    }
}

impl Totals {
    fn add(&mut self, game: &Summary) {
        self.games += u64::from(!game.is_restart());
        self.time = self.time.saturating_add(game.duration);
        self.pieces += u64::from(game.pieces);
        self.lines += u64::from(game.lines);
    }
}

impl Series {
    /// A table of high scores, except that the days of Daily are one series.
    pub fn key(setup: Setup) -> Setup {
        // Rooms differ in their seats and terms from one evening to the next.
        if setup.mode == Mode::Network && setup.own_rules.is_none() {
            return Setup::new(Mode::Network, 0);
        }
        setup.choices().with_seed(0)
    }

    /// `games` has the oldest first.
    fn of(setup: Setup, games: &[&Summary]) -> Self {
        let played_out = || games.iter().filter(|game| !game.is_restart());
        let trend = |figure: &dyn Fn(&Summary) -> Option<f64>, better| {
            let dated = played_out().filter_map(|game| Some((game.header.date, figure(game)?)));
            Trend::of(&dated.collect::<Vec<_>>(), better)
        };
        let better = if setup.rules().is_race() { Better::Lower } else { Better::Higher };
        let mut results = trend(&result, better);
        // A restart is in no average, but it can hold a high score.
        let first_place = games.iter().max_by_key(|game| game.merit());
        if let (Some(results), Some(best)) = (&mut results, first_place.and_then(|it| result(it))) {
            results.best = best;
        }
        let figure_trend = |figure: Figure| {
            let better = if figure == Figure::KeysAPiece { Better::Lower } else { Better::Higher };
            Some((
                figure,
                trend(&|game| figure.of(game.counts()).filter(|_| is_telling(game)), better)?,
            ))
        };
        let mut spent = TimeSpent::default();
        for game in
            games.iter().rev().filter_map(|game| game.time_spent.as_deref()).take(GAMES_TIMED)
        {
            spent.add(game);
        }
        Self {
            setup,
            games: played_out().count() as u64,
            result: results,
            figures: Figure::all_for(&setup.rules()).filter_map(figure_trend).collect(),
            drags: spent.drags(),
            finesse: trend(&finesse, Better::Lower),
        }
    }
}

/// What a person played from the start, the oldest first. Of a record and its copies, only the one
/// that got furthest counts.
pub(super) fn own_games<'a>(
    games: impl Iterator<Item = &'a Summary>,
) -> impl Iterator<Item = &'a Summary> {
    let reach = |game: &Summary| (game.ending.is_some(), game.merit(), game.duration);
    let mut by_start = BTreeMap::new();
    for game in games.filter(|game| game.header.origin == Origin::Player) {
        let kept = by_start.entry(game.header.id()).or_insert(game);
        if reach(game) > reach(kept) {
            *kept = game;
        }
    }
    by_start.into_values()
}

/// Whether it has ended, and one person played it unaided from an ordinary start.
fn is_comparable(game: &Summary) -> bool {
    let is_unaided = match game.unranked {
        None => true,
        Some(Unranked::Match | Unranked::Network) => game.header.players().has_lone_player(),
        Some(Unranked::Practice) => game.header.seed_source == SeedSource::Random,
        Some(_) => false,
    };
    is_unaided && !game.marks.hinted && game.header.position.is_none() && game.ending.is_some()
}

fn result(game: &Summary) -> Option<f64> {
    game.merit()?;
    match game.rules().ranking {
        Ranking::Score | Ranking::DailyScore => Some(game.score as f64),
        Ranking::Time => Some(game.duration.as_secs_f64()),
        Ranking::None => None,
    }
}

fn finesse(game: &Summary) -> Option<f64> {
    // A piece that is undone takes its fault with it.
    if game.rules().undo {
        return None;
    }
    let finesse = game.finesse?;
    (is_telling(game) && finesse.pieces >= LEAST_PIECES).then(|| 100.0 * finesse.faults_a_piece())
}

/// A race that was given up could have been run at any pace.
fn is_telling(game: &Summary) -> bool {
    game.pieces >= LEAST_PIECES && (!game.is_race() || game.merit().is_some())
}
