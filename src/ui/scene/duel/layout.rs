//! Where the two boards and their panels go. The right half is the mirror image of the left.

use egui::{Context, Rangef, Rect, pos2, vec2};

use crate::engine::{Area, Seat};
use crate::ui::board::{Field, Look, Meter, RULER_HEIGHT};
use crate::ui::scene::layout::Scale;

const MARGIN: f32 = 4.0;
/// On either side, beyond the margin.
const SIDE_MARGIN: f32 = 8.0;
/// These are at a scale of 1.
const HEADER: f32 = 40.0;
const FOOTER_LINE: f32 = 26.0;
const FOOTER_ADVICE: f32 = 56.0;
const LEAST_FOOTER_WIDTH: f32 = 600.0;
const FOOTER_MARGINS: f32 = 12.0;
const METER: f32 = 12.0;
const QUEUE: f32 = 64.0;
const WIDEST_QUEUE: f32 = 84.0;
const PANEL: f32 = 150.0;
const GAP: f32 = 4.0;
/// From the middle to either queue.
const AISLE: f32 = 6.0;
const PANEL_GAP: f32 = 16.0;
/// What a field's frame takes on each side.
const FRAME: f32 = 3.0;
/// Outer panels may cost the fields a tenth of their size.
const LEAST_SHARE_WITH_PANELS: f32 = 0.9;

/// What there must be room for under the boards, where there are no outer panels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    None,
    /// The last finesse fault, or the warning before a first hint.
    Line,
    /// The numbers of the columns, and three lines.
    Advice,
}

pub struct Layout {
    pub scale: Scale,
    halves: [Half; 2],
    /// Above the queues, for the rounds and the clock.
    pub scoreboard: Rect,
    /// Under both boards, for the coach and for finesse. Only a window with no room for outer panels has it.
    pub footer: Option<Rect>,
}

/// One seat's share, from the middle of the window outward.
pub struct Half {
    pub queue: Rect,
    pub meter: Meter,
    pub field: Field,
    pub panel: Option<Rect>,
    /// Above the field.
    pub name: Rect,
}

impl Layout {
    pub fn new(context: &Context, whole: Rect, area: Area, look: Look, footer: Footer) -> Self {
        let room = whole.shrink2(vec2(MARGIN + SIDE_MARGIN, MARGIN));
        let plan = |has_panels| Plan {
            room,
            scale: Scale::fit(room, true),
            has_panels,
            footer: if has_panels { Footer::None } else { footer },
        };
        let field_in = |plan: Plan| Field::fit(context, plan.room_for_field(), area, look);
        let [wide, narrow] =
            [true, false].map(|has_panels| field_in(plan(has_panels)).rect.width());
        let plan = plan(wide >= LEAST_SHARE_WITH_PANELS * narrow);

        let field = field_in(plan);
        let halves = [plan.half(context, &field, -1.0), plan.half(context, &field, 1.0)];
        let queues = halves[0].queue.union(halves[1].queue);
        let frames = halves[0].field.frame().union(halves[1].field.frame());
        let top = match plan.footer {
            Footer::Advice => field.rect.bottom() + RULER_HEIGHT + 2.0,
            Footer::None | Footer::Line => frames.bottom() + 3.0,
        };
        // Beside small boards, the words may use the whole width.
        let width = frames
            .width()
            .max(plan.scale.of(LEAST_FOOTER_WIDTH).min(room.width() - FOOTER_MARGINS));
        let across = Rangef::point(frames.center().x).expand(width / 2.0);
        let footer = Rect::from_x_y_ranges(across, top..=whole.bottom());
        Self {
            scale: plan.scale,
            scoreboard: Rect::from_x_y_ranges(
                queues.x_range(),
                frames.top() - plan.scale.of(HEADER)..=frames.top(),
            ),
            footer: (plan.footer != Footer::None).then_some(footer),
            halves,
        }
    }

    pub fn of(&self, seat: Seat) -> &Half {
        &self.halves[seat.index()]
    }

    /// Both queues, and the gap between them.
    pub fn middle(&self) -> Rect {
        self.halves[0].queue.union(self.halves[1].queue)
    }

    pub fn occupied(&self) -> Rect {
        let outermost = self.halves.iter().map(|half| half.panel.unwrap_or(half.field.frame()));
        outermost.chain(self.footer).fold(self.scoreboard, Rect::union)
    }
}

#[derive(Clone, Copy)]
struct Plan {
    room: Rect,
    scale: Scale,
    has_panels: bool,
    footer: Footer,
}

impl Plan {
    /// The left field's, with the narrowest queue.
    fn room_for_field(self) -> Rect {
        let panel = if self.has_panels { PANEL + PANEL_GAP } else { 0.0 };
        let footer = match self.footer {
            Footer::None if self.has_panels => RULER_HEIGHT - MARGIN - self.scale.of(FRAME),
            Footer::None => self.scale.of(GAP),
            Footer::Line => self.scale.of(FOOTER_LINE),
            // The words stop shrinking before the rest does.
            Footer::Advice => RULER_HEIGHT + self.scale.of(FOOTER_ADVICE).max(0.8 * FOOTER_ADVICE),
        };
        let inner = self.scale.of(AISLE + QUEUE + METER + 1.5 * GAP);
        let corner = self.room.min + vec2(self.scale.of(panel), self.scale.of(HEADER));
        let end = pos2(self.room.center().x - inner, self.room.bottom() - footer);
        Rect::from_min_max(corner, end).shrink(self.scale.of(FRAME))
    }

    /// `outward` is −1 for the left half and 1 for the right. The queue gets half of the width
    /// that the field leaves over.
    fn half(self, context: &Context, field: &Field, outward: f32) -> Half {
        let middle = self.room.center().x.round();
        let frame = field.frame();
        let strip = |near: f32, width: f32| {
            let [near, far] = [near, near + width].map(|distance| middle + outward * distance);
            Rect::from_two_pos(pos2(near, frame.top()), pos2(far, frame.bottom()))
        };
        let spare = (self.room_for_field().width() - field.rect.width()).max(0.0);
        let queue = (self.scale.of(QUEUE) + spare / 2.0).min(self.scale.of(WIDEST_QUEUE)).round();
        let gap = self.scale.of(GAP) + (spare / 16.0).min(self.scale.of(GAP)).round();
        let aisle = self.scale.of(AISLE);
        let to_frame = aisle + queue + (1.5 * gap).round() + self.scale.of(METER);
        let place = strip(to_frame, frame.width());
        let field = field.moved_to(context, place.center().x);
        let panel =
            strip(to_frame + frame.width() + self.scale.of(PANEL_GAP), self.scale.of(PANEL));
        Half {
            queue: strip(aisle, queue),
            meter: Meter::beside(&field, self.scale.of(METER), -outward),
            field,
            panel: self.has_panels.then_some(panel),
            // A long name may be a little wider than a small board.
            name: Rect::from_x_y_ranges(
                place.x_range().expand(self.scale.of(METER)),
                frame.top() - self.scale.of(30.0)..=frame.top(),
            ),
        }
    }
}
