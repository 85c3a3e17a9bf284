//! What the network is told of a state.
//!
//! Each fact has an input for each of its values, and one of them is on. So the network learns for
//! itself what a step of two or a slot in the third column is worth.

use super::field::{Field, WIDTH, height_of};
use skyblue_engine::named::Named;
use skyblue_engine::{Bag, Kind, Streak};

/// The inputs of one fact, which has a size for each of its parts.
struct Group<const PARTS: usize> {
    first: usize,
    sizes: [usize; PARTS],
}

impl<const PARTS: usize> Group<PARTS> {
    const fn after<const EARLIER: usize>(earlier: &Group<EARLIER>, sizes: [usize; PARTS]) -> Self {
        Self { first: earlier.end(), sizes }
    }

    const fn end(&self) -> usize {
        let (mut count, mut part) = (1, 0);
        while part < PARTS {
            count *= self.sizes[part];
            part += 1;
        }
        self.first + count
    }

    /// A part that is too large counts as the largest.
    #[inline(always)]
    fn input(&self, values: [u32; PARTS]) -> u16 {
        let mut index = 0;
        for (value, size) in values.into_iter().zip(self.sizes) {
            index = index * size + (value as usize).min(size - 1);
        }
        (self.first + index) as u16
    }
}

/// The held kind, or none.
const HOLD: Group<1> = Group { first: 0, sizes: [8] };
/// A kind that is in the bag, and how many are.
const IN_BAG: Group<2> = Group::after(&HOLD, [7, 7]);
const GRAVITY: Group<1> = Group::after(&IN_BAG, [5]);
/// Back-to-back, and the clears in a row.
const STREAK: Group<2> = Group::after(&GRAVITY, [2, 8]);
/// A column, and the steps from it to the next two.
const STEPS: Group<3> = Group::after(&STREAK, [WIDTH - 2, 7, 7]);
/// A column, and its height above the lowest.
const RELIEF: Group<2> = Group::after(&STEPS, [WIDTH, 14]);
const HEIGHT: Group<1> = Group::after(&RELIEF, [23]);
/// Of the four columns where pieces enter.
const MIDDLE_HEIGHT: Group<1> = Group::after(&HEIGHT, [21]);
/// The lowest column, and the rows that lack only that.
const WELL: Group<2> = Group::after(&MIDDLE_HEIGHT, [WIDTH, 7]);
/// For a low stack with no holes: its height, and its cells modulo four. A perfect clear depends on both.
const LOW_STACK: Group<2> = Group::after(&WELL, [7, 4]);
/// A column, the cells over its top gap, the rows of that gap, and the sides on which it is open.
const ROOF: Group<4> = Group::after(&LOW_STACK, [WIDTH, 4, 3, 4]);
const HOLE_ROWS: Group<1> = Group::after(&ROOF, [14]);
const HOLES: Group<1> = Group::after(&HOLE_ROWS, [20]);
/// One of the top rows with a hole, the rows that newly cover it, and the pairs of cells that those lack.
const COVER: Group<3> = Group::after(&HOLES, [4, 6, 12]);
/// Room for a T that points down: its column, its roof, and the other cells that its two rows lack.
const T_SLOT: Group<4> = Group::after(&COVER, [WIDTH - 2, 3, 4, 4]);
/// Room for an upright T in the stack: its column, its roof, and the other cells that its rows lack.
const UPRIGHT_SLOT: Group<3> = Group::after(&T_SLOT, [WIDTH, 2, 6]);

pub const INPUTS: usize = UPRIGHT_SLOT.end();

/// More than can be on at once.
const MOST_ON: usize = 80;

/// The inputs that are on.
pub struct Inputs {
    on: [u16; MOST_ON],
    count: usize,
}

impl Inputs {
    /// Those that are the same for every placement of one piece.
    pub fn of_pieces(hold: Option<Kind>, bag: Bag, rows_a_key: f32) -> Self {
        let mut inputs = Self { on: [0; MOST_ON], count: 0 };
        inputs.push(HOLD.input([hold.map_or(7, |kind| kind.index() as u32)]));
        for kind in bag.kinds() {
            inputs.push(IN_BAG.input([kind.index() as u32, bag.count() as u32 - 1]));
        }
        let gravity = [1.0, 2.0, 3.5, 5.5].iter().filter(|&&rows| rows_a_key >= rows).count();
        inputs.push(GRAVITY.input([gravity as u32]));
        inputs
    }

    #[inline(always)]
    pub fn of_stack(field: &Field, streak: Streak) -> Self {
        let mut inputs = Self { on: [0; MOST_ON], count: 0 };
        inputs.push(STREAK.input([streak.is_back_to_back_ready().into(), streak.clears()]));
        let stack = Stack {
            columns: field.columns,
            heights: field.heights(),
            counts: RowCounts::of(field),
        };
        stack.surface(&mut inputs);
        stack.t_slots(&mut inputs);
        stack.holes(&mut inputs);
        inputs
    }

    pub fn as_slice(&self) -> &[u16] {
        &self.on[..self.count]
    }

    #[inline(always)]
    fn push(&mut self, input: u16) {
        self.on[self.count] = input;
        self.count += 1;
    }
}

struct Stack {
    columns: [u32; WIDTH],
    heights: [u32; WIDTH],
    counts: RowCounts,
}

impl Stack {
    #[inline(always)]
    fn surface(&self, inputs: &mut Inputs) {
        let heights = &self.heights;
        let step = |x: usize| (heights[x + 1] + 3).saturating_sub(heights[x]);
        for x in 0..WIDTH - 2 {
            inputs.push(STEPS.input([x as u32, step(x), step(x + 1)]));
        }
        // Packed, so that the least has the lowest height and names its column.
        let lowest = (0..WIDTH).fold(u32::MAX, |least, x| least.min(heights[x] << 4 | x as u32));
        let (well, floor) = (lowest & 0xf, lowest >> 4);
        for (x, height) in (0..).zip(heights) {
            inputs.push(RELIEF.input([x, height - floor]));
        }
        inputs.push(WELL.input([well, (self.counts.rows_lacking_one() >> floor).trailing_ones()]));
        inputs.push(HEIGHT.input([self.height()]));
        inputs.push(
            MIDDLE_HEIGHT.input([heights[3].max(heights[4]).max(heights[5]).max(heights[6])]),
        );
    }

    #[inline(always)]
    fn t_slots(&self, inputs: &mut Inputs) {
        for x in 1..WIDTH - 1 {
            let (left, right) = (self.columns[x - 1], self.columns[x + 1]);
            // The rows of the T's bar: on two corners, with the column between them open.
            let rows = (left & right) << 1 & !(left | right) & !((2 << self.heights[x]) - 1);
            if rows == 0 {
                continue;
            }
            let y = rows.trailing_zeros();
            let roof = match (left >> y, right >> y) {
                (0, 0) => 0,
                (cells, 0) | (0, cells) if cells & 0b10 != 0 => 1,
                _ => 2,
            };
            inputs.push(T_SLOT.input([
                x as u32 - 1,
                roof,
                self.counts.lacking(y) - 3,
                self.counts.lacking(y - 1) - 1,
            ]));
        }
    }

    #[inline(always)]
    fn holes(&self, inputs: &mut Inputs) {
        let mut holes = self.columns;
        for (holes, height) in holes.iter_mut().zip(self.heights) {
            *holes ^= (1 << height) - 1;
        }
        let hole_rows = holes.iter().fold(0, |rows, holes| rows | holes);
        if hole_rows == 0 {
            if self.height() < LOW_STACK.sizes[0] as u32 {
                inputs.push(LOW_STACK.input([self.height(), self.heights.iter().sum::<u32>() % 4]));
            }
            return;
        }
        inputs.push(HOLE_ROWS.input([hole_rows.count_ones()]));
        inputs.push(HOLES.input([self.heights.iter().sum::<u32>() - self.counts.total()]));
        for (x, &holes) in holes.iter().enumerate() {
            if holes != 0 {
                self.roof(x, height_of(holes), inputs);
            }
        }
        self.covers(&holes, hole_rows, inputs);
    }

    /// `gap_top` is the row above the column's highest hole.
    #[inline(always)]
    fn roof(&self, x: usize, gap_top: u32, inputs: &mut Inputs) {
        let gap = gap_top - height_of(self.columns[x] & ((1 << gap_top) - 1));
        let is_open =
            |side: usize| u32::from(self.heights.get(side).is_some_and(|&height| height < gap_top));
        let sides = is_open(x.wrapping_sub(1)) | is_open(x + 1) << 1;
        inputs.push(ROOF.input([x as u32, self.heights[x] - gap_top - 1, gap - 1, sides]));
        if gap == 1 {
            self.upright_slots(x, gap_top - 1, inputs);
        }
    }

    /// For a hole that would take the nose of a T whose bar stands beside it.
    #[inline(always)]
    fn upright_slots(&self, nose: usize, y: u32, inputs: &mut Inputs) {
        for x in [nose.wrapping_sub(1), nose + 1] {
            let Some(&column) = self.columns.get(x) else { continue };
            if y == 0 || column >> (y - 1) & 0b1111 != 0 {
                continue;
            }
            let lacking: u32 = (y - 1..=y + 1).map(|y| self.counts.lacking(y)).sum();
            inputs.push(UPRIGHT_SLOT.input([x as u32, column >> (y + 3) & 1, lacking - 4]));
        }
    }

    /// What it takes to uncover the rows with holes, one after another from the top.
    #[inline(always)]
    fn covers(&self, holes: &[u32; WIDTH], mut hole_rows: u32, inputs: &mut Inputs) {
        let mut gone = 0;
        for place in 0..COVER.sizes[0] as u32 {
            if hole_rows == 0 {
                return;
            }
            let row = 1 << (height_of(hole_rows) - 1);
            let mut cover = 0;
            for (column, holes) in self.columns.iter().zip(holes) {
                cover |= if holes & row != 0 { *column } else { 0 };
            }
            cover &= !(row - 1) & !gone;
            let (mut rows, mut lacking) = (0, 0);
            gone |= cover | row;
            hole_rows &= !row;
            while cover != 0 {
                rows += 1;
                lacking += self.counts.lacking(cover.trailing_zeros());
                cover &= cover - 1;
            }
            inputs.push(COVER.input([place, rows, lacking / 2]));
        }
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        self.counts.height()
    }
}

/// The filled cells of every row, counted all at once: word n has bit n of each row's count.
struct RowCounts([u32; 4]);

impl RowCounts {
    #[inline(always)]
    fn of(field: &Field) -> Self {
        let mut bits = [0; 4];
        for column in field.columns {
            let mut carry = column;
            for bit in &mut bits {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        Self(bits)
    }

    #[inline(always)]
    fn lacking(&self, y: u32) -> u32 {
        let bit = |place: usize| (self.0[place] >> y & 1) << place;
        WIDTH as u32 - (bit(0) + bit(1) + bit(2) + bit(3))
    }

    #[inline(always)]
    fn total(&self) -> u32 {
        (0..).zip(self.0).map(|(place, bits)| bits.count_ones() << place).sum()
    }

    /// Only nine has both an eight and a one in it.
    #[inline(always)]
    fn rows_lacking_one(&self) -> u32 {
        self.0[3] & self.0[0]
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        height_of(self.0[0] | self.0[1] | self.0[2] | self.0[3])
    }
}
