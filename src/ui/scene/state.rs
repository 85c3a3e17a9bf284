use super::layout::Scale;
use crate::app::App;
use crate::engine::Game;
use crate::play::Status;
use crate::ui::board::Look;

/// What the panels and messages of one seat draw from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub app: &'a App,
    pub game: &'a Game,
    pub status: Status,
    pub look: Look,
    pub scale: Scale,
}
