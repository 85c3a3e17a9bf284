//! The figures that players of Console and of Arcade go by.

use std::time::Duration;

use super::column::Column;
use super::splits;
use crate::engine::{Clear, Game};
use crate::play::Status;
use crate::text::{Text, msg, tr};

/// During play the keys need the rest of the panel.
const SECTIONS_IN_PLAY: usize = 4;

/// Under the score.
pub fn level(column: &mut Column) {
    let game = column.scene.game;
    let Some(level) = game.level() else { return };
    if !game.rules().has_arcade_level() {
        return column.figure(msg!("level"), column.text().grouped(level));
    }
    column.figure(msg!("level"), format!("{level} / {}", game.tally().arcade.next_stop()));
    if column.scene.status != Status::Over && !game.rules().is_race() {
        column.figure(msg!("time"), column.text().clock(game.clock(), 1));
    }
}

pub fn left(column: &mut Column) {
    let game = column.scene.game;
    if let Some((grade, next_at)) = game.grade() {
        column.headline(msg!("grade"), grade.to_owned());
        if let Some(score) = next_at {
            column.figure(msg!("next-grade"), column.text().grouped(score));
        }
    }
    if game.rules().has_arcade_level() {
        sections(column);
    } else if game.rules().has_console_level() {
        column.headline(msg!("share-of-fours"), share_of_fours(column.text(), game));
    }
    if game.level().is_some() {
        column.space(12.0);
    }
}

/// Of the rows cleared.
fn share_of_fours(text: &Text, game: &Game) -> String {
    let in_fours = 4 * game.tally().clears(Clear::Four);
    (100 * in_fours)
        .checked_div(game.lines())
        .map_or("—".into(), |percent| format!("{percent}{}", tr!(text, "after-percent")))
}

fn sections(column: &mut Column) {
    let (text, game) = (column.text(), column.scene.game);
    let mut ends = game.tally().arcade.sections.clone();
    if !game.tally().arcade.is_at_top() {
        ends.push(game.clock());
    }
    let shown = if game.ending().is_some() { ends.len() } else { SECTIONS_IN_PLAY };
    column.space(6.0);
    column.line(msg!("sections"), splits::ROW, "");
    let starts = [Duration::ZERO].into_iter().chain(ends.iter().copied());
    let times = ends.iter().zip(starts).map(|(&end, start)| end - start).enumerate();
    for (section, time) in times.skip(ends.len().saturating_sub(shown)) {
        let levels = tr!(text, "section-levels", first = 100 * section, last = 100 * section + 99);
        column.small_figure(levels, column.text().clock(time, 1));
    }
    // The keys below stay still as the list grows.
    column.space(splits::ROW * shown.saturating_sub(ends.len()) as f32);
}
