//! The command table. Menus, toolbar, buttons and shortcuts are all drawn from it.

mod viewer;

use egui::ViewportCommand;
pub use viewer::ViewerCommand;

use super::app::App;
use super::dialogs::Dialog;
use crate::engine::{AreaPreset, Game, Level, Mode, RuleSet};
use crate::input::Action;
use crate::named::Named;
use crate::play::{Session, Status};
use crate::store::Options;
use crate::store::options::{BlockStyle, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start,
    Pause,
    End,
    Restart,
    Undo,
    Redo,
    Mode(Mode),
    HighScores,
    History,
    OpenReplay,
    WatchLastGame,
    Viewer(ViewerCommand),
    Exit,
    Level(Level),
    Area(AreaPreset),
    CustomArea,
    Style(BlockStyle),
    Grid,
    Music,
    SoundEffects,
    Ghost,
    FullScreen,
    Language(Language),
    Settings,
    Hint,
    AlwaysHint,
    Demo,
    Review,
    HowToPlay,
    About,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tick {
    None,
    Switch(bool),
    Choice(bool),
}

/// One row of the table, as the present state has it.
pub struct Row {
    /// Message ids.
    pub label: String,
    pub hint: String,
    pub mnemonic: char,
    pub shortcut: Option<Action>,
    pub enabled: bool,
    pub tick: Tick,
    effect: Box<dyn FnOnce(&mut App)>,
}

impl Command {
    pub fn row(self, app: &App) -> Row {
        let (options, status) = (app.options(), app.session.status());
        let in_progress = app.session.is_in_progress();
        let is_playing_with = |test: fn(&Game) -> bool| {
            status == Status::Playing && app.session.game().is_some_and(test)
        };
        match self {
            Self::Start => row("start", 'S', |app| app.start(Session::start))
                .key(Action::Start)
                .when(status != Status::Playing),
            Self::Pause if status == Status::Watching => {
                ViewerCommand::PlayOrPause.row(app).key(Action::Pause)
            }
            Self::Pause if status == Status::Paused => {
                row("continue", 'P', |app| app.session.resume()).key(Action::Pause)
            }
            Self::Pause => {
                row("pause", 'P', |app| app.session.pause()).key(Action::Pause).when(in_progress)
            }
            Self::End => row("end", 'E', |app| app.session.end()).when(in_progress),
            Self::Restart => row("restart", 'R', |app| app.start(Session::restart))
                .key(Action::Restart)
                .when(in_progress),
            Self::Undo => {
                row("undo", 'U', |app| app.session.press(crate::engine::Seat::FIRST, Action::Undo))
                    .when(is_playing_with(Game::can_undo))
            }
            Self::Redo => {
                row("redo", 'Y', |app| app.session.press(crate::engine::Seat::FIRST, Action::Redo))
                    .when(is_playing_with(Game::can_redo))
            }
            Self::Mode(mode) => {
                let choice =
                    choice("mode", mode.name(), mode.index(), options.mode == mode, move |o| {
                        o.mode = mode
                    });
                Row { hint: format!("{}.hint", choice.label), ..choice }
            }
            Self::HighScores => dialog("high-scores", 'H', Dialog::high_scores),
            Self::History => dialog("history", 'Y', Dialog::history),
            Self::OpenReplay => row("open-replay", 'O', App::choose_replay),
            Self::WatchLastGame => row("watch-replay", 'W', App::watch_last_game)
                .when(app.session.whole_record_path().is_some()),
            Self::Viewer(command) => command.row(app),
            Self::Exit => {
                row("exit", 'X', |app| app.context.send_viewport_cmd(ViewportCommand::Close))
                    .key(Action::Exit)
            }
            Self::Level(level) => {
                let (number, chosen) = (level.number() as usize, options.level == level);
                choice("level", &number.to_string(), number - 1, chosen, move |o| o.level = level)
                    .when(options.mode.spec().has_levels)
            }
            Self::Area(preset) => {
                let (name, area, place) = (preset.name(), preset.area(), preset.index());
                choice("area", name, place, options.area == area, move |o| o.area = area)
                    .when(options.mode.has_areas())
            }
            Self::CustomArea => Row {
                tick: Tick::Choice(
                    AreaPreset::ALL.iter().all(|preset| preset.area() != options.area),
                ),
                ..dialog("custom-area", 'C', Dialog::custom_area).when(options.mode.has_areas())
            },
            Self::Style(style) => choice(
                "style",
                style.name(),
                style.index(),
                options.block_style == style,
                move |o| o.block_style = style,
            )
            .when(app.setup().rule_set() != RuleSet::Retro),
            Self::Grid => switch("grid", 'G', options.grid, |o| &mut o.grid),
            Self::Music => switch("music", 'M', options.music, |o| &mut o.music).key(Action::Music),
            Self::SoundEffects => {
                switch("sound-effects", 'S', options.sound_effects, |o| &mut o.sound_effects)
            }
            Self::Ghost => switch("ghost", 'H', options.ghost, |o| &mut o.ghost),
            Self::FullScreen => {
                switch("full-screen", 'F', options.full_screen, |o| &mut o.full_screen)
                    .key(Action::FullScreen)
            }
            Self::Language(language) => {
                let chosen = options.language == language;
                choice("language", language.name(), language.index(), chosen, move |o| {
                    o.language = language
                })
            }
            Self::Settings => dialog("settings", 'T', Dialog::settings),
            Self::Hint => row("hint", 'H', App::ask_for_hint).key(Action::Hint).when(in_progress),
            Self::AlwaysHint => {
                switch("always-hint", 'A', options.always_hint, |o| &mut o.always_hint)
            }
            Self::Demo => row("demo", 'D', App::start_demo),
            Self::Review => {
                row("review-last", 'R', App::review_last_game).when(app.last_game().is_some())
            }
            Self::HowToPlay => dialog("how-to-play", 'H', |_| Dialog::HowToPlay).key(Action::Help),
            Self::About => dialog("about", 'A', |_| Dialog::About),
        }
    }
}

impl App {
    /// Does nothing if the command is greyed.
    pub fn run(&mut self, command: Command) {
        let row = command.row(self);
        if row.enabled {
            self.notices.hush();
            (row.effect)(self);
        }
    }
}

impl Row {
    fn key(self, action: Action) -> Self {
        Self { shortcut: Some(action), ..self }
    }

    fn when(self, enabled: bool) -> Self {
        Self { enabled: self.enabled && enabled, ..self }
    }
}

fn row(id: &str, mnemonic: char, effect: impl FnOnce(&mut App) + 'static) -> Row {
    let (label, hint) = (id.to_owned(), format!("{id}.hint"));
    Row {
        label,
        hint,
        mnemonic,
        shortcut: None,
        enabled: true,
        tick: Tick::None,
        effect: Box::new(effect),
    }
}

fn dialog(id: &str, mnemonic: char, make: fn(&mut App) -> Dialog) -> Row {
    row(id, mnemonic, move |app| app.open(make))
}

fn switch(id: &str, mnemonic: char, on: bool, field: fn(&mut Options) -> &mut bool) -> Row {
    let flip = move |app: &mut App| {
        app.change_options(|file| file.choose(|options| *field(options) = !on))
    };
    Row { tick: Tick::Switch(on), ..row(id, mnemonic, flip) }
}

/// One of a numbered family of choices.
fn choice(
    family: &str,
    name: &str,
    place: usize,
    chosen: bool,
    choose: impl Fn(&mut Options) + 'static,
) -> Row {
    let digit = char::from(b'1' + place as u8);
    let row = row(&format!("{family}-{name}"), digit, |app| {
        app.change_options(|file| file.choose(choose))
    });
    Row { hint: format!("{family}-hint"), tick: Tick::Choice(chosen), ..row }
}
