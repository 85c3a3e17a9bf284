//! The editor's buttons, and the keys that stand for them.

use egui::accesskit::Role;
use egui::{Button, Context, Key, KeyboardShortcut, Modifiers, Ui, WidgetInfo, vec2};

use super::draft::Draft;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::{self, Icon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Undo,
    Redo,
    Mirror,
    Clear,
    Open,
    Save,
    Copy,
    Paste,
    PreviousPage,
    NextPage,
}

pub const EDITING: [Tool; 4] = [Tool::Undo, Tool::Redo, Tool::Mirror, Tool::Clear];
pub const SHARING: [Tool; 4] = [Tool::Open, Tool::Save, Tool::Copy, Tool::Paste];

/// egui lets a chord match with Shift down too, so one that needs Shift comes first.
const KEYS: [(Modifiers, Key, Tool); 10] = [
    (Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z, Tool::Redo),
    (Modifiers::COMMAND, Key::Z, Tool::Undo),
    (Modifiers::COMMAND, Key::Y, Tool::Redo),
    (Modifiers::COMMAND, Key::M, Tool::Mirror),
    (Modifiers::COMMAND, Key::O, Tool::Open),
    (Modifiers::COMMAND, Key::S, Tool::Save),
    (Modifiers::COMMAND, Key::C, Tool::Copy),
    (Modifiers::COMMAND, Key::V, Tool::Paste),
    (Modifiers::NONE, Key::PageUp, Tool::PreviousPage),
    (Modifiers::NONE, Key::PageDown, Tool::NextPage),
];

impl Tool {
    /// Takes their keys out of this frame's input. A text field keeps the clipboard's.
    pub fn pressed(context: &Context) -> Vec<Self> {
        let is_typing = context.text_edit_focused();
        let mut pressed = Vec::new();
        for (modifiers, key, tool) in KEYS {
            if !(is_typing && matches!(tool, Self::Copy | Self::Paste)) {
                let count = context.input_mut(|input| input.count_and_consume_key(modifiers, key));
                pressed.extend(std::iter::repeat_n(tool, count));
            }
        }
        pressed
    }

    /// What cannot be played is not saved or copied, because it would not be read back.
    pub fn is_enabled(self, draft: &Draft) -> bool {
        match self {
            Self::Undo => draft.can_undo(),
            Self::Redo => draft.can_redo(),
            Self::Mirror | Self::Clear => !draft.is_blank(),
            Self::Open | Self::Paste => true,
            Self::Save | Self::Copy => draft.drawing().check().is_ok(),
            Self::PreviousPage => draft.page_number().is_some_and(|(page, _)| page > 1),
            Self::NextPage => draft.page_number().is_some_and(|(page, pages)| page < pages),
        }
    }

    fn label(self) -> Message {
        match self {
            Self::Undo => msg!("undo"),
            Self::Redo => msg!("redo"),
            Self::Mirror => msg!("editor-mirror"),
            Self::Clear => msg!("editor-clear"),
            Self::Open => msg!("editor-open"),
            Self::Save => msg!("editor-save"),
            Self::Copy => msg!("editor-copy"),
            Self::Paste => msg!("editor-paste"),
            Self::PreviousPage => msg!("editor-previous-page"),
            Self::NextPage => msg!("editor-next-page"),
        }
    }

    /// With an icon, the label is only spoken and in the tooltip.
    fn button(
        self,
        ui: &mut Ui,
        text: &Text,
        draft: &Draft,
        width: f32,
        icon: Option<Icon>,
    ) -> bool {
        let (label, is_enabled) = (tr!(text, self.label()), self.is_enabled(draft));
        let response = ui.add_enabled(is_enabled, |ui: &mut Ui| {
            let caption = if icon.is_some() { "" } else { &label };
            let button = Button::new((egui::Atom::grow(), caption, egui::Atom::grow()));
            let response = ui.add(button.gap(0.0).min_size(vec2(width, 26.0)));
            if let Some(icon) = icon {
                icon.paint(ui.painter(), response.rect.center(), ui.visuals().text_color());
            }
            response
        });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &label));
        widgets::ring_if_focused(ui, &response);
        let is_clicked = response.clicked();
        if let Some(&(modifiers, key, _)) = KEYS.iter().rfind(|&&(.., tool)| tool == self) {
            let keys = ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key));
            response.on_hover_text(format!("{label} ({keys})"));
        }
        is_clicked
    }
}

/// Buttons of one width, which fill the row.
pub fn row(ui: &mut Ui, text: &Text, draft: &Draft, tools: [Tool; 4]) -> Option<Tool> {
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / tools.len() as f32 - gap;
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for tool in tools {
            if tool.button(ui, text, draft, width, None) {
                clicked = Some(tool);
            }
        }
    });
    clicked
}

/// Shows nothing unless there are pages to turn.
pub fn pages(ui: &mut Ui, text: &Text, draft: &Draft) -> Option<Tool> {
    let (page, pages) = draft.page_number().filter(|&(_, pages)| pages > 1)?;
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (tool, icon) in [(Tool::PreviousPage, Icon::Previous), (Tool::NextPage, Icon::Next)] {
            if tool.button(ui, text, draft, 30.0, Some(icon)) {
                clicked = Some(tool);
            }
        }
        ui.add_space(4.0);
        widgets::announce(&ui.label(tr!(text, "editor-page", page = page, pages = pages)));
    });
    clicked
}
