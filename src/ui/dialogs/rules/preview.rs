//! The small board on which a draft plays itself, with its queue and its hold beside it.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Color32, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::app::App;
use crate::engine::Game;
use crate::text::tr;
use crate::ui::board::{Blocks, BoardPainter, BoardView, Field, Look, whole_cell};

/// Of the whole width.
const QUEUE_SHARE: f32 = 0.2;

pub fn show(ui: &mut Ui, app: &App, game: &Game, board: &mut BoardPainter, room: Rect) {
    let rules = game.rules();
    let look = Look::by_rules(app.options(), rules, game.level().unwrap_or(0));
    let queue_width = (QUEUE_SHARE * room.width()).round();
    let field = Field::fit(
        ui.ctx(),
        room.with_max_x(room.right() - queue_width).shrink(4.0),
        rules.area,
        look,
    );
    let response = ui.interact(field.frame(), ui.unique_id().with("board"), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!(app.text(), "rules-preview")));
    field.paint_empty(ui.painter());
    // It has no effects, so the time makes no difference.
    board.paint(ui.painter(), &field, BoardView::of_game(game, look), Duration::ZERO);

    let cell = whole_cell(ui.ctx(), (queue_width / 5.5).min(room.height() / 30.0));
    let pitch = if look.monochrome { 4.4 } else { 3.0 } * cell;
    let mut blocks = Blocks::new(ui.ctx(), look.skin, cell);
    let mut corner = field.frame().right_top() + vec2(5.0, 1.0);
    let held = game.held();
    for (slots, kinds) in
        [(rules.previews, game.preview()), (rules.has_hold().into(), held.as_slice())]
    {
        let well = Rect::from_min_size(corner, vec2(5.0 * cell, slots as f32 * pitch));
        if slots > 0 {
            look.paint_well(ui.painter(), well, 1.0);
            corner.y = well.bottom() + 6.0;
        }
        for (slot, &kind) in kinds.iter().enumerate() {
            let center = well.center_top() + vec2(0.0, (slot as f32 + 0.5) * pitch);
            blocks.add_piece(center, rules.turning, kind, Color32::WHITE);
        }
    }
    blocks.paint(ui.painter());
}
