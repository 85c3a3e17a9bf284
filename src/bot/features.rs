//! What is measured of a placement, and how measures are weighed.

use std::ops::{Index, IndexMut};

/// All are taken after the clear, except the first. The first nine are the published ones.
#[derive(Clone, Copy)]
pub enum Feature {
    /// The middle of the piece.
    LandingHeight,
    /// Rows cleared × the piece's own cells in them.
    ErodedCells,
    RowTransitions,
    ColumnTransitions,
    Holes,
    Wells,
    /// Filled cells above a hole.
    HoleDepth,
    RowsWithHoles,
    /// How many of −2 to 2 occur as steps between columns.
    Diversity,
    Height,
    /// The squares of how far columns reach into the top rows.
    Crowding,
    /// The steps between columns, leaving out the last column.
    Bumpiness,
    /// The steps up on the way from the middle to either wall.
    Climbs,
    /// The last column's share of `Wells`.
    RightWell,
    /// Filled cells in the last column.
    RightCells,
    /// Up to four rows that lack only an open last column.
    ReadyRows,
}

pub const COUNT: usize = Feature::ReadyRows as usize + 1;

/// A number for each feature: a placement's measures, or their weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features(pub [f32; COUNT]);

impl Features {
    /// Weights for the first features, and none for the rest.
    pub const fn leading(weights: &[f32]) -> Self {
        let mut all = [0.0; COUNT];
        all.split_at_mut(weights.len()).0.copy_from_slice(weights);
        Self(all)
    }

    pub const fn with(mut self, feature: Feature, weight: f32) -> Self {
        self.0[feature as usize] = weight;
        self
    }

    pub fn weighed(&self, weights: &Self) -> f32 {
        // Four running sums fit one vector register.
        let mut sums = [0.0; 4];
        for (place, (measure, weight)) in self.0.iter().zip(&weights.0).enumerate() {
            sums[place % 4] += measure * weight;
        }
        sums.iter().sum()
    }

    /// The part of the value that belongs to the move, and not to the board that it leaves.
    pub fn of_move(&self, weights: &Self) -> f32 {
        [Feature::LandingHeight, Feature::ErodedCells]
            .map(|feature| self[feature] * weights[feature])
            .iter()
            .sum()
    }
}

impl Index<Feature> for Features {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}

/// Pierre Dellacherie's.
pub const DELLACHERIE: Features = Features::leading(&[-1.0, 1.0, -1.0, -1.0, -4.0, -1.0]);
/// Thiery and Scherrer (2009).
pub const BCTS: Features =
    Features::leading(&[-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04]);
/// Gabillon, Ghavamzadeh and Scherrer (2013).
pub const DT_10: Features =
    Features::leading(&[-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27]);
