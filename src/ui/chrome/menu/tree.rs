//! Which command is in which menu.

use std::sync::LazyLock;

use crate::app::{App, Command};
use crate::engine::Level;
use crate::named::Named;
use crate::text::{Message, msg};
use Entry::{Item, Separator, Submenu};

pub struct Menu {
    pub label: Message,
    pub mnemonic: char,
    pub entries: Vec<Entry>,
}

pub enum Entry {
    Item(Command),
    Submenu(Menu),
    Separator,
}

const MENUS_IN_BAR: usize = 7;

pub static MENUS: LazyLock<[Menu; MENUS_IN_BAR]> =
    LazyLock::new(|| [game(), level(), area(), style(), options(), learn(), help()]);

/// Whether Alt with this letter opens a menu.
pub fn is_menu_mnemonic(letter: char) -> bool {
    MENUS.iter().any(|menu| menu.mnemonic == letter)
}

fn game() -> Menu {
    let entries = vec![
        Item(Command::Start),
        Item(Command::Pause),
        Item(Command::End),
        Item(Command::Restart),
        Separator,
        Item(Command::ChooseGame),
        Item(Command::PlayLatest(0)),
        Item(Command::PlayLatest(1)),
        Item(Command::PlayLatest(2)),
        Separator,
        Item(Command::Records),
        Item(Command::OpenReplay),
        Separator,
        Item(Command::Exit),
    ];
    Menu::new(msg!("menu-game"), 'G', entries)
}

fn level() -> Menu {
    Menu::new(msg!("menu-level"), 'L', Level::all().map(Command::Level).map(Item).collect())
}

fn area() -> Menu {
    let mut entries = choices(Command::Area);
    entries.extend([Separator, Item(Command::CustomArea)]);
    Menu::new(msg!("menu-area"), 'A', entries)
}

fn style() -> Menu {
    let mut entries = choices(Command::Style);
    entries.extend([
        Separator,
        Submenu(Menu::new(msg!("colours"), 'C', choices(Command::Colours))),
        Submenu(Menu::new(msg!("theme"), 'T', choices(Command::Theme))),
    ]);
    Menu::new(msg!("menu-style"), 'S', entries)
}

fn options() -> Menu {
    let entries = vec![
        Item(Command::Grid),
        Item(Command::Music),
        Item(Command::SoundEffects),
        Item(Command::Ghost),
        Item(Command::FullScreen),
        Separator,
        Submenu(Menu::new(msg!("menu-language"), 'L', choices(Command::Language))),
        Item(Command::Settings),
    ];
    Menu::new(msg!("menu-options"), 'O', entries)
}

fn learn() -> Menu {
    let entries = vec![
        Item(Command::Hint),
        Item(Command::AlwaysHint),
        Item(Command::Demo),
        Item(Command::Review),
        Separator,
        Item(Command::Puzzles),
        Item(Command::EditPosition),
        Item(Command::Mirror),
        Item(Command::FadeOutlines),
        Separator,
        Item(Command::Copy),
        Item(Command::Paste),
    ];
    Menu::new(msg!("menu-learn"), 'E', entries)
}

fn help() -> Menu {
    Menu::new(msg!("menu-help"), 'H', vec![Item(Command::HowToPlay), Item(Command::About)])
}

/// An item for each choice of a set.
fn choices<T: Named>(command: fn(T) -> Command) -> Vec<Entry> {
    T::ALL.iter().map(|&choice| Item(command(choice))).collect()
}

impl Menu {
    fn new(label: Message, mnemonic: char, entries: Vec<Entry>) -> Self {
        Self { label, mnemonic, entries }
    }

    pub fn is_enabled(&self, app: &App) -> bool {
        self.entries.iter().any(|entry| entry.is_enabled(app))
    }
}

impl Entry {
    pub fn is_enabled(&self, app: &App) -> bool {
        match self {
            Self::Item(command) => app.row(*command).enabled,
            Self::Submenu(menu) => menu.is_enabled(app),
            Self::Separator => false,
        }
    }

    pub fn mnemonic(&self, app: &App) -> Option<char> {
        match self {
            Self::Item(command) => app.row(*command).mnemonic,
            Self::Submenu(menu) => Some(menu.mnemonic),
            Self::Separator => None,
        }
    }
}
