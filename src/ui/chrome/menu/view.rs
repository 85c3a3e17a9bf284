//! Draws the menu bar and its open menus, and follows the mouse through them.

use egui::accesskit::Role;
use egui::{
    Area, Color32, Event, Frame, Id, Margin, Order, Panel, Pos2, Response, Sense, Ui, WidgetInfo,
    pos2, vec2,
};

use super::OpenMenus;
use super::item::{self, ink, marked};
use super::tree::{Entry, MENUS, Menu};
use crate::app::App;
use crate::text::tr;
use crate::ui::chrome::status_bar;
use crate::ui::requests::Requests;

const PADDING: i8 = 4;
/// From the entries to the outside of a menu's outline.
const BORDER: f32 = PADDING as f32 + 1.0;

pub fn show(ui: &mut Ui, app: &App, open: &mut OpenMenus, requests: &mut Requests) {
    let before = open.clone();
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(4, 2));
    let bar = Panel::top("menu bar").frame(frame).show_separator_line(false).resizable(false);
    let bar = bar.show(ui, |ui| ui.horizontal_wrapped(|ui| titles(ui, app, open)).inner);
    if open.is_open() && is_clicked_outside(ui, app, bar.response.rect.bottom()) {
        open.close();
    }
    if let Some(corner) = bar.inner {
        popups(ui, app, open, corner, requests);
    }
    if *open != before {
        ui.ctx().request_repaint();
    }
}

/// Returns where the open menu hangs.
fn titles(ui: &mut Ui, app: &App, open: &mut OpenMenus) -> Option<Pos2> {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let titles = MENUS.each_ref().map(|menu| {
        let (label, enabled) = (tr!(app.text(), menu.label), menu.is_enabled(app));
        let job = marked(&label, app.text().mnemonic(menu.label), ink(ui, enabled), app.text());
        (label, enabled, ui.painter().layout_job(job))
    });
    let spare = ui.available_width() - titles.iter().map(|(.., it)| it.size().x).sum::<f32>();
    let padding = (spare / titles.len() as f32).floor().clamp(4.0, 18.0);
    let mut corner = None;
    for (place, (label, enabled, galley)) in titles.into_iter().enumerate() {
        let (rect, response) =
            ui.allocate_exact_size(vec2(galley.size().x + padding, 24.0), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, enabled, &label));
        if enabled {
            handle_mouse_on_title(&response, place, open);
        }
        let is_open = open.path.first() == Some(&place);
        if is_open || (enabled && response.hovered()) {
            ui.painter().rect_filled(rect, 4, ui.visuals().widgets.hovered.weak_bg_fill);
        }
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, Color32::PLACEHOLDER);
        if is_open && open.is_on_bar {
            // Screen readers follow the focus.
            response.request_focus();
        } else {
            response.surrender_focus();
        }
        if is_open && corner.is_none() {
            corner = Some(rect.left_bottom());
        }
    }
    corner
}

fn handle_mouse_on_title(title: &Response, place: usize, open: &mut OpenMenus) {
    if open.path.first() == Some(&place) && !open.is_on_bar {
        if title.clicked() {
            open.close();
        }
    } else if title.clicked() || (open.is_open() && is_pointed_at(title)) {
        *open = OpenMenus::at(vec![place], None);
    }
}

/// Covers the window below the bar, so that the click that closes the menus does nothing else.
fn is_clicked_outside(ui: &Ui, app: &App, top: f32) -> bool {
    let below = ui.ctx().content_rect().with_min_y(top);
    let area = Area::new(Id::unique("menu shield")).order(Order::Middle).fixed_pos(below.min);
    let area = area.sense(Sense::empty());
    let shield = area.show(ui.ctx(), |ui| ui.allocate_response(below.size(), Sense::CLICK)).inner;
    shield.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(app.text(), "close")));
    shield.clicked() || shield.secondary_clicked()
}

fn popups(ui: &Ui, app: &App, open: &mut OpenMenus, mut corner: Pos2, requests: &mut Requests) {
    let shown = open.clone();
    for (depth, menu) in shown.menus().into_iter().enumerate() {
        let lit = shown.path.get(depth + 1).copied().or(shown.highlight);
        for (place, response) in popup(ui, app, menu, depth, corner, lit) {
            let entry = &menu.entries[place];
            if lit == Some(place) {
                corner = response.rect.right_top() + vec2(BORDER, -BORDER);
                if let Entry::Item(command) = entry {
                    requests.explain = Some(*command);
                }
                // Screen readers follow the focus.
                response.request_focus();
            }
            if !response.clicked() && !is_pointed_at(&response) {
                continue;
            }
            let path = &shown.path[..=depth];
            match entry {
                Entry::Submenu(_) => *open = OpenMenus::at([path, &[place]].concat(), None),
                Entry::Item(command) if response.clicked() && entry.is_enabled(app) => {
                    requests.run = Some(*command);
                    open.close();
                }
                _ => *open = OpenMenus::at(path.to_vec(), Some(place)),
            }
        }
    }
}

fn popup(
    ui: &Ui,
    app: &App,
    menu: &Menu,
    depth: usize,
    corner: Pos2,
    lit: Option<usize>,
) -> Vec<(usize, Response)> {
    let order = if depth == 0 { Order::Foreground } else { Order::Tooltip };
    let corner = corner.min(pos2(rightmost_start(ui, app, menu), corner.y));
    let id = Id::unique((menu.label, depth));
    let area = Area::new(id).order(order).fixed_pos(corner);
    let area = area.role(Role::Menu).accessible_name(tr!(app.text(), menu.label));
    // The status bar explains the entry that is lit, so a submenu keeps off it if it can.
    let window = ui.ctx().content_rect();
    let above_status_bar = window.with_max_y(window.bottom() - status_bar::HEIGHT);
    let height = ui.memory(|memory| memory.area_rect(id)).map_or(0.0, |rect| rect.height());
    let keeps_off = depth > 0 && height <= above_status_bar.height();
    let area = if keeps_off { area.constrain_to(above_status_bar) } else { area };
    let frame = Frame::menu(&ui.ctx().global_style()).inner_margin(PADDING);
    area.show(ui.ctx(), |ui| frame.show(ui, |ui| item::entries(ui, app, menu, lit)).inner).inner
}

/// How far right a menu can start and still have room beside it for any of its submenus.
fn rightmost_start(ui: &Ui, app: &App, menu: &Menu) -> f32 {
    let width = |menu| item::width(ui, app, menu) + 2.0 * BORDER;
    let submenus = menu.entries.iter().filter_map(|entry| match entry {
        Entry::Submenu(submenu) => Some(width(submenu)),
        _ => None,
    });
    let window = ui.ctx().content_rect();
    (window.right() - width(menu) - submenus.fold(0.0, f32::max)).max(window.left())
}

/// A mouse that lies still must not fight the keyboard for the highlight.
fn is_pointed_at(response: &Response) -> bool {
    let moved = |event: &Event| matches!(event, Event::PointerMoved(_));
    response.hovered() && response.ctx.input(|input| input.events.iter().any(moved))
}
