//! The figures of a game. The mode's goal, pace and ranking say which ones matter.

use super::column::Column;
use super::layout::has_left_panel;
use super::splits::Gap;
use super::state::Scene;
use super::{presets, rates};
use crate::engine::{
    Game, Goal, Gravity, LAST_STAGE, LINES_A_SPLIT, Points, Ranking, next_whole_ms,
};
use crate::play::Status;
use crate::store::record::{Figure, Unranked};
use crate::store::{Catalog, Summary};
use crate::text::{msg, tr};
use crate::ui::widgets;

/// How a game compares with the stored ones.
#[derive(Default)]
struct Rank<'a> {
    /// The best of the others.
    best: Option<&'a Summary>,
    /// In the high scores, from 1.
    place: Option<usize>,
}

impl<'a> Rank<'a> {
    /// `own` is there if the game is the player's.
    fn of(game: &Game, own: Option<&Summary>, catalog: &'a Catalog) -> Self {
        let Some(own) = own else {
            let best = catalog.ranking(game.table()).next();
            return Self { best: best.map(|(_, best)| best), place: None };
        };
        Self { best: catalog.best_rival(own), place: catalog.earned_place(own) }
    }
}

pub fn show(column: &mut Column) {
    let Scene { app, game, status, .. } = column.scene;
    let own = app.session().summary();
    let rank =
        app.catalog().map(|catalog| Rank::of(game, own.as_ref(), catalog)).unwrap_or_default();

    headline(column);
    // With no panel on the left, the coach speaks under these figures, and needs their room.
    let is_brief = column.scene.coaching().is_on()
        && !has_left_panel(game.rules())
        && column.scene.scale.is_reduced();
    if !is_brief {
        best(column, &rank, own.as_ref());
    }
    goal(column);
    if !is_brief {
        pace(column);
    }
    if status == Status::Over {
        result(column);
    }
    let is_against_gravity = game.rules().gravity != Gravity::None;
    if game.rules().scoring == Points::Modern
        && is_against_gravity
        && !app.session().is_demo()
        && !column.scene.shows_rates()
    {
        column.figure(msg!("pieces-a-second"), rates::value(column, Figure::PiecesASecond));
    }
    column.space(4.0);
    if let Some(best) = rank.best {
        split(column, best);
    }
    if let Some(reason) = own.and_then(|own| own.unranked) {
        let is_by_choice = reason == Unranked::Practice && app.own_rules().is_some();
        column.note(if is_by_choice {
            tr!(app.text(), "rules-unranked")
        } else {
            app.text().name(reason)
        });
    }
}

fn headline(column: &mut Column) {
    let game = column.scene.game;
    if game.rules().is_race() {
        let decimals = if game.ending().is_some() { 3 } else { 1 };
        column.headline(msg!("time"), column.text().clock(next_whole_ms(game.clock()), decimals));
    } else {
        column.headline(msg!("score"), column.text().grouped(game.score()));
    }
}

fn best(column: &mut Column, rank: &Rank, own: Option<&Summary>) {
    let text = column.text();
    if let Some(place) = rank.place {
        let words =
            if place == 1 { tr!(text, "new-best") } else { tr!(text, "new-place", place = place) };
        column.announcement(words, widgets::accent(&column.ui));
        column.space(6.0);
    }
    if column.scene.app.is_past_best() {
        column.badge(tr!(text, "new-best"));
    } else if column.scene.game.rules().ranking != Ranking::None {
        let best = rank.best.filter(|best| best.score > 0);
        let (name, figure) = match (rank.place, best, own) {
            (Some(1), Some(old), _) => (msg!("old-best"), old.result(column.text())),
            (Some(1), None, Some(own)) => (msg!("best"), own.result(column.text())),
            (_, Some(best), _) => (msg!("best"), best.result(column.text())),
            (_, None, _) => (msg!("best"), "—".into()),
        };
        column.figure(name, figure);
    }
}

fn goal(column: &mut Column) {
    let game = column.scene.game;
    let is_over = column.scene.status == Status::Over;
    if let Some(limit) = game.rules().time_limit()
        && !is_over
    {
        let left = column.text().clock(limit.saturating_sub(game.clock()), 1);
        if game.final_seconds().is_some() {
            column.badge(format!("{} {left}", tr!(column.text(), "time-left")));
        } else {
            column.figure(msg!("time-left"), left);
        }
    }
    match game.goal() {
        // After a loss, it tells how near the player came.
        Some(Goal::Garbage) if game.garbage_left() > 0 => {
            column.figure(msg!("rows-left"), column.text().grouped(game.garbage_left()));
            if !is_over {
                column.figure(msg!("result-pieces"), column.text().grouped(game.tally().pieces));
            }
            return;
        }
        Some(Goal::Lines(lines)) if !is_over => {
            column.figure(
                msg!("rows-left"),
                column.text().grouped(lines.saturating_sub(game.lines())),
            );
            return;
        }
        Some(Goal::Pieces(pieces)) if !is_over => {
            column.figure(
                msg!("pieces-left"),
                column.text().grouped(pieces.saturating_sub(game.tally().pieces)),
            );
        }
        Some(Goal::SpinLines(_) | Goal::Combo(_)) if !is_over => {
            let (done, needed) = game.progress().unwrap_or_default();
            column.figure(msg!("goal-progress"), format!("{done} / {needed}"));
        }
        _ => {}
    }
    column.figure(msg!("lines"), column.text().grouped(game.lines()));
}

fn pace(column: &mut Column) {
    let (text, game) = (column.text(), column.scene.game);
    if let Gravity::Lines { .. } | Gravity::Clock { .. } = game.rules().gravity {
        column.figure(msg!("speed"), column.text().grouped(game.speed()));
    }
    presets::level(column);
    if let Some(threshold) = game.stage_threshold() {
        let stage = match game.goal() {
            Some(Goal::LastStage) => tr!(text, "stage-of", stage = game.stage(), last = LAST_STAGE),
            _ => tr!(text, "stage-number", stage = game.stage()),
        };
        column.figure(msg!("stage"), stage);
        let points = game.tally().stage_points.min(threshold);
        column.progress(msg!("stage-progress"), points, threshold);
    }
}

fn result(column: &mut Column) {
    let game = column.scene.game;
    column.figure(msg!("result-pieces"), column.text().grouped(game.tally().pieces));
    if !game.rules().is_race() {
        column.figure(msg!("time"), column.text().clock(game.clock(), 0));
    }
}

/// The lead over the best game, at the last ten lines that both have passed.
fn split(column: &mut Column, best: &Summary) {
    let own_splits = &column.scene.game.tally().splits;
    let passed = own_splits.len().min(best.splits.len());
    if passed == 0 {
        return;
    }
    let gap =
        Gap::new(column.text(), next_whole_ms(own_splits[passed - 1]), best.splits[passed - 1]);
    let text = column.text();
    column.announcement(gap.in_words(text), gap.color(&column.ui));
    column.note(tr!(text, "at-lines", lines = passed as u32 * LINES_A_SPLIT));
}
