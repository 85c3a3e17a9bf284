//! Which command is in which menu.

use std::sync::LazyLock;

use crate::app::{App, Command, Row};
use crate::engine::Level;
use crate::named::Named;
use crate::text::{Message, Text, msg};
use Entry::{Item, Separator, Submenu};

pub struct Menu {
    pub label: Message,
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

/// The letters that open the menus with Alt.
pub fn mnemonics(text: &Text) -> Vec<char> {
    MENUS.iter().filter_map(|menu| text.mnemonic(menu.label)).collect()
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
    Menu::new(msg!("menu-game"), entries)
}

fn level() -> Menu {
    Menu::new(msg!("menu-level"), Level::all().map(Command::Level).map(Item).collect())
}

fn area() -> Menu {
    let mut entries = choices(Command::Area);
    entries.extend([Separator, Item(Command::CustomArea)]);
    Menu::new(msg!("menu-area"), entries)
}

fn style() -> Menu {
    let mut entries = choices(Command::Style);
    entries.extend([
        Separator,
        Submenu(Menu::new(msg!("colours"), choices(Command::Colours))),
        Submenu(Menu::new(msg!("theme"), choices(Command::Theme))),
    ]);
    Menu::new(msg!("menu-style"), entries)
}

fn options() -> Menu {
    let entries = vec![
        Item(Command::Grid),
        Item(Command::Music),
        Item(Command::SoundEffects),
        Item(Command::Ghost),
        Item(Command::FullScreen),
        Separator,
        Submenu(Menu::new(msg!("menu-language"), choices(Command::Language))),
        Item(Command::Settings),
    ];
    Menu::new(msg!("menu-options"), entries)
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
    Menu::new(msg!("menu-learn"), entries)
}

fn help() -> Menu {
    Menu::new(msg!("menu-help"), vec![Item(Command::HowToPlay), Item(Command::About)])
}

/// An item for each choice of a set.
fn choices<T: Named>(command: fn(T) -> Command) -> Vec<Entry> {
    T::ALL.iter().map(|&choice| Item(command(choice))).collect()
}

impl Menu {
    fn new(label: Message, entries: Vec<Entry>) -> Self {
        Self { label, entries }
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

    pub fn is_listed(&self, app: &App) -> bool {
        match self {
            Self::Item(command) => app.row(*command).is_listed,
            Self::Submenu(_) => true,
            Self::Separator => false,
        }
    }

    pub fn mnemonic(&self, app: &App) -> Option<char> {
        match self {
            Self::Item(command) => match app.row(*command) {
                Row { number: Some(number), .. } => char::from_digit(number as u32, 10),
                Row { label, .. } => app.text().mnemonic(label),
            },
            Self::Submenu(menu) => app.text().mnemonic(menu.label),
            Self::Separator => None,
        }
    }
}
