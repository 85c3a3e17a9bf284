use std::time::Duration;

use super::*;
use crate::engine::Position;
use crate::named::Named;
use crate::store::record::{Finesse, Origin, Unranked};

fn ultra(second: i64, score: u64) -> Summary {
    summary(Setup::new(Mode::Ultra, second as u64), second, score)
}

fn sprint(second: i64, seconds: u64) -> Summary {
    let duration = Duration::from_secs(seconds);
    Summary { duration, ..summary(Setup::new(Mode::Sprint, 1), second, 1) }
}

fn only_series(catalog: &Catalog) -> &Series {
    let [series] = &catalog.statistics().series[..] else { panic!("not just one series") };
    series
}

/// The best, the recent average and the number of games.
fn figures(trend: &Option<Trend>) -> Option<(f64, f64, usize)> {
    trend.as_ref().map(|trend| (trend.best, trend.recent, trend.games))
}

#[test]
fn the_recent_average_is_of_the_last_ten_games() {
    let catalog = catalog_of((0..12).map(|at| ultra(at, if at < 2 { 900 } else { 100 })));
    assert_eq!(figures(&only_series(&catalog).result), Some((900.0, 100.0, 12)));
    let time = Duration::from_secs(600);
    assert_eq!(catalog.statistics().totals, Totals { games: 12, time, pieces: 1200, lines: 480 });
}

#[test]
fn the_coachs_games_take_overs_and_copies_add_nothing() {
    let of_origin = |second, origin| {
        let mut game = ultra(second, 900);
        game.header.origin = origin;
        game
    };
    let early_copy = Summary { ending: None, pieces: 7, ..ultra(1, 5) };
    let others = [of_origin(2, Origin::Coach), of_origin(3, Origin::TakeOver)];
    let catalog = catalog_of([ultra(1, 100), ultra(1, 100), early_copy].into_iter().chain(others));
    assert_eq!(catalog.statistics().totals, catalog_of([ultra(1, 100)]).statistics().totals);
    assert_eq!(figures(&only_series(&catalog).result), Some((100.0, 100.0, 1)));
}

#[test]
fn aided_unfinished_and_two_player_games_and_positions_add_only_to_the_totals() {
    let mut games = vec![Summary { ending: None, ..ultra(1, 900) }];
    games.push(Summary { unranked: Some(Unranked::Seed), ..ultra(2, 900) });
    games.push(summary(Setup::new(Mode::TwoPlayers, 1), 3, 900));
    let [mut hinted, mut position] = [4, 5].map(|at| summary(Setup::new(Mode::Practice, 1), at, 9));
    hinted.marks.hinted = true;
    position.header.position = Some(Position::default().into());
    let catalog = catalog_of(games.into_iter().chain([hinted, position]));
    assert_eq!((catalog.statistics().totals.games, catalog.statistics().series.len()), (5, 0));
}

#[test]
fn levels_and_areas_are_kept_apart_but_the_days_of_daily_are_not() {
    let classic =
        [(1, 10), (2, 10), (1, 12)].map(|(level, wide)| setup(Mode::Classic, level, wide, 20));
    let daily = [20_261_224, 20_261_225].map(|date| Setup::new(Mode::Daily, date));
    let setups = (0..).zip(classic.into_iter().chain(daily));
    let catalog = catalog_of(setups.map(|(at, setup)| summary(setup, at, 1)));
    let games: Vec<_> = catalog.statistics().series.iter().map(|series| series.games).collect();
    assert_eq!(games, [1, 1, 1, 2]);
}

#[test]
fn only_a_race_that_reached_its_goal_has_a_time_and_a_pace() {
    let lost = Summary { ending: Some(Ending::TopOut), ..sprint(3, 10) };
    let catalog = catalog_of([sprint(1, 100), sprint(2, 50), lost]);
    let series = only_series(&catalog);
    assert_eq!((series.games, figures(&series.result)), (3, Some((50.0, 75.0, 2))));
    assert_eq!(pace(series), Some((2.0, 1.5, 2)));
}

#[test]
fn a_restart_is_no_game_and_in_no_average_but_keeps_its_high_score() {
    let mut restart = Summary { ending: Some(Ending::Abandoned), ..ultra(2, 900) };
    restart.marks.restarted = true;
    let catalog = catalog_of([ultra(1, 100), restart]);
    assert_eq!(figures(&only_series(&catalog).result), Some((900.0, 100.0, 1)));
    assert_eq!((catalog.statistics().totals.games, catalog.statistics().totals.pieces), (1, 200));
}

#[test]
fn old_and_short_games_have_no_finesse_rather_than_a_perfect_one() {
    let counted = |second, faults, pieces| Summary {
        finesse: Some(Finesse { faults, presses: 3 * pieces, pieces }),
        ..ultra(second, 1)
    };
    assert_eq!(only_series(&catalog_of([ultra(1, 1)])).finesse, None);
    let catalog = catalog_of([ultra(1, 1), counted(2, 25, 100), counted(3, 0, 5)]);
    assert_eq!(figures(&only_series(&catalog).finesse), Some((25.0, 25.0, 1)));
}

#[test]
fn practice_has_a_pace_but_no_finesse_since_its_faults_can_be_undone() {
    let finesse = Some(Finesse { faults: 0, presses: 300, pieces: 100 });
    let catalog = catalog_of([Summary { finesse, ..summary(Setup::new(Mode::Practice, 1), 1, 9) }]);
    let series = only_series(&catalog);
    assert_eq!((pace(series), figures(&series.finesse)), (Some((2.0, 2.0, 1)), None));
}

#[test]
fn a_long_trend_is_thinned_to_averages_and_keeps_its_true_best() {
    let catalog = catalog_of((0..1001).map(|at| ultra(at, at as u64)));
    let trend = only_series(&catalog).result.as_ref().unwrap();
    assert_eq!((trend.best, trend.games_a_point, trend.points.len()), (1000.0, 9, 112));
    let [first, .., last] = trend.points[..] else { panic!("no points") };
    assert_eq!((first.value, last.value, last.date.as_second()), (0.5, 996.0, 1000));
}

fn pace(series: &Series) -> Option<(f64, f64, usize)> {
    let (_, trend) = series.figures.first()?;
    Some((trend.best, trend.recent, trend.games))
}

#[test]
fn a_match_has_a_trend_of_each_figure_that_its_records_can_tell() {
    let round = Summary {
        attack: 30,
        garbage_cleared: 10,
        chain: 3,
        ..summary(Setup::new(Mode::Versus, 1), 1, 9)
    };
    let catalog = catalog_of([Summary { unranked: Some(Unranked::Match), ..round }]);
    let figures =
        only_series(&catalog).figures.iter().map(|(figure, trend)| (figure.name(), trend.best));
    assert_eq!(
        Vec::from_iter(figures),
        [("pps", 2.0), ("apm", 36.0), ("app", 0.3), ("vs", 80.0), ("b2b", 3.0)]
    );
}
