//! Lists where a piece can lock, for all the rows of a column at once.
//!
//! A word holds a bit for each row at which a shape could stand. Moves are shifts of such words,
//! and are repeated until they reach nothing new. A test holds the result against the engine's.

use super::field::{Field, KEPT_ROWS, ROWS, WIDTH, height_of};
use super::shape::{Shape, Spot, shapes};
use skyblue_engine::{FULL_SPIN_KICK, Kind, Spin};

/// For each rotation state and column.
type Places = [[u32; WIDTH]; 4];

/// The rows at which even an upright I stays within the kept ones.
const STANDING_ROWS: u32 = (1 << (KEPT_ROWS - 3)) - 1;
/// Over a stack no higher than this, a new piece can turn and move anywhere.
const LOW_STACK: u32 = ROWS - 3;
/// No column and state takes more keys than this.
const MOST_KEYS: usize = 7;

/// `rows_a_key` is how far gravity takes the piece in the time of one key.
pub fn for_each_spot(field: &Field, kind: Kind, rows_a_key: f32, mut found: impl FnMut(Spot)) {
    let mut reach = Reach::new(field, kind);
    reach.explore(field.height(), rows_a_key);
    let mut landed = [[0; WIDTH]; 4];
    for (state, shape) in reach.shapes.iter().enumerate() {
        for (x, landed) in landed[shape.twin].iter_mut().enumerate() {
            let mut rows = reach.reached[state][x] & resting(reach.free[state][x]) & !*landed;
            *landed |= rows;
            while rows != 0 {
                let y = rows.trailing_zeros();
                rows &= rows - 1;
                let spin = reach.spin(state, x, y);
                found(Spot { kind, state: shape.twin as u8, x: x as u8, y: y as u8, spin });
            }
        }
    }
}

struct Reach<'a> {
    field: &'a Field,
    kind: Kind,
    shapes: &'static [Shape; 4],
    free: Places,
    reached: Places,
    /// Where a turn can be the last move, and where that can be by the kick that makes a spin full.
    turned: Places,
    kicked_far: Places,
    /// A bit for each state and column from which moves have yet to be tried.
    untried: u64,
    /// Whether the piece lands between any two keys.
    is_heavy: bool,
}

impl<'a> Reach<'a> {
    fn new(field: &'a Field, kind: Kind) -> Self {
        let shapes = shapes(kind);
        let mut walled = [!0; WIDTH + 3];
        walled[..WIDTH].copy_from_slice(&field.columns);
        let mut free = [[0; WIDTH]; 4];
        for (free, shape) in free.iter_mut().zip(shapes) {
            *free = [STANDING_ROWS; WIDTH];
            for (x, y) in shape.cells {
                for (free, column) in free.iter_mut().zip(&walled[x.into()..][..WIDTH]) {
                    *free &= !(column >> y);
                }
            }
        }
        let none = [[0; WIDTH]; 4];
        Self {
            field,
            kind,
            shapes,
            free,
            reached: none,
            turned: none,
            kicked_far: none,
            untried: 0,
            is_heavy: false,
        }
    }

    fn explore(&mut self, stack_height: u32, rows_a_key: f32) {
        let open_rows = (ROWS - 1).saturating_sub(stack_height);
        let keys_in_air = (open_rows as f32 / rows_a_key) as usize;
        self.is_heavy = rows_a_key >= 1.0 && keys_in_air < MOST_KEYS;
        if stack_height > LOW_STACK {
            let x = self.shapes[0].entry_x;
            // As it enters, a piece falls a row if it can.
            let falls = self.free[0][x] >> (ROWS - 1) & 0b11 == 0b11;
            self.add(0, x, 1 << (ROWS - u32::from(falls)));
        } else {
            self.drop_from_above(if self.is_heavy { keys_in_air } else { usize::MAX });
            if !self.could_gain() {
                return;
            }
        }
        while self.untried != 0 {
            let place = self.untried.trailing_zeros() as usize;
            self.untried &= self.untried - 1;
            self.try_moves(place / WIDTH, place % WIDTH);
        }
    }

    fn drop_from_above(&mut self, most_keys: usize) {
        for (state, shape) in self.shapes.iter().enumerate() {
            for x in 0..=WIDTH - shape.width {
                if quarter_turns(state) + x.abs_diff(shape.entry_x) <= most_keys {
                    let free = self.free[state][x];
                    let landing = 1 << height_of(!free & STANDING_ROWS);
                    self.reached[state][x] =
                        if self.is_heavy { landing } else { free & !(landing - 1) };
                    self.untried |= 1 << (state * WIDTH + x);
                }
            }
        }
    }

    /// Whether there is a resting place that no straight drop reaches, or one that could be a T-spin.
    fn could_gain(&self) -> bool {
        for (state, shape) in self.shapes.iter().enumerate() {
            for x in 0..=WIDTH - shape.width {
                let resting = resting(self.free[state][x]);
                let could_spin =
                    self.kind == Kind::T && resting & self.corners(state, x).three != 0;
                if resting & !self.reached[state][x] != 0 || could_spin {
                    return true;
                }
            }
        }
        false
    }

    fn try_moves(&mut self, state: usize, x: usize) {
        let from = self.reached[state][x];
        self.add(state, x.wrapping_sub(1), from);
        self.add(state, x + 1, from);
        for turn in &self.shapes[state].turns {
            let mut refused = from;
            for (kick, &(right, up)) in turn.kicks.iter().enumerate() {
                let to_x = x.wrapping_add_signed(right as isize);
                let Some(free) = self.free[turn.to].get(to_x) else { continue };
                let arrived = raised(refused, up) & free;
                self.turned[turn.to][to_x] |= arrived;
                if kick == FULL_SPIN_KICK {
                    self.kicked_far[turn.to][to_x] |= arrived;
                }
                self.add(turn.to, to_x, arrived);
                refused &= !raised(arrived, -up);
                if refused == 0 {
                    break;
                }
            }
        }
    }

    /// Takes those of the rows at which the piece fits, and lets it fall from there.
    #[inline]
    fn add(&mut self, state: usize, x: usize, rows: u32) {
        let Some(&free) = self.free[state].get(x) else { return };
        let mut rows = rows & free & !self.reached[state][x];
        if rows == 0 {
            return;
        }
        while rows >> 1 & free & !rows != 0 {
            rows |= rows >> 1 & free;
        }
        if self.is_heavy {
            rows &= resting(free);
        }
        if rows & !self.reached[state][x] != 0 {
            self.reached[state][x] |= rows;
            self.untried |= 1 << (state * WIDTH + x);
        }
    }

    /// The best that it can be.
    #[inline]
    fn spin(&self, state: usize, x: usize, y: u32) -> Option<Spin> {
        if self.kind != Kind::T || self.turned[state][x] >> y & 1 == 0 {
            return None;
        }
        let corners = self.corners(state, x);
        if corners.three >> y & 1 == 0 {
            return None;
        }
        let is_full = (corners.front | self.kicked_far[state][x]) >> y & 1 == 1;
        Some(if is_full { Spin::Full } else { Spin::Mini })
    }

    fn corners(&self, state: usize, x: usize) -> Corners {
        let (centre_x, centre_y) = [(1, 0), (0, 1), (1, 1), (1, 1)][state];
        let column = |x: usize| self.field.columns.get(x).copied().unwrap_or(!0);
        let (left, right) = (column((x + centre_x).wrapping_sub(1)), column(x + centre_x + 1));
        let above = |column: u32| column >> (centre_y + 1);
        let below = |column: u32| (column << 1 | 1) >> centre_y;
        // Clockwise from the top left, so that state n points between corners n and n + 1.
        let filled @ [a, b, c, d] = [above(left), above(right), below(right), below(left)];
        Corners {
            three: a & b & (c | d) | c & d & (a | b),
            front: filled[state] & filled[(state + 1) % 4],
        }
    }
}

/// The rows at which a T has three corners filled, and both of those that it points to.
struct Corners {
    three: u32,
    front: u32,
}

/// The free rows that have no free row under them.
#[inline]
fn resting(free: u32) -> u32 {
    free & !(free << 1)
}

#[inline]
fn raised(rows: u32, up: i32) -> u32 {
    if up >= 0 { rows << up } else { rows >> -up }
}

pub fn quarter_turns(state: usize) -> usize {
    state.min(4 - state)
}
