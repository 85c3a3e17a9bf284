//! What is measured of a placement, and the published weights for those measures.

pub const COUNT: usize = 16;

/// A number for each feature: a placement's measures, or their weights.
///
/// All but the landing height are measured after the clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// The row of the middle of the piece.
    pub landing_height: f32,
    /// Rows cleared × the piece's own cells in them.
    pub eroded_cells: f32,
    pub row_transitions: f32,
    pub column_transitions: f32,
    pub holes: f32,
    pub wells: f32,
    /// Filled cells above a hole.
    pub hole_depth: f32,
    pub rows_with_holes: f32,
    /// How many of −2 to 2 occur as steps between columns.
    pub diversity: f32,
    pub height: f32,
    /// The squares of how far columns reach into the top rows.
    pub crowding: f32,
    /// The steps between columns, leaving out the last column.
    pub bumpiness: f32,
    /// The steps up on the way from the middle to either wall.
    pub climbs: f32,
    /// The last column's share of `wells`.
    pub right_well: f32,
    /// Filled cells in the last column.
    pub right_cells: f32,
    /// Up to four rows that lack only an open last column.
    pub ready_rows: f32,
}

impl Features {
    pub const ZERO: Self = Self::from_array([0.0; COUNT]);

    /// The inverse of `to_array`.
    pub const fn from_array(values: [f32; COUNT]) -> Self {
        Self {
            landing_height: values[0],
            eroded_cells: values[1],
            row_transitions: values[2],
            column_transitions: values[3],
            holes: values[4],
            wells: values[5],
            hole_depth: values[6],
            rows_with_holes: values[7],
            diversity: values[8],
            height: values[9],
            crowding: values[10],
            bumpiness: values[11],
            climbs: values[12],
            right_well: values[13],
            right_cells: values[14],
            ready_rows: values[15],
        }
    }

    /// Dellacherie's, then those of BCTS and DT-10, and then ours.
    #[inline]
    pub fn to_array(self) -> [f32; COUNT] {
        [
            self.landing_height,
            self.eroded_cells,
            self.row_transitions,
            self.column_transitions,
            self.holes,
            self.wells,
            self.hole_depth,
            self.rows_with_holes,
            self.diversity,
            self.height,
            self.crowding,
            self.bumpiness,
            self.climbs,
            self.right_well,
            self.right_cells,
            self.ready_rows,
        ]
    }

    /// The weighted sum.
    #[inline]
    pub fn value(&self, weights: &Self) -> f32 {
        let measures = self.to_array();
        let weights = weights.to_array();
        // Four running sums fit one vector register.
        let mut sums = [0.0; 4];
        for (index, (measure, weight)) in measures.iter().zip(&weights).enumerate() {
            sums[index % 4] += measure * weight;
        }
        sums.iter().sum()
    }

    /// The part of the value that belongs to the move, and not to the board that it leaves.
    #[inline]
    pub fn move_value(&self, weights: &Self) -> f32 {
        self.landing_height * weights.landing_height + self.eroded_cells * weights.eroded_cells
    }
}

/// Thiery and Scherrer (2009).
pub const BCTS: Features = Features {
    landing_height: -12.63,
    eroded_cells: 6.60,
    row_transitions: -9.22,
    column_transitions: -19.77,
    holes: -13.08,
    wells: -10.49,
    hole_depth: -1.61,
    rows_with_holes: -24.04,
    ..Features::ZERO
};
