use egui::accesskit::Role;
use egui::{Button, Response, RichText, Stroke, TextWrapMode, Ui, WidgetInfo};

use super::theme::{BODY, SMALL};
use super::{accent, ring_if_focused, text_width};

const LEAST_PADDING: f32 = 4.0;
const MOST_PADDING: f32 = 8.0;

/// A row of page names, with the open page underlined. They are set smaller rather than wrapped.
/// Returns the open page's response.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    open: &mut T,
    pages: impl IntoIterator<Item = (T, String)>,
) -> Option<Response> {
    let pages: Vec<_> = pages.into_iter().collect();
    let padding_at = |size| {
        let names: f32 = pages.iter().map(|(_, name)| text_width(ui, name, size).ceil()).sum();
        ((ui.available_width() - names) / (2 * pages.len()) as f32).floor()
    };
    let size = if padding_at(BODY) < LEAST_PADDING { SMALL } else { BODY };
    let padding = padding_at(size).clamp(LEAST_PADDING, MOST_PADDING);
    let mut open_tab = None;
    let row = ui.horizontal_wrapped(|ui| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |list| list.set_role(Role::TabList));
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = padding;
        for (place, (page, name)) in pages.into_iter().enumerate() {
            let response = tab(ui, &name, size, *open == page);
            // Names that stand this close would read as one phrase.
            if place > 0 && padding < MOST_PADDING - 1.0 {
                let rect = response.rect;
                ui.painter().vline(
                    rect.left(),
                    rect.y_range().shrink(6.0),
                    ui.visuals().window_stroke,
                );
            }
            if *open == page {
                open_tab = Some(response);
            } else if response.clicked() {
                *open = page;
                ui.ctx().request_repaint();
            }
        }
    });
    let baseline = row.response.rect.bottom() + 2.0;
    ui.painter().hline(ui.max_rect().x_range(), baseline, ui.visuals().window_stroke);
    ui.add_space(8.0);
    open_tab
}

fn tab(ui: &mut Ui, name: &str, size: f32, is_open: bool) -> Response {
    let color = if is_open { accent(ui) } else { ui.visuals().text_color() };
    let button =
        Button::new(RichText::new(name).size(size).color(color)).frame_when_inactive(false);
    let response = ui.add(button.stroke(Stroke::NONE).wrap_mode(TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_open, name));
    ring_if_focused(ui, &response);
    if is_open {
        ui.painter().hline(response.rect.x_range(), response.rect.bottom() + 1.0, (2.0, color));
    }
    response
}
