use crate::app::Command;

/// What the widgets of one frame ask for. They draw from an app that they cannot change.
#[derive(Default)]
pub struct Requests {
    pub run: Option<Command>,
    /// End, from a button that is easily hit by accident.
    pub confirm_end: bool,
    /// The command under the pointer, for the status bar.
    pub explain: Option<Command>,
    /// What the name field of a result now holds.
    pub name: Option<String>,
    /// How many problems to take off the banner.
    pub dismiss_problems: usize,
}
