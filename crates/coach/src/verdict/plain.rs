//! A search that plays as a person does: straight drops, fours, and a glance at the next piece.

use std::sync::LazyLock;

use super::skyline::Skyline;
use crate::general::footprint::Footprint;
use crate::placement::Placement;
use crate::search::Search;
use crate::skill::{Hands, Skill};
use skyblue_engine::named::Named;
use skyblue_engine::{Area, Clear, Ending, Game, Kind, Piece, Turning};

/// The placements that get a look at the next piece.
pub const FOLLOWED: usize = 8;
const TOP_OUT: f32 = -9.0;
const WIN: f32 = 9.0;
/// For each row of a four or a T-spin, where those earn more.
const BIG_ROW_REWARD: f32 = 0.3;
/// Any other row is one that a four could have had.
const SMALL_ROW_REWARD: f32 = -0.1;

/// Each kind's shapes, by its index.
static SHAPES: LazyLock<Vec<Vec<Footprint>>> = LazyLock::new(|| {
    let shapes = |&kind: &Kind| {
        let (mut piece, mut shapes) = (Piece::spawn(Turning::Modern, kind, Area::STANDARD), vec![]);
        for state in 0..4 {
            piece.state = state;
            let shape = Footprint { left: 0, bottom: 0, ..Footprint::of(piece.cells()) };
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes
    };
    Kind::ALL.iter().map(shapes).collect()
});

/// A placement, and the stack that it leaves before any garbage rises.
pub struct Outcome {
    pub placement: Placement,
    pub skyline: Skyline,
    /// A bit for each.
    pub cleared_rows: u128,
    /// Those that still wait, or have risen.
    pub waiting: i32,
    pub tops_out: bool,
    /// Without a look at the next piece.
    pub first_value: f32,
    reward: f32,
    /// The piece after it, and the one that hold would bring. There is none once the game is over.
    next: Vec<Kind>,
}

impl Outcome {
    pub fn of(game: &Game, before: &Skyline, placement: Placement) -> Self {
        let (skyline, cleared_rows) = before.after(&Footprint::of(placement.piece.cells()));
        let rows = cleared_rows.count_ones();
        let after = placement.applied_to(game);
        let risen = (after.board().height() - skyline.height()).max(0);
        let is_digging = game.garbage_left() > 0 && game.waiting_rows() == 0;
        let waiting = if is_digging { 0 } else { after.waiting_rows() as i32 + risen };
        let tops_out = after.ending() == Some(Ending::TopOut) || after.misfit().is_some();
        let reward = if tops_out {
            TOP_OUT
        } else if after.has_won_board() {
            WIN
        } else {
            clear_reward(game, rows, Clear::is_big_clear(rows as usize, placement.spin))
        };
        let used_from_preview = usize::from(placement.holds && game.held().is_none());
        let in_view = game.preview().get(used_from_preview).copied();
        let next = in_view.into_iter().chain(after.held()).filter(|_| after.piece().is_some());
        let first_value = reward - skyline.trouble(waiting);
        let next = next.collect();
        Self { placement, skyline, cleared_rows, waiting, tops_out, first_value, reward, next }
    }

    /// Half of it is what the next piece can make of the stack.
    pub fn value(&self, game: &Game) -> f32 {
        let mut best = None;
        for &shape in self.next.iter().flat_map(|kind| &SHAPES[kind.index()]) {
            for left in 0..=self.skyline.width() - shape.width {
                let (skyline, cleared) = self.skyline.after(&self.skyline.dropped(shape, left));
                let rows = cleared.count_ones();
                let value = clear_reward(game, rows, rows == 4) - skyline.trouble(self.waiting);
                best = Some(value.max(best.unwrap_or(value)));
            }
        }
        best.map_or(self.first_value, |best| (self.first_value + self.reward + best) / 2.0)
    }
}

fn clear_reward(game: &Game, rows: u32, is_big: bool) -> f32 {
    if !game.rules().rewards_big_clears() {
        return 0.0;
    }
    rows as f32 * if is_big { BIG_ROW_REWARD } else { SMALL_ROW_REWARD }
}

/// The best at first sight comes first.
pub fn outcomes(game: &Game, placements: impl Iterator<Item = Placement>) -> Vec<Outcome> {
    let before = Skyline::of(game.board());
    let mut outcomes: Vec<_> = placements.map(|it| Outcome::of(game, &before, it)).collect();
    outcomes.sort_by(|one, other| other.first_value.total_cmp(&one.first_value));
    outcomes
}

/// So many pieces from `first` on, or as many as the game has. Any rows that wait rise at once.
pub fn line(game: &Game, first: Placement, pieces: usize) -> Vec<Placement> {
    let mut line = vec![first];
    let mut game = game.without_history();
    game.ripen_waiting_rows();
    game = first.applied_to(&game);
    while line.len() < pieces {
        let search = Search::of(&game, Hands { tucks: false, ..Skill::COACH.hands });
        let outcomes = outcomes(&game, search.placements());
        let valued = outcomes.iter().take(FOLLOWED).map(|it| (it.value(&game), it.placement));
        let Some((_, next)) = valued.max_by(|one, other| one.0.total_cmp(&other.0)) else { break };
        line.push(next);
        game = next.applied_to(&game);
    }
    line
}
