//! A small board for each card, six cells wide.

use egui::emath::GuiRounding;
use egui::{Color32, Rect, Ui, vec2};

use super::card::Card;
use crate::app::App;
use crate::engine::{GarbageRules, Mode, Stack, TopOut, Visibility};
use crate::store::puzzles::Pack;
use crate::store::rules::RulesFile;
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
        Card::Mode(Mode::Network) => "....ZZ ....ZZ T..... TT..SS T...SS OO.... OO..JJ LLL.JJ",
        Card::Mode(Mode::Console) => ".....I .....I .....I SS...I JSSZZ. JJJTZ. LLTTT. LOOJJ.",
        Card::Mode(Mode::Arcade) => "...... ..TT.. ..TTT. .LLOO. .LZOOJ SLZZJJ SSIZOO",
        Card::Mode(_) => "S....Z SS..ZZ .S..Z. ...... JJ..LL J....L J....L",
        Card::Pack(Pack::FirstSteps) => ".IIII. ...... ...... ...... O....O",
        Card::Pack(Pack::Digging) => "..JJ.. ..J... ..J... ...... XX.XXX XXX.XX",
        Card::Pack(Pack::Spins) => "ZZ.... STTTJJ SSTJJL LLL.LL",
        Card::Pack(Pack::Combos) => "OO..JJ OO..JJ LL..SS LL..SS ZZT.II ZZTTII",
        Card::Pack(Pack::PerfectClears) => "..OO.. ..OO.. ...... LL..JJ LL..JJ",
        Card::Pack(Pack::Openers) => "L..... L..SS. LLSS.J IIIIJJ",
        Card::Pack(Pack::Made) => "..TTT. ...T.. ZZ..SS XZZSSX",
        Card::Pack(Pack::Mistakes) => "..ZZ.. ...ZZ. XX..XX XXX.XX",
        _ => "..II.. ..II.. IIIIII IIIIII ..II.. ..II.. ......",
    }
}

/// The mode whose picture a player's own rules have.
fn likeness(RulesFile { base, rules, .. }: &RulesFile) -> Mode {
    match rules.garbage {
        GarbageRules { backfire: 1.., .. } => Mode::Versus,
        GarbageRules { rows: 1.., .. } | GarbageRules { every_s: Some(_), .. } => Mode::Dig,
        _ if rules.top_out == TopOut::Empties => Mode::Practice,
        _ => *base,
    }
}

pub fn paint(ui: &Ui, app: &App, card: Card, room: Rect) {
    let rules = match (card, card.file(app)) {
        (Card::Mode(mode), _) => mode.rules(),
        (_, file) => file.map_or_else(|| Mode::Custom.rules(), |file| file.rules.clone()),
    };
    let card = card.file(app).map_or(card, |file| Card::Mode(likeness(file)));
    let tint =
        Color32::WHITE.gamma_multiply(if rules.stack == Visibility::Visible { 1.0 } else { 0.3 });
    ui.painter().rect_filled(room, 3, Color32::BLACK);
    let cell = whole_cell(ui.ctx(), room.width() / COLUMNS);
    let corner = room.center_bottom() - vec2(COLUMNS / 2.0, 1.0) * cell;
    let corner = corner.round_to_pixels(ui.pixels_per_point());
    let mut blocks = Blocks::new(ui.ctx(), Look::by_rules(app.options(), &rules, 0).skin, cell);
    let rows: Vec<_> = drawing(card).split(' ').collect();
    for ((x, y), block) in Stack::from_picture(&rows).unwrap_or_default().blocks() {
        blocks.add(corner + vec2(x as f32, -y as f32) * cell, block, tint);
    }
    blocks.paint(&ui.painter().with_clip_rect(room.intersect(ui.clip_rect())));
}
