//! The toolbar's button that names the game on screen, and leads to the others.

use egui::accesskit::{HasPopup, Role};
use egui::{
    FontId, Rect, RichText, Sense, StrokeKind, TextWrapMode, Ui, WidgetInfo, WidgetText, vec2,
};

use crate::app::{App, Command};
use crate::store::GameKind;
use crate::text::{Text, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, Icon};

/// It has room for the longest mode's name, so that nothing moves when the mode changes.
pub fn width(ui: &Ui, text: &Text) -> f32 {
    let names = GameKind::listed().map(|it| widgets::text_width(ui, &text.game_kind(it), BODY));
    names.fold(0.0, f32::max).ceil() + 32.0
}

pub fn show(ui: &mut Ui, app: &App, rect: Rect, requests: &mut Requests) {
    let name = app.game_name();
    // It takes no focus: the Game menu is the keyboard's way to the same dialog.
    let response = ui.interact(rect, ui.unique_id().with("mode picker"), Sense::CLICK);
    response.widget_info(|| {
        let label = tr!(app.text(), "mode-picker", mode = name.as_str());
        WidgetInfo::labeled(Role::Button, true, label)
    });
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_has_popup(HasPopup::Dialog));
    if response.hovered() {
        requests.explain = Some(Command::ChooseGame);
    }
    if response.clicked() {
        requests.run = Some(Command::ChooseGame);
    }
    paint(ui, rect, &name, response.hovered());
}

fn paint(ui: &Ui, rect: Rect, name: &str, is_lit: bool) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let fill = if is_lit { visuals.widgets.hovered.weak_bg_fill } else { visuals.window_fill };
    painter.rect(rect, 5, fill, visuals.window_stroke, StrokeKind::Inside);
    let left = rect.left_center() + vec2(9.0, 0.0);
    let wrap = Some(TextWrapMode::Truncate);
    let words =
        WidgetText::from(widgets::fitted(ui, RichText::new(name).size(BODY), rect.width() - 30.0))
            .into_galley(ui, wrap, rect.width() - 30.0, FontId::proportional(BODY));
    painter.galley(left - vec2(0.0, words.size().y / 2.0), words, visuals.text_color());
    Icon::Chevron.paint(painter, rect.right_center() - vec2(12.0, 0.0), widgets::accent(ui));
}
