//! Which menus are open, and how keys move through them.

use egui::Key;

use super::{Entry, MENUS, Menu};
use crate::ui::app::App;
use crate::ui::command::Command;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct OpenMenus {
    /// The place of the open menu in the bar, then of each open submenu in its parent.
    pub(super) path: Vec<usize>,
    /// The highlighted entry of the innermost menu.
    pub(super) highlight: Option<usize>,
}

impl OpenMenus {
    pub fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    /// The open menus, the outermost first.
    pub(super) fn menus(&self) -> impl Iterator<Item = &'static Menu> {
        let mut places = self.path.iter().copied();
        let top = places.next().and_then(|place| MENUS.get(place));
        std::iter::successors(top, move |menu| match menu.entries.get(places.next()?)? {
            Entry::Submenu(inner) => Some(inner),
            _ => None,
        })
    }

    /// Opens the menu of the bar that has this mnemonic. Returns whether there is one.
    pub fn open_by_mnemonic(&mut self, mnemonic: char, app: &App) -> bool {
        let place = MENUS.iter().position(|menu| menu.mnemonic == mnemonic);
        if let Some(place) = place.filter(|&place| MENUS[place].is_enabled(app)) {
            self.open_top(place, app);
        }
        place.is_some()
    }

    pub fn open_top(&mut self, place: usize, app: &App) {
        *self = Self { path: vec![place], highlight: None };
        self.step(true, app);
    }

    /// Handles a key in an open menu, and returns the command that it picks.
    pub fn press(&mut self, key: Key, mnemonic: Option<char>, app: &App) -> Option<Command> {
        let entries = &self.menus().last()?.entries;
        let on_submenu =
            matches!(self.highlight.map(|place| &entries[place]), Some(Entry::Submenu(_)));
        match key {
            Key::ArrowDown | Key::ArrowUp => self.step(key == Key::ArrowDown, app),
            Key::Home | Key::End => {
                self.highlight = None;
                self.step(key == Key::Home, app);
            }
            Key::Enter | Key::Space => return self.activate(self.highlight?, app),
            Key::ArrowRight if on_submenu => return self.activate(self.highlight?, app),
            Key::Escape => self.highlight = self.path.pop(),
            Key::ArrowLeft if self.path.len() > 1 => self.highlight = self.path.pop(),
            Key::ArrowLeft | Key::ArrowRight => {
                let usable = |place: usize| MENUS[place].is_enabled(app);
                let next = neighbour(
                    self.path.first().copied(),
                    MENUS.len(),
                    key == Key::ArrowRight,
                    usable,
                );
                self.open_top(next?, app);
            }
            Key::F10 => *self = Self::default(),
            _ => {
                let place = entries
                    .iter()
                    .position(|entry| mnemonic.is_some() && entry.mnemonic(app) == mnemonic);
                return self.activate(place?, app);
            }
        }
        None
    }

    fn activate(&mut self, place: usize, app: &App) -> Option<Command> {
        match self.menus().last()?.entries.get(place).filter(|entry| entry.is_enabled(app))? {
            Entry::Item(command) => {
                *self = Self::default();
                return Some(*command);
            }
            Entry::Submenu(_) => {
                self.path.push(place);
                self.highlight = None;
                self.step(true, app);
            }
            Entry::Separator => {}
        }
        None
    }

    fn step(&mut self, forward: bool, app: &App) {
        let Some(menu) = self.menus().last() else { return };
        let usable = |place: usize| menu.entries[place].is_enabled(app);
        self.highlight = neighbour(self.highlight, menu.entries.len(), forward, usable);
    }
}

/// The next usable place, wrapping around. From nowhere, that is the first or the last.
fn neighbour(
    from: Option<usize>,
    count: usize,
    forward: bool,
    usable: impl Fn(usize) -> bool,
) -> Option<usize> {
    let from = from.unwrap_or(if forward { count - 1 } else { 0 });
    let stride = if forward { 1 } else { count - 1 };
    (1..=count).map(|steps| (from + steps * stride) % count).find(|&place| usable(place))
}
