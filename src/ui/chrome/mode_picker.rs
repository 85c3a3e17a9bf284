//! The toolbar's button that shows the chosen mode, or that a position is being played, and drops
//! the list of the modes.

use egui::accesskit::{HasPopup, Role};
use egui::{Align2, FontId, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::menu::{self, OpenMenus};
use crate::app::{App, Command};
use crate::store::GameKind;
use crate::text::{Text, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, Icon};

/// It has room for the longest name, so that nothing moves when the mode changes.
pub fn width(ui: &Ui, text: &Text) -> f32 {
    let names = GameKind::listed().map(|it| widgets::text_width(ui, &text.game_kind(it), BODY));
    names.fold(0.0, f32::max).ceil() + 32.0
}

pub fn show(ui: &mut Ui, app: &App, rect: Rect, menus: &mut OpenMenus, requests: &mut Requests) {
    let mode = app.options().mode;
    let name = app.text().game_kind(app.kind_to_restart());
    // It takes no focus: Game > Mode is the keyboard's way to the same list.
    let response = ui.interact(rect, ui.unique_id().with("mode picker"), Sense::CLICK);
    response.widget_info(|| {
        let label = tr!(app.text(), "mode-picker", mode = name.as_str());
        WidgetInfo::labeled(Role::Button, true, label)
    });
    if response.hovered() {
        requests.explain = Some(Command::Mode(mode));
    }
    if response.clicked() {
        menus.open_picker(app);
        ui.ctx().request_repaint();
    }
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_has_popup(HasPopup::Menu);
        node.set_expanded(menus.is_picker_open());
    });
    paint(ui, rect, &name, response.hovered() || menus.is_picker_open());
    menu::show_picker(ui, app, menus, rect.left_bottom() + vec2(0.0, 2.0), requests);
}

fn paint(ui: &Ui, rect: Rect, name: &str, is_lit: bool) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let fill = if is_lit { visuals.widgets.hovered.weak_bg_fill } else { visuals.window_fill };
    painter.rect(rect, 5, fill, visuals.window_stroke, StrokeKind::Inside);
    let left = rect.left_center() + vec2(9.0, 0.0);
    painter.text(left, Align2::LEFT_CENTER, name, FontId::proportional(BODY), visuals.text_color());
    Icon::Chevron.paint(painter, rect.right_center() - vec2(12.0, 0.0), widgets::accent(ui));
}
