//! What the player had to hand, where the piece went, and where it had better have gone.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::engine::{Board, Game, Kind, Piece};
use crate::named::Named;
use crate::play::Review;
use crate::text::{Text, msg, tr};
use crate::ui::board::{
    Blocks, CloseUp, Look, RULER_HEIGHT, named_columns, played_columns, whole_cell,
};
use crate::ui::widgets::theme::SMALL;

const CAPTION: f32 = 22.0;

/// A piece that was no mistake has the stack that it left beside it, so that nothing moves
/// from one piece to the next.
pub fn show(ui: &Ui, room: Rect, text: &Text, look: Look, review: &Review, place: usize) {
    let (piece, game) = (&review.pieces[place], review.game_at(place));
    let played = piece.played.piece;
    let yours = played_columns(played, piece.mistake.and_then(|mistake| mistake.flaw));
    let coachs = piece.mistake.map_or_else(Vec::new, |mistake| named_columns(mistake.reason));
    let after = piece.played.applied_to(&game);
    let (caption, board, better) = match piece.mistake {
        Some(mistake) => (msg!("better-move"), game.board(), Some(mistake.better.piece)),
        None => (msg!("afterwards"), after.board(), None),
    };

    // Beside each board, for its frame and the gap to the next.
    let margin = (0.014 * room.width()).clamp(6.0, 14.0).round();
    let strip = (0.12 * room.width()).clamp(42.0, 96.0).round();
    let slot = Rect::from_min_size(
        room.min + vec2(strip + margin, CAPTION),
        vec2((room.width() - strip) / 2.0 - 2.0 * margin, room.height() - CAPTION),
    );
    let fit = |slot, around| CloseUp::fit(ui.ctx(), slot, game.rules().area, around, look);
    // The boards stand next to each other, and what room is left goes around them.
    let size = fit(slot, played).field.with_headroom().size() + vec2(0.5, RULER_HEIGHT + 0.5);
    let slot = Rect::from_min_size(slot.min + vec2(slot.width() - size.x, 0.0), size);
    let next_slot = slot.translate(vec2(size.x + 2.0 * margin, 0.0));

    let hand = Rect::from_min_size(
        pos2(slot.left() - margin - strip, room.top()),
        vec2(strip - margin, size.y + CAPTION),
    );
    pieces_to_hand(ui, hand, text, look, &game);
    let picture = |close_up: CloseUp, caption: String, board: &Board, piece, named: &[i32]| {
        close_up.paint(ui.painter(), board, piece, named);
        let rect = close_up.field.rect;
        let above = pos2(rect.center().x, room.top());
        let font = FontId::proportional(SMALL);
        ui.painter().text(above, Align2::CENTER_TOP, &caption, font, ui.visuals().text_color());
        describe(ui, rect, caption);
    };
    picture(fit(slot, played), tr!(text, "your-move"), game.board(), Some(played), &yours);
    picture(fit(next_slot, better.unwrap_or(played)), tr!(text, caption), board, better, &coachs);
}

/// The piece in play, the held one and the queue, one under the other.
fn pieces_to_hand(ui: &Ui, room: Rect, text: &Text, look: Look, game: &Game) {
    let in_play = game.piece().map(Piece::kind);
    let held = game.held();
    let mut wells: Vec<(_, &[Kind])> = vec![(msg!("in-play"), in_play.as_slice())];
    if game.rules().has_hold() {
        wells.push((msg!("held"), held.as_slice()));
    }
    wells.push((msg!("next"), game.preview()));

    let slots: usize = wells.iter().map(|(_, kinds)| kinds.len().max(1)).sum();
    let free = room.height() - wells.len() as f32 * CAPTION;
    let cell = whole_cell(ui.ctx(), (room.width() / 4.6).min(free / slots as f32 / 3.0));
    let pitch = 3.0 * cell;
    let mut blocks = Blocks::new(ui.ctx(), look.skin, cell);
    let mut top = room.top();
    for (name, kinds) in wells {
        let name = tr!(text, name);
        let (font, color) = (FontId::proportional(SMALL), ui.visuals().weak_text_color());
        let above = pos2(room.center().x, top + CAPTION - 4.0);
        ui.painter().text(above, Align2::CENTER_BOTTOM, &name, font, color);
        let size = vec2(room.width(), kinds.len().max(1) as f32 * pitch);
        let well = Rect::from_min_size(pos2(room.left(), top + CAPTION).round(), size);
        look.paint_well(ui.painter(), well, 1.0);
        for (slot, &kind) in kinds.iter().enumerate() {
            let center = well.center_top() + vec2(0.0, (slot as f32 + 0.5) * pitch);
            blocks.add_piece(center, game.rules().turning, kind, Color32::WHITE);
        }
        let letters: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
        describe(ui, well, format!("{name}: {}", letters.join(" ")));
        top = well.bottom();
    }
    blocks.paint(ui.painter());
}

fn describe(ui: &Ui, rect: Rect, label: String) {
    let response = ui.interact(rect, ui.scope_id().with(&label), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
}
