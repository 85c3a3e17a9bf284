use egui::Ui;

use crate::app::{App, Command};
use crate::text::{Message, tr};
use crate::ui::requests::Requests;
use crate::ui::widgets;

/// Full-width buttons. The first is the primary one.
pub fn command_buttons(
    ui: &mut Ui,
    app: &App,
    requests: &mut Requests,
    buttons: &[(Message, Command)],
) {
    for (place, &(label, command)) in buttons.iter().enumerate() {
        if widgets::button(ui, &tr!(app.text(), label), place == 0, ui.available_width()).clicked()
        {
            requests.run = Some(command);
        }
    }
}
