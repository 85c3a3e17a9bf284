use egui::accesskit::Role;
use egui::{
    Button, FocusDirection, Key, Modifiers, Popup, Response, RichText, Stroke, TextWrapMode, Ui,
};

use super::theme::{BODY, SMALL};
use super::{accent, choices, label_selectable, ring_if_focused, text_width};

const LEAST_PADDING: f32 = 4.0;
const MOST_PADDING: f32 = 8.0;

/// A row of page names, with the open page underlined. They are set smaller rather than wrapped,
/// and are one stop for Tab.
/// Returns the open page's response.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    open: &mut T,
    pages: impl IntoIterator<Item = (T, String)>,
) -> Response {
    let mut pages: Vec<_> = pages.into_iter().collect();
    let padding_at = |size| {
        let names: f32 = pages.iter().map(|(_, name)| text_width(ui, name, size).ceil()).sum();
        ((ui.available_width() - names) / (2 * pages.len()) as f32).floor()
    };
    let size = if padding_at(BODY) < LEAST_PADDING { SMALL } else { BODY };
    let padding = padding_at(size).clamp(LEAST_PADDING, MOST_PADDING);
    let stop = pages.iter().position(|(page, _)| page == open).unwrap_or(0);
    // Before any widget can take the chord for a plain Tab.
    let (had_focus, by_chord) = (ui.memory(|memory| memory.focused()), chord_step(ui));
    let row = ui.horizontal_wrapped(|ui| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |list| list.set_role(Role::TabList));
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = padding;
        let tab = |(place, (_, name)): (usize, &(T, String))| tab(ui, name, size, place == stop);
        pages.iter().enumerate().map(tab).collect::<Vec<_>>()
    });
    let baseline = row.response.rect.bottom() + 2.0;
    ui.painter().hline(ui.max_rect().x_range(), baseline, ui.visuals().window_stroke);
    ui.add_space(8.0);

    let mut tabs = row.inner;
    let has_arrows =
        had_focus.is_none_or(|id| id == tabs[stop].id) && !Popup::is_any_open(ui.ctx());
    let step = by_chord.or_else(|| has_arrows.then(|| choices::arrow_step(ui))?);
    if by_chord.is_some() && had_focus.is_some() {
        // Whatever had the focus goes with its page.
        tabs[stop].request_focus();
    }
    let picked = choices::picked(ui, &tabs, stop, step).unwrap_or(stop);
    *open = pages.swap_remove(picked).0;
    tabs.swap_remove(picked)
}

/// Ctrl+Tab and its like turn the page from anywhere.
fn chord_step(ui: &Ui) -> Option<isize> {
    if Popup::is_any_open(ui.ctx()) {
        return None;
    }
    let (ctrl, shift) = (Modifiers::CTRL, Modifiers::SHIFT);
    let chords = [
        (ctrl | shift, Key::Tab, -1),
        (ctrl, Key::PageUp, -1),
        (ctrl, Key::Tab, 1),
        (ctrl, Key::PageDown, 1),
    ];
    let is_pressed =
        |&(modifiers, key, _): &_| ui.input_mut(|input| input.consume_key(modifiers, key));
    let (.., step) = chords.into_iter().find(is_pressed)?;
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(step)
}

fn tab(ui: &mut Ui, name: &str, size: f32, is_open: bool) -> Response {
    let color = if is_open { accent(ui) } else { ui.visuals().text_color() };
    let button = Button::new(RichText::new(name).size(size).color(color))
        .frame_when_inactive(false)
        .sense(choices::sense(is_open));
    let response = ui.add(button.stroke(Stroke::NONE).wrap_mode(TextWrapMode::Extend));
    label_selectable(&response, Role::Tab, is_open, || name.into());
    ring_if_focused(ui, &response);
    if is_open {
        ui.painter().hline(response.rect.x_range(), response.rect.bottom() + 1.0, (2.0, color));
    }
    response
}
