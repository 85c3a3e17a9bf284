//! The figures of a game. The mode's goal, pace and ranking say which ones matter.

use super::Scene;
use super::column::Column;
use crate::engine::{Game, Goal, LAST_STAGE, LINES_A_SPLIT, Pace, Ranking, next_whole_ms};
use crate::play::Status;
use crate::store::Summary;
use crate::text::{clock, grouped, tr};
use crate::ui::widgets;

pub fn show(column: &mut Column) {
    let Scene { app, game, status, .. } = column.scene;
    let (mode, own) = (game.setup().mode, app.session.summary());
    let best = app.shelf.catalog.as_ref().and_then(|catalog| match &own {
        Some(own) => catalog.best_rival(own),
        None => catalog.ranking(game.setup().table()).next().map(|(_, best)| best),
    });
    let place = app
        .shelf
        .catalog
        .as_ref()
        .zip(own.as_ref())
        .and_then(|(catalog, own)| catalog.place_of(own))
        .filter(|_| game.score() > 0);

    if mode.is_race() {
        column.headline(
            "time",
            clock(next_whole_ms(game.clock()), if game.ending().is_some() { 3 } else { 1 }),
        );
    } else {
        column.headline("score", grouped(game.score()));
    }
    if let Some(place) = place {
        let news = if place == 1 {
            tr!(app.text, "new-best")
        } else {
            tr!(app.text, "new-place", place = place)
        };
        column.news(news, widgets::accent(&column.ui));
        column.space(6.0);
    }
    if mode.spec().ranking != Ranking::None {
        column.figure(
            if place == Some(1) && best.is_some() { "old-best" } else { "best" },
            best.map_or_else(|| "—".into(), Summary::result),
        );
    }
    goal(column);
    pace(column);
    if status == Status::Over {
        column.figure("result-pieces", grouped(game.tally().pieces));
        if !mode.is_race() {
            column.figure("time", clock(game.clock(), 0));
        }
    }
    if game.rules().has_bonuses && !mode.spec().has_undo && app.session.demo().is_none() {
        column.figure("pieces-a-second", pieces_a_second(game));
    }
    column.space(4.0);
    if let Some(best) = best {
        split(column, best);
    }
    if let Some(reason) = own.and_then(|own| own.unranked) {
        column.note(app.text.name("unranked", reason));
    }
}

fn goal(column: &mut Column) {
    let (game, is_on) = (column.scene.game, column.scene.status != Status::Over);
    match game.setup().mode.spec().goal {
        Goal::Lines(lines) if is_on => {
            return column.figure("lines-left", grouped(lines.saturating_sub(game.lines())));
        }
        Goal::Pieces(pieces) if is_on => {
            column.figure("pieces-left", grouped(pieces.saturating_sub(game.tally().pieces)))
        }
        Goal::Time(limit) if is_on => {
            column.figure("time-left", clock(limit.saturating_sub(game.clock()), 1))
        }
        _ => {}
    }
    column.figure("lines", grouped(game.lines()));
}

fn pace(column: &mut Column) {
    let (text, game) = (&column.scene.app.text, column.scene.game);
    let (tally, spec) = (game.tally(), game.setup().mode.spec());
    if spec.pace == Pace::Speeds {
        column.figure("speed", grouped(tally.speed()));
    }
    if let Some(threshold) = tally.stage_threshold() {
        let stage = match spec.goal {
            Goal::LastStage => tr!(text, "stage-of", stage = tally.stage(), last = LAST_STAGE),
            _ => tr!(text, "stage-number", stage = tally.stage()),
        };
        column.figure("stage", stage);
        column.progress("stage-progress", tally.stage_points.min(threshold), threshold);
    }
}

fn pieces_a_second(game: &Game) -> String {
    let seconds = game.clock().as_secs_f64();
    format!("{:.2}", if seconds > 0.0 { f64::from(game.tally().pieces) / seconds } else { 0.0 })
}

/// The lead over the best game, at the last ten lines that both have passed.
fn split(column: &mut Column, best: &Summary) {
    let (text, visuals) = (&column.scene.app.text, column.ui.visuals());
    let splits = (1..).zip(column.scene.game.tally().splits.iter().zip(&best.splits));
    let Some((count, (&own, &best))) = splits.last() else { return };
    let own = next_whole_ms(own);
    let (id, color) = if own <= best {
        ("ahead", visuals.hyperlink_color)
    } else {
        ("behind", visuals.warn_fg_color)
    };
    column.news(tr!(text, id, seconds = format!("{:.3}", own.abs_diff(best).as_secs_f64())), color);
    column.note(tr!(text, "at-lines", lines = count * LINES_A_SPLIT));
}
