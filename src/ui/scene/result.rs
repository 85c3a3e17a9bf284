//! What a finished game offers: its place in the high scores, and the ways on.

use super::buttons::command_buttons;
use super::column::Column;
use crate::app::Command;
use crate::text::msg;
use crate::ui::requests::Requests;

pub fn show(column: &mut Column, requests: &mut Requests) {
    let app = column.scene.app;
    let mut buttons = vec![(msg!("play-again"), Command::Start)];
    if app.session().whole_record_path().is_some() {
        buttons.push((msg!("watch-replay"), Command::WatchLastGame));
        buttons.push((msg!("review"), Command::Review));
    }
    column.ui.spacing_mut().item_spacing.y = 6.0;
    command_buttons(&mut column.ui, app, requests, &buttons);
}
