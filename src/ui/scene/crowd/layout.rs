//! Where the own board, its queue and the grid of rivals go.

use egui::{Context, Rect, Vec2, pos2, vec2};

use crate::engine::Area;
use crate::ui::board::{Field, Look, Meter};
use crate::ui::scene::layout::Scale;

const MARGIN: f32 = 10.0;
/// These are at a scale of 1.
const CAPTION: f32 = 38.0;
const METER: f32 = 12.0;
const RIVAL_METER: f32 = 6.0;
const QUEUE: f32 = 76.0;
const GAP: f32 = 8.0;
/// What a field's frame takes on each side.
const FRAME: f32 = 3.0;
/// The most of the width that the own board and its queue take.
const OWN_SHARE: f32 = 0.62;
/// The most that a rival's cells have of the own board's.
const RIVAL_SHARE: f32 = 0.8;

pub struct Layout {
    pub scale: Scale,
    pub own: Place,
    pub queue: Rect,
    pub rivals: Vec<Place>,
}

pub struct Place {
    /// Above the field, in two lines.
    pub caption: Rect,
    pub field: Field,
    pub meter: Meter,
}

#[derive(Clone, Copy)]
struct Plan<'a> {
    context: &'a Context,
    area: Area,
    look: Look,
    scale: Scale,
}

impl Layout {
    pub fn new(context: &Context, whole: Rect, area: Area, look: Look, rivals: usize) -> Self {
        let room = whole.shrink(MARGIN);
        let plan = Plan { context, area, look, scale: Scale::fit(room, true) };
        let (gap, queue_width) = (plan.scale.of(GAP), plan.scale.of(QUEUE));
        let own_size =
            plan.tile_size(vec2(OWN_SHARE * room.width() - queue_width, room.height()), METER);
        let free = vec2(room.width() - own_size.x - queue_width - 2.0 * gap, own_size.y);

        let grid = |columns: usize| {
            let counts = vec2(columns as f32, rivals.div_ceil(columns) as f32);
            let most =
                ((free + Vec2::splat(gap)) / counts - Vec2::splat(gap)).min(RIVAL_SHARE * own_size);
            (columns, counts, plan.tile_size(most, RIVAL_METER))
        };
        let grids = (1..=rivals).map(grid);
        let (columns, counts, tile) = grids
            .reduce(|best, it| if it.2.x > best.2.x { it } else { best })
            .unwrap_or_else(|| grid(1));
        let pitch = tile + Vec2::splat(gap);
        let grid_size = pitch * counts - Vec2::splat(gap);

        let all = vec2(own_size.x + queue_width + 2.0 * gap + grid_size.x, own_size.y);
        let corner = (room.center() - all / 2.0).round();
        let own = plan.place(Rect::from_min_size(corner, own_size), METER);
        let queue_left = corner.x + own_size.x + gap / 2.0;
        let queue = Rect::from_x_y_ranges(
            queue_left..=queue_left + queue_width,
            own.field.frame().y_range(),
        );
        let first = pos2(queue.right() + 1.5 * gap, corner.y + own_size.y - grid_size.y);
        let rival = |place: usize| {
            let offset = pitch * vec2((place % columns) as f32, (place / columns) as f32);
            plan.place(Rect::from_min_size(first + offset, tile), RIVAL_METER)
        };
        Self { scale: plan.scale, own, queue, rivals: (0..rivals).map(rival).collect() }
    }

    pub fn occupied(&self) -> Rect {
        self.places()
            .fold(self.queue, |all, place| all.union(place.caption).union(place.field.frame()))
    }

    /// From left to right.
    pub fn places(&self) -> impl Iterator<Item = &Place> {
        [&self.own].into_iter().chain(&self.rivals)
    }
}

impl Plan<'_> {
    /// What a tile has beside its field, and above it.
    fn trim(self, meter: f32) -> Vec2 {
        vec2(self.scale.of(meter) + 2.0, self.scale.of(CAPTION).max(28.0))
            + Vec2::splat(2.0 * FRAME)
    }

    fn field(self, tile: Rect, meter: f32) -> Field {
        let size = (tile.size() - self.trim(meter)).max(Vec2::ZERO);
        let room =
            Rect::from_min_size(pos2(tile.left() + FRAME, tile.bottom() - FRAME - size.y), size);
        // Rounding must not cost a pixel of each cell.
        Field::fit(self.context, room.expand(0.01), self.area, self.look)
    }

    /// The largest that fits, with its cells on whole pixels.
    fn tile_size(self, most: Vec2, meter: f32) -> Vec2 {
        self.field(Rect::from_min_size(pos2(0.0, 0.0), most), meter).with_headroom().size()
            + self.trim(meter)
    }

    fn place(self, tile: Rect, meter: f32) -> Place {
        let field = self.field(tile, meter);
        Place {
            caption: tile.with_max_y(field.frame().top() - 2.0).with_max_x(field.frame().right()),
            meter: Meter::beside(&field, self.scale.of(meter), 1.0),
            field,
        }
    }
}
