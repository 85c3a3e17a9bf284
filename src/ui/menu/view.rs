//! Draws the menus, and follows the mouse through them.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align2, Area, Color32, FontId, Frame, Id, Margin, Order, Panel, Pos2, Rect, Response, Sense,
    Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::{Entry, MENUS, Menu, OpenMenus};
use crate::text::tr;
use crate::ui::app::{App, Wishes};
use crate::ui::command::{Command, Tick};
use crate::ui::theme::{BODY, SMALL};
use crate::ui::{blocks, widgets};

const ROW: f32 = 26.0;
const GUTTER: f32 = 28.0;
const PADDING: i8 = 4;

pub fn show(ui: &mut Ui, app: &App, open: &mut OpenMenus, wishes: &mut Wishes) {
    let before = open.clone();
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(4, 2));
    let bar = Panel::top("menu bar").frame(frame).show_separator_line(false).resizable(false);
    let bar = bar.show(ui, |ui| ui.horizontal_wrapped(|ui| titles(ui, app, open)).inner);
    if let Some(corner) = bar.inner {
        // The click that closes the menus does nothing else.
        let below = ui.ctx().content_rect().with_min_y(bar.response.rect.bottom());
        let shield = Area::new(Id::unique("menu shield")).order(Order::Middle).fixed_pos(below.min);
        let shield = shield
            .sense(Sense::empty())
            .show(ui.ctx(), |ui| ui.allocate_response(below.size(), Sense::CLICK));
        shield
            .inner
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(app.text, "close")));
        if shield.inner.clicked() || shield.inner.secondary_clicked() {
            *open = OpenMenus::default();
        }
        popups(ui, app, open, corner, wishes);
    }
    if *open != before {
        ui.ctx().request_repaint();
    }
}

/// Returns where the open menu hangs.
fn titles(ui: &mut Ui, app: &App, open: &mut OpenMenus) -> Option<Pos2> {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let mut corner = None;
    for (place, menu) in MENUS.iter().enumerate() {
        let (label, enabled) = (tr!(app.text, menu.label), menu.is_enabled(app));
        let galley = ui.painter().layout_job(marked(&label, menu.mnemonic, ink(ui, enabled), app));
        let size = vec2(galley.size().x + if app.text.is_alphabetic() { 18.0 } else { 13.0 }, 24.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, enabled, &label));
        let was_open = open.path.first() == Some(&place);
        if enabled
            && (response.clicked() || (open.is_open() && !was_open && is_pointed_at(&response)))
        {
            *open = OpenMenus {
                path: if was_open { Vec::new() } else { vec![place] },
                highlight: None,
            };
        }
        let is_open = open.path.first() == Some(&place);
        if is_open || (enabled && response.hovered()) {
            ui.painter().rect_filled(rect, 4, ui.visuals().widgets.hovered.weak_bg_fill);
        }
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, Color32::PLACEHOLDER);
        corner = corner.or(is_open.then_some(rect.left_bottom()));
    }
    corner
}

fn popups(ui: &Ui, app: &App, open: &mut OpenMenus, mut corner: Pos2, wishes: &mut Wishes) {
    let shown = open.clone();
    for (depth, menu) in shown.menus().enumerate() {
        let lit = shown.path.get(depth + 1).copied().or(shown.highlight);
        let order = if depth == 0 { Order::Foreground } else { Order::Tooltip };
        let area = Area::new(Id::unique(menu.label)).order(order).fixed_pos(corner);
        area.role(Role::Menu).accessible_name(tr!(app.text, menu.label)).show(ui.ctx(), |ui| {
            Frame::menu(ui.style()).inner_margin(PADDING).show(ui, |ui| {
                for (place, entry, response) in entries(ui, app, menu, lit) {
                    if lit == Some(place) {
                        corner = response.rect.right_top() - vec2(0.0, f32::from(PADDING));
                        if let Entry::Item(command) = entry {
                            wishes.explain = Some(*command);
                        }
                        // Screen readers follow the focus.
                        response.request_focus();
                    }
                    if !response.clicked() && !is_pointed_at(&response) {
                        continue;
                    }
                    *open =
                        OpenMenus { path: shown.path[..=depth].to_vec(), highlight: Some(place) };
                    match entry {
                        Entry::Submenu(_) => open.path.extend(open.highlight.take()),
                        Entry::Item(command) if response.clicked() && entry.is_enabled(app) => {
                            (wishes.run, *open) = (Some(*command), OpenMenus::default());
                        }
                        _ => {}
                    }
                }
            });
        });
    }
}

/// A mouse that lies still must not fight the keyboard for the highlight.
fn is_pointed_at(response: &Response) -> bool {
    let moved = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_));
    response.hovered() && response.ctx.input(|input| input.events.iter().any(moved))
}

/// What one entry shows.
struct Face {
    label: String,
    mnemonic: char,
    enabled: bool,
    tick: Tick,
    /// A shortcut or a size, on the right.
    aside: String,
    /// A second line.
    description: String,
}

fn face(entry: &Entry, app: &App) -> Option<Face> {
    let (label, tick, aside, description) = match entry {
        Entry::Separator => return None,
        Entry::Submenu(menu) => (tr!(app.text, menu.label), Tick::None, None, None),
        Entry::Item(command) => {
            let row = command.row(app);
            let aside = match command {
                Command::Area(preset) => Some(preset.area().to_string()),
                Command::CustomArea if row.tick == Tick::Choice(true) => {
                    Some(app.options().area.to_string())
                }
                _ => row.shortcut.and_then(|action| app.key_for(action)),
            };
            let description = matches!(command, Command::Mode(_)).then(|| tr!(app.text, &row.hint));
            (tr!(app.text, &row.label), row.tick, aside, description)
        }
    };
    let (aside, description) = (aside.unwrap_or_default(), description.unwrap_or_default());
    Some(Face {
        label,
        mnemonic: entry.mnemonic(app)?,
        enabled: entry.is_enabled(app),
        tick,
        aside,
        description,
    })
}

fn entries(
    ui: &mut Ui,
    app: &App,
    menu: &'static Menu,
    lit: Option<usize>,
) -> Vec<(usize, &'static Entry, Response)> {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let faces: Vec<_> = menu.entries.iter().map(|entry| face(entry, app)).collect();
    let needs = |face: &Face| {
        let line =
            widgets::text_width(ui, &format!("{}(M){}", face.label, face.aside), BODY) + 44.0;
        line.max(widgets::text_width(ui, &face.description, SMALL) + 10.0)
    };
    let width = GUTTER + faces.iter().flatten().map(needs).fold(140.0, f32::max);
    let mut responses = Vec::new();
    for (place, (entry, face)) in menu.entries.iter().zip(&faces).enumerate() {
        let Some(face) = face else {
            let (_, rect) = ui.allocate_space(vec2(width, 7.0));
            ui.painter().hline(rect.x_range(), rect.center().y, ui.visuals().window_stroke);
            continue;
        };
        let height = if face.description.is_empty() { ROW } else { ROW + 17.0 };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| match face.tick {
            Tick::None => WidgetInfo::labeled(Role::MenuItem, face.enabled, &face.label),
            Tick::Switch(on) => {
                WidgetInfo::selected(Role::MenuItemCheckBox, face.enabled, on, &face.label)
            }
            Tick::Choice(on) => {
                WidgetInfo::selected(Role::MenuItemRadio, face.enabled, on, &face.label)
            }
        });
        if lit == Some(place) && face.enabled {
            ui.painter().rect_filled(rect, 4, ui.visuals().selection.bg_fill);
        }
        paint(ui, app, entry, face, rect.with_max_y(rect.top() + ROW));
        responses.push((place, entry, response));
    }
    responses
}

fn paint(ui: &Ui, app: &App, entry: &Entry, face: &Face, line: Rect) {
    let (painter, ink) = (ui.painter(), ink(ui, face.enabled));
    let faint = if face.enabled { ui.visuals().weak_text_color() } else { ink };
    let (left, right) =
        (line.left_center() + vec2(GUTTER / 2.0, 0.0), line.right_center() - vec2(10.0, 0.0));
    let polyline = |from: Pos2, points: [(f32, f32); 3]| {
        painter
            .add(Shape::line(points.map(|(x, y)| from + vec2(x, y)).into(), Stroke::new(1.6, ink)))
    };
    match face.tick {
        Tick::Switch(true) => _ = polyline(left, [(-4.5, 0.0), (-1.5, 3.5), (5.0, -4.0)]),
        Tick::Choice(true) => _ = painter.circle_filled(left, 3.5, ink),
        _ => {}
    }
    let galley = painter.layout_job(marked(&face.label, face.mnemonic, ink, app));
    let start = pos2(line.left() + GUTTER, line.center().y - galley.size().y / 2.0);
    painter.galley(start, galley, ink);
    painter.text(
        start + vec2(0.0, 20.0),
        Align2::LEFT_TOP,
        &face.description,
        FontId::proportional(SMALL),
        faint,
    );
    painter.text(right, Align2::RIGHT_CENTER, &face.aside, FontId::proportional(BODY), faint);
    match entry {
        Entry::Submenu(_) => _ = polyline(right, [(-4.0, -4.0), (0.0, 0.0), (-4.0, 4.0)]),
        Entry::Item(Command::Style(style)) => blocks::swatch(ui, *style, right),
        _ => {}
    }
}

fn ink(ui: &Ui, enabled: bool) -> Color32 {
    ui.visuals().text_color().gamma_multiply(if enabled { 1.0 } else { 0.4 })
}

/// A label with its mnemonic underlined: within the word, before it as a digit, or as 开始(S).
fn marked(label: &str, mnemonic: char, color: Color32, app: &App) -> LayoutJob {
    let letter = mnemonic.to_string();
    let pieces = match label.to_ascii_uppercase().find(mnemonic) {
        _ if !app.text.is_alphabetic() => {
            let (word, dots) = label.strip_suffix('…').map_or((label, ""), |word| (word, "…"));
            [format!("{word}("), letter, format!("){dots}")]
        }
        Some(at) => [&label[..at], &label[at..=at], &label[at + 1..]].map(str::to_owned),
        None if mnemonic.is_ascii_digit() => [String::new(), letter, format!("  {label}")],
        None => [format!("{label} ("), letter, ")".to_owned()],
    };
    let mut job = LayoutJob::default();
    for (piece, underline) in
        pieces.iter().zip([Stroke::NONE, Stroke::new(1.0, color), Stroke::NONE])
    {
        job.append(
            piece,
            0.0,
            TextFormat { underline, ..TextFormat::simple(FontId::proportional(BODY), color) },
        );
    }
    job
}
