//! All that the search knows, which is what a player can see and count. It holds no seed.

use std::time::Duration;

use super::field::{Field, ROWS, WIDTH};
use super::movegen::{for_each_spot, quarter_turns};
use super::objective::{Gain, Objective};
use super::shape::Spot;
use crate::placement::Placement;
use skyblue_engine::{
    Bag, Game, GarbageRules, Goal, Gravity, Kind, Points, Rules, Streak, Turning,
};

pub const DIG_DEPTH: u32 = GarbageRules::USUAL.depth;
pub const MOST_RISING: u32 = GarbageRules::USUAL.most_rising;

/// Whether these rules have all that the search builds in, and that its networks were trained on.
/// Locking, the goal and any gravity short of instant are free. With no preview at all, it is apt to top out.
pub fn fits(rules: &Rules) -> bool {
    let usual = Rules::usual(Turning::Modern);
    rules.area == usual.area
        && rules.turning == usual.turning
        && rules.timing == usual.timing
        && rules.dealer == usual.dealer
        && rules.pieces == usual.pieces
        && rules.spins == usual.spins
        && rules.previews > 0
        && rules.gravity != Gravity::Instant
        && rules.gravity != Gravity::Arcade
        && rules.hold == usual.hold
        && rules.scoring == usual.scoring
        && rules.garbage.depth == DIG_DEPTH
        && rules.garbage.most_rising == MOST_RISING
}

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub state: State,
    /// The piece in play, and then the preview.
    pub queue: Vec<Kind>,
    /// What the piece after the queue will be drawn from.
    pub bag: Bag,
    /// Whether hold is allowed for the piece in play.
    pub can_hold: bool,
    /// How far gravity takes a piece in the time of one key.
    pub rows_a_key: f32,
    pub objective: Objective,
}

/// The part of a position that placements change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub field: Field,
    pub hold: Option<Kind>,
    /// The place in the queue of the piece in play.
    pub next: u8,
    pub streak: Streak,
    /// The rows that the other board has sent.
    pub waiting: u8,
    pub left: Left,
    pub outcome: Option<Outcome>,
}

/// What is left to do before the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Left {
    #[default]
    Endless,
    Lines(u16),
    Pieces(u16),
    /// Up to `DIG_DEPTH` of them are the lowest rows of the field.
    GarbageRows(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub holds: bool,
    pub spot: Spot,
}

impl From<Placement> for Choice {
    fn from(Placement { holds, piece, spin }: Placement) -> Self {
        Self { holds, spot: Spot::of(piece, spin) }
    }
}

impl From<Choice> for Placement {
    fn from(Choice { holds, spot }: Choice) -> Self {
        Self { holds, piece: spot.piece(), spin: spot.spin }
    }
}

/// A piece that can be played next, and what the hold and the queue are after that.
#[derive(Clone, Copy)]
pub struct Pick {
    pub kind: Kind,
    pub holds: bool,
    pub hold: Option<Kind>,
    pub next: u8,
}

impl Position {
    /// `None` unless a piece is in play under rules that fit.
    pub fn of(game: &Game, key_time: Duration) -> Option<Self> {
        let rules = game.rules();
        if !fits(rules) {
            return None;
        }
        let tally = game.tally();
        let left = match rules.goal {
            Some(Goal::Lines(lines)) => Left::Lines(lines.saturating_sub(tally.lines) as u16),
            Some(Goal::Pieces(pieces)) => Left::Pieces(pieces.saturating_sub(tally.pieces) as u16),
            Some(Goal::Garbage) => Left::GarbageRows(game.garbage_left() as u16),
            // It is dug into as if it had an end, far off.
            None if rules.garbage.rows == GarbageRules::ENDLESS => Left::GarbageRows(u16::MAX),
            _ => Left::Endless,
        };
        let state = State {
            field: Field::of(game.board()),
            hold: game.held(),
            streak: tally.streak,
            waiting: game.waiting_rows().try_into().unwrap_or(u8::MAX),
            left,
            ..State::default()
        };
        Some(Self {
            state,
            queue: [&[game.piece()?.kind()], game.preview()].concat(),
            bag: game.bag(),
            can_hold: game.can_hold(),
            rows_a_key: game.physics(None).step.map_or(0.0, |step| key_time.div_duration_f32(step)),
            objective: Objective::of(rules),
        })
    }

    /// Without hold, and with it. The held piece can be played even when the queue has run out.
    pub fn picks(&self, hold: Option<Kind>, next: u8) -> [Option<Pick>; 2] {
        let in_play = self.queue.get(usize::from(next)).copied();
        let plain = in_play.map(|kind| Pick { kind, holds: false, hold, next: next + 1 });
        let swapped = match hold {
            _ if next == 0 && !self.can_hold => None,
            Some(kind) => Some(Pick { kind, holds: true, hold: in_play, next: next + 1 }),
            None => {
                let following = self.queue.get(usize::from(next) + 1);
                following.map(|&kind| Pick { kind, holds: true, hold: in_play, next: next + 2 })
            }
        };
        [plain, swapped]
    }

    /// The same, without a hold that only brings another piece of the same kind.
    pub fn distinct_picks(
        &self,
        hold: Option<Kind>,
        next: u8,
    ) -> impl Iterator<Item = Pick> + use<> {
        let [plain, swapped] = self.picks(hold, next);
        let is_new = |swapped: &Pick| plain.is_none_or(|plain| plain.kind != swapped.kind);
        plain.into_iter().chain(swapped.filter(is_new))
    }

    /// Every first placement, for a player who has all the time that `rows_a_key` allows.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for Pick { kind, holds, .. } in self.distinct_picks(self.state.hold, self.state.next) {
            for_each_spot(&self.state.field, kind, self.rows_a_key, |spot| {
                choices.push(Choice { holds, spot })
            });
        }
        choices
    }

    /// What the piece at a place in the queue was drawn from, as a player can count it.
    pub fn bag_at(&self, next: u8) -> Bag {
        let later = self.queue.get(usize::from(next)..).unwrap_or_default();
        later.iter().rfold(self.bag, |bag, &kind| bag.before_drawing(kind))
    }

    /// `None` if there is no such piece to play.
    pub fn after_choice(&self, state: &State, choice: Choice) -> Option<(State, Gain)> {
        let pick = self.picks(state.hold, state.next)[usize::from(choice.holds)]?;
        (pick.kind == choice.spot.kind).then(|| self.after(state, pick, choice.spot))
    }

    #[inline]
    pub fn after(&self, before: &State, pick: Pick, spot: Spot) -> (State, Gain) {
        let mut state = State { hold: pick.hold, next: pick.next, ..*before };
        let cleared = state.field.place(spot);
        let mut gain = state.score(cleared, spot);
        if self.objective == Objective::Sprint {
            gain.keys = keys(&before.field, pick, spot);
        }
        gain.height = state.field.height();
        if state.waiting > 0 {
            state.answer_waiting_rows(gain.attack, cleared != 0);
        }
        if state.count_toward_goal(cleared, &mut gain) {
            state.outcome = Some(Outcome::Won);
        } else if (u32::from(spot.y) >= ROWS && cleared == 0) || state.field.blocks_entry() {
            state.outcome = Some(Outcome::Lost);
        }
        (state, gain)
    }
}

impl State {
    /// The field with every waiting row in it.
    #[inline]
    pub fn threatened_field(&self) -> Field {
        let mut field = self.field;
        if self.waiting > 0 {
            field.raise(self.waiting.into(), field.tallest_column());
        }
        field
    }

    #[inline]
    fn score(&mut self, cleared: u32, spot: Spot) -> Gain {
        if cleared == 0 && spot.spin.is_none() {
            self.streak.end_combo();
            return Gain::default();
        }

        let is_emptied = self.field == Field::default();
        let earned =
            self.streak.score(Points::Modern, cleared.count_ones() as usize, spot.spin, is_emptied);
        Gain { points: earned.points, attack: earned.attack, ..Gain::default() }
    }

    /// Nobody knows where the hole will be. Under the tallest column, no plan can count on it.
    fn answer_waiting_rows(&mut self, attack: u32, has_cleared: bool) {
        self.waiting = self.waiting.saturating_sub(attack as u8);
        if !has_cleared {
            let rows = self.waiting.min(MOST_RISING as u8);
            self.waiting -= rows;
            self.field.raise(rows.into(), self.field.tallest_column());
        }
    }

    /// Returns whether the goal is reached.
    #[inline]
    fn count_toward_goal(&mut self, cleared: u32, gain: &mut Gain) -> bool {
        match &mut self.left {
            Left::Endless => false,
            Left::Pieces(left) => {
                *left = left.saturating_sub(1);
                *left == 0
            }
            _ if cleared == 0 => false,
            Left::Lines(left) => {
                *left = left.saturating_sub(cleared.count_ones() as u16);
                *left == 0
            }
            Left::GarbageRows(left) => {
                let on_field = u32::from(*left).min(DIG_DEPTH);
                gain.garbage_rows = (cleared & ((1 << on_field) - 1)).count_ones();
                *left -= gain.garbage_rows as u16;
                for _ in on_field - gain.garbage_rows..u32::from(*left).min(DIG_DEPTH) {
                    // The new rows lie too deep to matter yet, so any hole will do.
                    let last_hole = self.field.columns.iter().position(|column| column & 1 == 0);
                    self.field.raise(1, (last_hole.unwrap_or(0) + 3) % WIDTH);
                }
                *left == 0
            }
        }
    }
}

/// With the drop. A hold to the wall is one key, and a tuck is taken for three more.
fn keys(field: &Field, pick: Pick, spot: Spot) -> usize {
    let (shape, x) = (spot.shape(), usize::from(spot.x));
    let from_wall = x.min(WIDTH - shape.width - x);
    let shifts = x.abs_diff(shape.entry_x).min(1 + from_wall);
    let tuck = if field.covers(spot) || spot.spin.is_some() { 3 } else { 0 };
    usize::from(pick.holds) + quarter_turns(spot.state.into()) + shifts + tuck + 1
}
