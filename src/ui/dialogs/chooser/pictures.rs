//! A small board for each card, six cells wide.

use egui::emath::GuiRounding;
use egui::{Color32, Rect, Ui, vec2};

use super::card::Card;
use crate::app::App;
use crate::engine::{Mode, Stack, Turning};
use crate::store::puzzles::Pack;
use crate::ui::board::{Blocks, Look, whole_cell};

const COLUMNS: f32 = 6.0;

/// The rows, from the top one.
fn drawing(card: Card) -> &'static str {
    match card {
        Card::Mode(Mode::Classic) => ".TTT.. ..T... ...... ...... J...OO JJJ.OO",
        Card::Mode(Mode::Endless) => "..LL.. ...L.. S..L.. SS..ZZ JS.ZZO JJJ.OO IIII.O",
        Card::Mode(Mode::Retro) => "..OO.. ..OO.. ...... ...... L..... L...TT LL.TTT",
        Card::Mode(Mode::Marathon) => ".....I .....I S....I SS.T.I JSTTT. JJJOO. LLLOO.",
        Card::Mode(Mode::Sprint) => "...... ..IIII ...... .IIII. ...... IIII.. ......",
        Card::Mode(Mode::Ultra) => "TTTTTT .TTTT. ..TT.. ..OO.. .O..O. OOOOOO",
        Card::Mode(Mode::Daily) => "ZZZZZZ ...... I.I.I. ...... I.O.I. ...... I.I...",
        Card::Mode(Mode::Practice) => "..SS.. .SS... ...... ...... ...... L..... L...JJ LL..JJ",
        Card::Mode(Mode::Dig) => ".L.... .L.... .LL... ...... XX.XXX XXXX.X X.XXXX XXX.XX",
        Card::Mode(Mode::Versus) => "....XX T...X. TT..XX T....X OO..XX OO..X.",
        Card::Mode(_) => "S....Z SS..ZZ .S..Z. ...... JJ..LL J....L J....L",
        Card::Pack(Pack::FirstSteps) => ".IIII. ...... ...... ...... O....O",
        Card::Pack(Pack::Digging) => "..JJ.. ..J... ..J... ...... XX.XXX XXX.XX",
        Card::Pack(Pack::Spins) => "ZZ.... STTTJJ SSTJJL LLL.LL",
        Card::Pack(Pack::Combos) => "OO..JJ OO..JJ LL..SS LL..SS ZZT.II ZZTTII",
        Card::Pack(Pack::PerfectClears) => "..OO.. ..OO.. ...... LL..JJ LL..JJ",
        Card::Pack(Pack::Openers) => "L..... L..SS. LLSS.J IIIIJJ",
        Card::Pack(Pack::Own) => "..ZZ.. ...ZZ. XX..XX XXX.XX",
    }
}

pub fn paint(ui: &Ui, app: &App, card: Card, room: Rect) {
    let turning = if let Card::Mode(mode) = card { mode.rules().turning } else { Turning::Modern };
    ui.painter().rect_filled(room, 3, Color32::BLACK);
    let cell = whole_cell(ui.ctx(), room.width() / COLUMNS);
    let corner = room.center_bottom() - vec2(COLUMNS / 2.0, 1.0) * cell;
    let corner = corner.round_to_pixels(ui.pixels_per_point());
    let mut blocks = Blocks::new(ui.ctx(), Look::new(app.options(), turning).skin, cell);
    let rows: Vec<_> = drawing(card).split(' ').collect();
    for ((x, y), block) in Stack::from_picture(&rows).unwrap_or_default().blocks() {
        blocks.add(corner + vec2(x as f32, -y as f32) * cell, block, Color32::WHITE);
    }
    blocks.paint(&ui.painter().with_clip_rect(room.intersect(ui.clip_rect())));
}
