//! Which command is in which menu.

use std::sync::LazyLock;

use crate::engine::{Level, Mode};
use crate::named::Named;
use crate::store::options::{BlockStyle, Language};
use crate::ui::app::App;
use crate::ui::command::Command;

pub struct Menu {
    pub label: &'static str,
    pub mnemonic: char,
    pub entries: Vec<Entry>,
}

pub enum Entry {
    Item(Command),
    Submenu(Menu),
    Separator,
}

pub static MENUS: LazyLock<Vec<Menu>> = LazyLock::new(|| {
    use Command::{
        About, AlwaysHint, CustomArea, Demo, End, Exit, FullScreen, Ghost, Grid, HighScores, Hint,
        History, HowToPlay, Music, OpenReplay, Pause, Restart, Review, Settings, SoundEffects,
        Start,
    };
    use Entry::{Item, Separator, Submenu};
    fn menu(label: &'static str, mnemonic: char, entries: impl IntoIterator<Item = Entry>) -> Menu {
        Menu { label, mnemonic, entries: entries.into_iter().collect() }
    }
    fn each<T: Named>(command: fn(T) -> Command) -> impl Iterator<Item = Entry> {
        T::ALL.iter().copied().map(command).map(Item)
    }
    let modes = Submenu(menu("menu-mode", 'M', each::<Mode>(Command::Mode)));
    let languages = Submenu(menu("menu-language", 'L', each::<Language>(Command::Language)));
    let areas = each(Command::Area);
    let play = [Start, Pause, End, Restart].map(Item).into_iter();
    let switches = [Grid, Music, SoundEffects, Ghost, FullScreen].map(Item).into_iter();
    let records = [HighScores, History, OpenReplay].map(Item);
    vec![
        menu(
            "menu-game",
            'G',
            play.chain([Separator, modes]).chain(records).chain([Separator, Item(Exit)]),
        ),
        menu("menu-level", 'L', Level::all().map(Command::Level).map(Item)),
        menu("menu-area", 'A', areas.chain([Separator, Item(CustomArea)])),
        menu("menu-style", 'S', each::<BlockStyle>(Command::Style)),
        menu("menu-options", 'O', switches.chain([Separator, languages, Item(Settings)])),
        menu(
            "menu-coach",
            'C',
            [Item(Hint), Item(AlwaysHint), Separator, Item(Demo), Item(Review)],
        ),
        menu("menu-help", 'H', [HowToPlay, About].map(Item)),
    ]
});

/// Every command in the menus, in order.
pub fn commands() -> impl Iterator<Item = Command> {
    MENUS.iter().flat_map(Menu::commands)
}

impl Menu {
    fn commands(&self) -> Vec<Command> {
        let within = |entry: &Entry| match entry {
            Entry::Item(command) => vec![*command],
            Entry::Submenu(menu) => menu.commands(),
            Entry::Separator => Vec::new(),
        };
        self.entries.iter().flat_map(within).collect()
    }

    pub fn is_enabled(&self, app: &App) -> bool {
        self.entries.iter().any(|entry| entry.is_enabled(app))
    }
}

impl Entry {
    pub fn is_enabled(&self, app: &App) -> bool {
        match self {
            Self::Item(command) => command.row(app).enabled,
            Self::Submenu(menu) => menu.is_enabled(app),
            Self::Separator => false,
        }
    }

    pub fn mnemonic(&self, app: &App) -> Option<char> {
        match self {
            Self::Item(command) => Some(command.row(app).mnemonic),
            Self::Submenu(menu) => Some(menu.mnemonic),
            Self::Separator => None,
        }
    }
}
