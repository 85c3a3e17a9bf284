//! Which menus are open, and how keys move through them.

use egui::Key;

use super::tree::{Entry, MENUS, Menu};
use crate::app::{App, Command};

/// A key for the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuKey {
    pub key: Key,
    pub mnemonic: Option<char>,
    pub with_alt: bool,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct OpenMenus {
    /// The place of the open menu in the bar, then of each open submenu in its parent.
    pub(super) path: Vec<usize>,
    /// The highlighted entry of the innermost menu.
    pub(super) highlight: Option<usize>,
    /// Only a title in the bar is marked, as after Alt alone, and no menu has dropped.
    pub(super) is_on_bar: bool,
}

impl OpenMenus {
    pub fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// Returns the command that the key picks.
    pub fn press(&mut self, key: MenuKey, app: &App) -> Option<Command> {
        if key.key == Key::AltLeft {
            let path = if self.is_open() { Vec::new() } else { vec![0] };
            *self = Self { is_on_bar: !path.is_empty(), ..Self::at(path, None) };
            return None;
        }
        if self.is_on_bar {
            self.press_on_bar(key, app);
            return None;
        }
        let before = self.clone();
        // Alt may still be down from opening the menu, so its own entries come first.
        let picked = self.press_within(key, app);
        if *self != before {
            return picked;
        }
        if key.key == Key::F10 {
            self.open_top(0, app);
        } else if key.with_alt {
            self.open_by_mnemonic(key.mnemonic, app);
        }
        None
    }

    pub(super) fn at(path: Vec<usize>, highlight: Option<usize>) -> Self {
        Self { path, highlight, is_on_bar: false }
    }

    fn press_on_bar(&mut self, MenuKey { key, mnemonic, .. }: MenuKey, app: &App) {
        match key {
            Key::ArrowLeft | Key::ArrowRight => {
                self.step_along_bar(key == Key::ArrowRight, app);
                self.is_on_bar = true;
            }
            Key::ArrowDown | Key::ArrowUp | Key::Enter => self.open_top(self.path[0], app),
            Key::Escape | Key::Space | Key::F10 => self.close(),
            _ => self.open_by_mnemonic(mnemonic, app),
        }
    }

    fn open_by_mnemonic(&mut self, mnemonic: Option<char>, app: &App) {
        if mnemonic.is_some()
            && let Some(place) =
                MENUS.iter().position(|menu| app.text().mnemonic(menu.label) == mnemonic)
            && MENUS[place].is_enabled(app)
        {
            self.open_top(place, app);
        }
    }

    /// The open menus, the outermost first.
    pub(super) fn menus(&self) -> Vec<&'static Menu> {
        let Some((&top, inner)) = self.path.split_first() else { return Vec::new() };
        if self.is_on_bar {
            return Vec::new();
        }
        let mut menu = &MENUS[top];
        let mut menus = vec![menu];
        for &place in inner {
            if let Entry::Submenu(submenu) = &menu.entries[place] {
                menu = submenu;
                menus.push(menu);
            }
        }
        menus
    }

    fn innermost(&self) -> Option<&'static Menu> {
        self.menus().pop()
    }

    fn open_top(&mut self, place: usize, app: &App) {
        *self = Self::at(vec![place], None);
        self.step(true, app);
    }

    /// Does nothing if no menu is open.
    fn press_within(
        &mut self,
        MenuKey { key, mnemonic, .. }: MenuKey,
        app: &App,
    ) -> Option<Command> {
        let entries = &self.innermost()?.entries;
        let is_on_submenu =
            self.highlight.is_some_and(|place| matches!(entries[place], Entry::Submenu(_)));
        match key {
            Key::ArrowDown | Key::ArrowUp => self.step(key == Key::ArrowDown, app),
            Key::Home | Key::End => {
                self.highlight = None;
                self.step(key == Key::Home, app);
            }
            Key::Enter | Key::Space => return self.activate(self.highlight?, app),
            Key::ArrowRight if is_on_submenu => return self.activate(self.highlight?, app),
            Key::Escape => self.highlight = self.path.pop(),
            Key::ArrowLeft if self.path.len() > 1 => self.highlight = self.path.pop(),
            Key::ArrowLeft | Key::ArrowRight => self.step_along_bar(key == Key::ArrowRight, app),
            Key::F10 => self.close(),
            _ => {
                let letter = mnemonic?;
                let place = entries.iter().position(|entry| entry.mnemonic(app) == Some(letter))?;
                return self.activate(place, app);
            }
        }
        None
    }

    fn step_along_bar(&mut self, forward: bool, app: &App) {
        let usable = |place: usize| MENUS[place].is_enabled(app);
        if let Some(next) = neighbour(self.path.first().copied(), MENUS.len(), forward, usable) {
            self.open_top(next, app);
        }
    }

    fn activate(&mut self, place: usize, app: &App) -> Option<Command> {
        match self.innermost()?.entries.get(place).filter(|entry| entry.is_enabled(app))? {
            Entry::Item(command) => {
                self.close();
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
        let Some(menu) = self.innermost() else { return };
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
