//! Judges a person's placements as a person would.
//!
//! A mistake is damage: a flaw that can be seen on the board, and that a plain move would have
//! spared. It is listed only if nothing later made use of it, and if the strong search agrees.
//! `docs/development/coach.md` has the method.

mod better;
mod chance;
mod damage;
mod finding;
mod flaw;
mod hindsight;
mod plain;
mod second_opinion;
mod sight;
mod skyline;

use std::sync::atomic::AtomicBool;

pub use better::Better;
pub use finding::{Finding, Grade};
pub use flaw::{Flaw, Habit};
pub use hindsight::{HINDSIGHT, Repair};
pub use sight::is_high;

use crate::placement::{Placement, Turn};
use damage::{Damage, Inspector};
use skyblue_engine::Game;

/// `game` is as the first of `turns` begins. The others are what followed, up to `HINDSIGHT`.
pub fn judge(game: &Game, turns: &[Turn], is_cancelled: &AtomicBool) -> Option<Finding> {
    let played = turns.first()?.played;
    if turns[0].wins {
        return None;
    }
    let inspector = Inspector::new(game);
    let Some(damage) = inspector.damage_of(played) else {
        let is_fine = inspector.plain_flaw(played).is_none();
        return is_fine.then(|| chance::missed(game, &inspector.search, turns, is_cancelled))?;
    };
    if hindsight::pardons(game, &damage.cells, damage.flaw, turns)
        || !second_opinion::agrees(&inspector, &damage, turns, is_cancelled)
    {
        return None;
    }
    let Damage { flaw, cells, cost, better, .. } = damage;
    // It is judged as if all the waiting rows rose, which they may not have done.
    let flaw = if flaw == Flaw::TopsOut && turns.len() > 1 { Flaw::RisksTop(0) } else { flaw };
    Some(Finding {
        waiting_rows: game.waiting_rows(),
        repair: flaw.covers().then(|| hindsight::repair(game, &cells, turns)).flatten(),
        better: Better::in_place_of(played, flaw, better, game, &inspector.search)?,
        flaw,
        cells,
        cost,
    })
}

/// Each placement that can be reached, the best first, and whether it is sound: it does no damage,
/// and has nothing like `flaw` at all. Once cancelled, it finds none sound.
pub fn graded_placements(
    game: &Game,
    flaw: Flaw,
    is_cancelled: &AtomicBool,
) -> Vec<(Placement, bool)> {
    Inspector::new(game).graded_placements(flaw, is_cancelled)
}

/// What is plainly wrong with a placement, and the cells that show it.
pub fn flaw_of(game: &Game, played: Placement) -> Option<(Flaw, Vec<(i32, i32)>)> {
    Inspector::new(game).plain_flaw(played)
}
