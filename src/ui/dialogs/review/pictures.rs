//! What the player had to hand, where the piece went, and where it had better have gone.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::view::View;
use crate::engine::{Game, Kind, Piece};
use crate::named::Named;
use crate::play::Still;
use crate::text::{Text, msg, tr};
use crate::ui::board::{
    Blocks, CloseUp, Look, Meter, RULER_HEIGHT, named_columns, paint_crosses, played_columns,
    whole_cell,
};
use crate::ui::widgets::theme::SMALL;

const CAPTION: f32 = 20.0;
/// The other board of a match is so much smaller.
const OTHER_BOARD: f32 = 0.55;

/// One of the two boards.
struct Picture<'a> {
    caption: String,
    still: &'a Still,
    /// Of a huge board, the part around this piece shows.
    around: Piece,
    /// The columns that the words speak of.
    named: Vec<i32>,
    crossed: &'a [(i32, i32)],
}

/// A piece that was no mistake has the stack that it left beside it, so that nothing moves
/// from one piece to the next.
pub fn show(ui: &Ui, room: Rect, view: View, step: usize) {
    let (text, View { review, place, .. }) = (view.text(), view);
    let (played, finding) =
        (review.pieces[place].turn.played.piece, review.pieces[place].finding.as_ref());
    let better_line = review.better_line(place).unwrap_or_default();
    let own_line = review.own_line(place, better_line.len().saturating_sub(1).max(1));

    let picture = |name, line, around, named| {
        let (still, caption) = still_at(text, name, line, step);
        Picture {
            caption,
            still,
            around,
            named: if step == 0 { named } else { vec![] },
            crossed: &[],
        }
    };
    let flaw = finding.map(|finding| finding.flaw);
    let mut yours =
        picture(tr!(text, "your-move"), &own_line, played, played_columns(played, flaw));
    let other = match finding.filter(|_| !better_line.is_empty()) {
        Some(finding) => {
            yours.crossed = if step == 0 { &finding.cells } else { &[] };
            let (piece, named) =
                (finding.better.first().piece, named_columns(finding.better.reason));
            picture(tr!(text, "better-move"), &better_line, piece, named)
        }
        None => picture(tr!(text, "afterwards"), &own_line[1..], played, Vec::new()),
    };
    lay_out(ui, room, view, [yours, other]);
}

fn still_at<'a>(
    text: &Text,
    line: String,
    stills: &'a [Still],
    step: usize,
) -> (&'a Still, String) {
    let still = &stills[step.min(stills.len() - 1)];
    let caption = match still.piece {
        _ if step == 0 => line,
        Some(_) => tr!(text, "line-step", line = line, number = step + 1),
        None => tr!(text, "line-end", line = line),
    };
    (still, caption)
}

/// The boards stand next to each other, and what room is left goes around them.
fn lay_out(ui: &Ui, room: Rect, view: View, pictures: [Picture; 2]) {
    let (text, game) = (view.text(), view.review.game_at(view.place));
    let look = Look::new(view.app.options(), game.rules().turning);
    let opponent = view.review.opponent_at(view.place);
    let meter =
        if opponent.is_some() { (0.015 * room.width()).clamp(5.0, 10.0).round() } else { 0.0 };
    let gap = (0.028 * room.width()).clamp(10.0, 24.0).round() + meter;
    let strip = (0.1 * room.width()).clamp(32.0, 84.0).round();
    let boards = if opponent.is_some() { 2.0 + OTHER_BOARD } else { 2.0 };
    let most = vec2((room.width() - strip - boards.ceil() * gap) / boards, room.height() - CAPTION);
    let fit = |slot, around| CloseUp::fit(ui.ctx(), slot, game.rules().area, around, look);
    let fitted = fit(Rect::from_min_size(room.min, most), pictures[0].around);
    let size = fitted.field.with_headroom().size() + vec2(0.5, RULER_HEIGHT + 0.5);

    let whole_width = strip + boards * size.x + boards.ceil() * gap;
    let mut left = (room.center().x - whole_width / 2.0).round();
    let hand = Rect::from_min_size(pos2(left, room.top()), vec2(strip, size.y + CAPTION));
    pieces_to_hand(ui, hand, text, look, &game);
    left += strip + gap;
    for Picture { caption, still, around, named, crossed } in pictures {
        let close_up = fit(Rect::from_min_size(pos2(left, room.top() + CAPTION), size), around);
        close_up.paint(ui.painter(), still, Some(&named));
        paint_crosses(ui.painter(), &close_up.field, &close_up.shown(crossed), look);
        if opponent.is_some() {
            let (waiting, ink) = (still.waiting_rows, ui.visuals().text_color());
            Meter::beside(&close_up.field, meter, -1.0).paint(ui.painter(), waiting, waiting, ink);
        }
        entitle(ui, close_up.field.with_headroom(), caption);
        left += size.x.floor() + gap;
    }
    if let Some(opponent) = opponent {
        let slot = Rect::from_min_size(
            pos2(left - meter, room.top() + CAPTION),
            size * OTHER_BOARD + vec2(0.0, RULER_HEIGHT),
        );
        let close_up = fit(slot, view.review.pieces[view.place].turn.played.piece);
        close_up.paint(ui.painter(), &opponent, None);
        entitle(ui, close_up.field.with_headroom(), tr!(text, "other-board"));
    }
}

fn entitle(ui: &Ui, board: Rect, caption: String) {
    let (above, font) = (board.center_top() - vec2(0.0, 4.0), FontId::proportional(SMALL));
    ui.painter().text(above, Align2::CENTER_BOTTOM, &caption, font, ui.visuals().text_color());
    describe(ui, board, caption);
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
