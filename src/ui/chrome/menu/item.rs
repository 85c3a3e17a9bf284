//! Draws the entries of one menu.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align2, Color32, FontId, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::tree::{Entry, Menu};
use crate::app::{App, Command, Tick};
use crate::engine::{Level, LevelSets};
use crate::store::GameKind;
use crate::text::{Text, msg, tr};
use crate::ui::board::{self, Skin};
use crate::ui::widgets;
use crate::ui::widgets::theme::{BODY, SMALL};

const ROW: f32 = 26.0;
const GUTTER: f32 = 28.0;
/// The menu bar and the toolbar, which a menu may hang from, and its own border.
const ABOVE_ENTRIES: f32 = 70.0;

/// What one entry shows.
struct Face {
    label: String,
    mnemonic: Option<char>,
    enabled: bool,
    tick: Tick,
    /// A shortcut, a size or what a level means, on the right.
    aside: String,
    /// A second line.
    description: String,
    /// The width to keep free on the right for a picture.
    swatch_room: f32,
}

/// Returns each entry's place and response, without the separators.
pub fn entries(ui: &mut Ui, app: &App, menu: &Menu, lit: Option<usize>) -> Vec<(usize, Response)> {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let faces = faces(ui, app, menu);
    let width = widest(ui, &faces);
    let mut responses = Vec::new();
    for (place, (entry, face)) in menu.entries.iter().zip(&faces).enumerate() {
        let height = height(entry, face.as_ref());
        let Some(face) = face else {
            if let Entry::Separator = entry {
                let (_, rect) = ui.allocate_space(vec2(width, height));
                ui.painter().hline(rect.x_range(), rect.center().y, ui.visuals().window_stroke);
            }
            continue;
        };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| face.widget_info());
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(format!("{}\n{}", face.aside, face.description).trim());
        });
        let is_lit = lit == Some(place) && face.enabled;
        if is_lit {
            ui.painter().rect_filled(rect, 4, ui.visuals().selection.bg_fill);
        }
        face.paint(ui, app, entry, rect.with_max_y(rect.top() + ROW), is_lit);
        responses.push((place, response));
    }
    responses
}

pub fn width(ui: &Ui, app: &App, menu: &Menu) -> f32 {
    widest(ui, &faces(ui, app, menu))
}

fn widest(ui: &Ui, faces: &[Option<Face>]) -> f32 {
    GUTTER + faces.iter().flatten().map(|face| face.width(ui)).fold(140.0, f32::max).ceil()
}

/// A menu that would be taller than the window goes without its second lines.
fn faces(ui: &Ui, app: &App, menu: &Menu) -> Vec<Option<Face>> {
    let mut faces: Vec<_> = menu.entries.iter().map(|entry| Face::of(entry, app)).collect();
    let heights = menu.entries.iter().zip(&faces).map(|(entry, face)| height(entry, face.as_ref()));
    if heights.sum::<f32>() + ABOVE_ENTRIES > ui.ctx().content_rect().height() {
        for face in faces.iter_mut().flatten() {
            face.description.clear();
        }
    }
    faces
}

fn height(entry: &Entry, face: Option<&Face>) -> f32 {
    match (entry, face) {
        (Entry::Separator, _) => 7.0,
        (_, None) => 0.0,
        (_, Some(face)) if face.description.is_empty() => ROW,
        (_, Some(_)) => ROW + 16.0,
    }
}

impl Face {
    /// A separator has none, and nor has a command that is not in the menu at present.
    fn of(entry: &Entry, app: &App) -> Option<Self> {
        if !entry.is_listed(app) {
            return None;
        }
        let text = app.text();
        let mut face = Self {
            label: String::new(),
            mnemonic: entry.mnemonic(app),
            enabled: entry.is_enabled(app),
            tick: Tick::None,
            aside: String::new(),
            description: String::new(),
            swatch_room: 0.0,
        };
        match entry {
            Entry::Separator => return None,
            Entry::Submenu(menu) => face.label = tr!(text, menu.label),
            &Entry::Item(command) => {
                let row = app.row(command);
                face.label = name_of_latest(command, app).unwrap_or_else(|| tr!(text, row.label));
                face.tick = row.tick;
                face.aside = aside(command, row.tick, app).unwrap_or_default();
                if let Command::Level(level) = command {
                    face.description = wins_against(level, app).unwrap_or_default();
                }
                if let Command::Colours(_) = command {
                    face.swatch_room = 66.0;
                }
                if let (Command::Colours(_), Some(hint)) = (command, row.hint) {
                    face.description = tr!(text, hint);
                }
            }
        }
        Some(face)
    }

    fn width(&self, ui: &Ui) -> f32 {
        let line = widgets::text_width(ui, &format!("{}(M){}", self.label, self.aside), BODY);
        (line + self.swatch_room + 44.0)
            .max(widgets::text_width(ui, &self.description, SMALL) + 10.0)
    }

    fn widget_info(&self) -> WidgetInfo {
        let Self { enabled, label, .. } = self;
        match self.tick {
            Tick::None => WidgetInfo::labeled(Role::MenuItem, *enabled, label),
            Tick::Switch(is_on) => {
                WidgetInfo::selected(Role::MenuItemCheckBox, *enabled, is_on, label)
            }
            Tick::Choice(is_on) => {
                WidgetInfo::selected(Role::MenuItemRadio, *enabled, is_on, label)
            }
        }
    }

    fn paint(&self, ui: &Ui, app: &App, entry: &Entry, line: Rect, is_lit: bool) {
        let painter = ui.painter();
        let ink = ink(ui, self.enabled);
        // Faint text has too little contrast with the highlight.
        let faint = if self.enabled && !is_lit { ui.visuals().weak_text_color() } else { ink };
        let left = line.left_center() + vec2(GUTTER / 2.0, 0.0);
        let right = line.right_center() - vec2(10.0, 0.0);
        match self.tick {
            Tick::Switch(true) => polyline(ui, left, [(-4.5, 0.0), (-1.5, 3.5), (5.0, -4.0)], ink),
            Tick::Choice(true) => _ = painter.circle_filled(left, 3.5, ink),
            _ => {}
        }
        let galley = painter.layout_job(marked(&self.label, self.mnemonic, ink, app.text()));
        let start = pos2(line.left() + GUTTER, line.center().y - galley.size().y / 2.0);
        painter.galley(start, galley, ink);
        let below = start + vec2(0.0, 20.0);
        painter.text(
            below,
            Align2::LEFT_TOP,
            &self.description,
            FontId::proportional(SMALL),
            faint,
        );
        painter.text(right, Align2::RIGHT_CENTER, &self.aside, FontId::proportional(BODY), faint);
        match entry {
            Entry::Submenu(_) => polyline(ui, right, [(-4.0, -4.0), (0.0, 0.0), (-4.0, 4.0)], ink),
            Entry::Item(Command::Style(style)) => {
                board::swatch(ui, Skin::new(*style, app.options()), right)
            }
            Entry::Item(Command::Colours(colours)) => {
                let mut options = app.options().clone();
                options.choose_colours(*colours);
                board::palette_swatch(ui, Skin::new(options.block_style, &options), right)
            }
            _ => {}
        }
    }
}

/// The command table knows only the modes' names.
fn name_of_latest(command: Command, app: &App) -> Option<String> {
    let Command::PlayLatest(place) = command else { return None };
    let header = app.catalog()?.latest().nth(place)?;
    Some(app.text().game_name(GameKind::of(header), header.own_rules()))
}

fn aside(command: Command, tick: Tick, app: &App) -> Option<String> {
    match command {
        Command::Level(level) => app.text().level_meaning(app.options().mode, level),
        Command::Area(preset) => Some(preset.area().to_string()),
        Command::CustomArea if tick == Tick::Choice(true) => Some(app.options().area.to_string()),
        _ => app.key_label(command.shortcut()?),
    }
}

/// Where the level is an opponent, and one that has been played.
fn wins_against(level: Level, app: &App) -> Option<String> {
    let wins = app.catalog()?.versus_record(level);
    let is_opponent = app.options().mode.level_sets() == LevelSets::Opponent;
    (is_opponent && wins.won + wins.lost > 0).then(|| app.text().wins(wins))
}

fn polyline(ui: &Ui, origin: Pos2, points: [(f32, f32); 3], ink: Color32) {
    let points = points.map(|(x, y)| origin + vec2(x, y));
    ui.painter().add(Shape::line(points.into(), Stroke::new(1.6, ink)));
}

pub fn ink(ui: &Ui, enabled: bool) -> Color32 {
    ui.visuals().text_color().gamma_multiply(if enabled { 1.0 } else { 0.4 })
}

/// A label with its mnemonic underlined: within the word, before it as a digit, or as 开始(S).
pub fn marked(label: &str, mnemonic: Option<char>, color: Color32, text: &Text) -> LayoutJob {
    let plain = TextFormat::simple(FontId::proportional(BODY), color);
    let Some(mnemonic) = mnemonic else { return LayoutJob::single_section(label.into(), plain) };
    let (word, dots) = label.strip_suffix('…').map_or((label, ""), |word| (word, "…"));
    let form = if mnemonic.is_ascii_digit() { msg!("with-digit") } else { msg!("with-letter") };
    let label = if label.to_ascii_uppercase().contains(mnemonic) {
        label.to_owned()
    } else {
        tr!(text, form, label = word, mnemonic = mnemonic.to_string()) + dots
    };
    let at = label.to_ascii_uppercase().find(mnemonic).unwrap_or_default();
    let (before, rest) = label.split_at(at);
    let (letter, after) = rest.split_at(rest.ceil_char_boundary(1));
    let mut job = LayoutJob::default();
    job.append(before, 0.0, plain.clone());
    job.append(letter, 0.0, TextFormat { underline: Stroke::new(1.0, color), ..plain.clone() });
    job.append(after, 0.0, plain);
    job
}
