//! Where the field and the panels go.

use egui::{Context, Rect, pos2, vec2};

use crate::engine::{Area, Rules};
use crate::ui::board::{Field, Look, Meter};

const MARGIN: f32 = 14.0;
const GAP: f32 = 20.0;
const PANEL_WIDTH: f32 = 164.0;
/// Messages over the field are this wide even where the field is not.
pub const LEAST_MESSAGE_WIDTH: f32 = 168.0;
/// Below this scale, the field gives way before the text does.
const SMALL_SCALE: f32 = 0.8;
/// The room that a scale of 1 takes.
const USUAL_HEIGHT: f32 = 540.0;
const USUAL_WIDTH_WITH_ONE_PANEL: f32 = 540.0;
const USUAL_WIDTH_WITH_TWO_PANELS: f32 = 600.0;

/// Panels and messages grow with the window.
#[derive(Clone, Copy)]
pub struct Scale {
    pub height: f32,
    /// A low window may still have the width for more.
    pub width: f32,
}

impl Scale {
    pub fn fit(room: Rect, has_left_panel: bool) -> Self {
        let usual_width =
            if has_left_panel { USUAL_WIDTH_WITH_TWO_PANELS } else { USUAL_WIDTH_WITH_ONE_PANEL };
        let fitting = (room.height() / USUAL_HEIGHT).min(room.width() / usual_width);
        let legible = stepped(fitting * 1.3).min(SMALL_SCALE);
        let height = stepped(fitting).max(legible).clamp(0.4, 2.2);
        let wide = stepped(room.width() / USUAL_WIDTH_WITH_TWO_PANELS * 1.1).min(SMALL_SCALE);
        Self { height, width: height.max(wide) }
    }

    pub fn of(self, points: f32) -> f32 {
        (points * self.height).round()
    }

    /// Whether the window has less room than a scale of 1 takes.
    pub fn is_reduced(self) -> bool {
        self.height < 1.0
    }

    pub fn is_small(self) -> bool {
        self.height < SMALL_SCALE
    }
}

/// In tenths, so that resizing does not rasterise the font at every size.
fn stepped(scale: f32) -> f32 {
    (scale * 10.0).floor() / 10.0
}

pub struct Layout {
    pub scale: Scale,
    pub field: Field,
    pub left_panel: Option<Rect>,
    pub right_panel: Rect,
}

impl Layout {
    /// For a position that is under attack. It fits between the field and the panel.
    pub fn meter(&self) -> Meter {
        Meter::beside(&self.field, (0.4 * GAP * self.scale.height).round(), -1.0)
    }

    /// The field, its messages and the panels together.
    pub fn occupied(&self) -> Rect {
        let frame = self.field.frame();
        let messages = Rect::from_center_size(
            frame.center(),
            vec2(LEAST_MESSAGE_WIDTH * self.scale.width, 0.0),
        );
        frame.union(messages).union(self.right_panel).union(self.left_panel.unwrap_or(frame))
    }

    pub fn new(
        context: &Context,
        whole: Rect,
        area: Area,
        look: Look,
        has_left_panel: bool,
    ) -> Self {
        let room = whole.shrink(MARGIN);
        let scale = Scale::fit(room, has_left_panel);
        let beside = (PANEL_WIDTH + GAP) * scale.width;
        let middle = room
            .with_max_x(room.right() - beside)
            .with_min_x(room.left() + if has_left_panel { beside } else { 0.0 });
        let field = Field::fit(context, middle, area, look);

        // Beside a squat or a narrow field, the panels keep the room that they and the messages need.
        let usual_top = room.center().y - USUAL_HEIGHT / 2.0 * scale.height;
        let top = field.frame().top().min(usual_top).max(whole.top() + 8.0);
        let middle_width = field.rect.width().max(LEAST_MESSAGE_WIDTH * scale.width);
        let reach = middle_width / 2.0 + GAP * scale.height;
        let size = vec2((PANEL_WIDTH * scale.width).round(), room.bottom() + 8.0 - top);
        let panel = |left: f32| Rect::from_min_size(pos2(left, top).round(), size);
        let center = field.rect.center().x;
        Self {
            scale,
            left_panel: has_left_panel.then(|| panel(center - reach - PANEL_WIDTH * scale.width)),
            right_panel: panel(center + reach),
            field,
        }
    }
}

pub fn has_left_panel(rules: &Rules) -> bool {
    rules.has_hold() || rules.previews > 1 || rules.has_console_level() || rules.has_arcade_level()
}
