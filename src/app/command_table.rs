//! The command table: what each command is called, and whether it is greyed or ticked.
//! Menus, toolbar and buttons are all drawn from it. `App::run` carries a command out.

use super::library::Library;
use super::{Command, PlaybackCommand};
use crate::engine::{AreaPreset, Ending, Game, Level, LevelSets, Mode, Seat, Setup};
use crate::named::Named;
use crate::net::{Hold, Room};
use crate::play::{Playback, Seek, Session, Shown, SpeedChange, Status};
use crate::store::{GameKind, Options};
use crate::text::{Labelled, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    None,
    Switch(bool),
    Choice(bool),
}

/// One row of the table, as the present state has it.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub label: Message,
    /// For the status bar.
    pub hint: Option<Message>,
    /// A numbered choice has its digit as its mnemonic. Any other has its label's.
    pub number: Option<usize>,
    /// Whether its menu has it at present.
    pub is_listed: bool,
    pub enabled: bool,
    pub tick: Tick,
}

/// What the rows depend on.
pub struct CommandTable<'a> {
    pub options: &'a Options,
    pub session: &'a Session,
    pub library: &'a Library,
    /// Of the game on screen, or else of the next.
    pub setup: Setup,
    /// Likewise.
    pub kind: GameKind,
}

impl CommandTable<'_> {
    pub fn row(&self, command: Command) -> Row {
        let row = self.usual_row(command);
        self.session.room().map_or(row, |room| self.row_in_room(command, row, room))
    }

    /// Another game would leave the room, and a round waits for nothing that comes in front of it.
    fn row_in_room(&self, command: Command, row: Row, room: &Room) -> Row {
        let is_in_round = room.is_in_round();
        let is_seated =
            room.round().is_some_and(|round| round.setup.seat_of(room.own_id()).is_some());
        match command {
            Command::Start => {
                let is_unready = room.me().is_some_and(|me| !me.is_ready && !me.is_watching);
                Row {
                    label: msg!("ready"),
                    enabled: is_unready && !is_in_round && room.is_in_touch(),
                    ..row
                }
            }
            Command::Pause if is_in_round => {
                let is_paused = matches!(room.view().hold, Some(Hold::PausedBy(_)));
                let label = if is_paused { msg!("continue") } else { msg!("pause") };
                item(label).when((is_seated || room.is_host()) && room.is_in_touch())
            }
            Command::End => {
                row.when(is_seated && self.session.game().is_some_and(|it| it.ending().is_none()))
            }
            Command::Hint
            | Command::Records
            | Command::Paste
            | Command::OpenReplay
            | Command::WatchLastGame
            | Command::Review => row.when(!is_in_round),
            Command::Mode(_)
            | Command::Play(_)
            | Command::PlayLatest(_)
            | Command::PlayPack(_)
            | Command::Demo
            | Command::Puzzles
            | Command::EditPosition
            | Command::Drill
            | Command::Playback(PlaybackCommand::TakeOver | PlaybackCommand::TakeOverSeat(_)) => {
                row.when(false)
            }
            _ => row,
        }
    }

    fn usual_row(&self, command: Command) -> Row {
        let Self { options, session, library, setup, kind } = *self;
        let status = session.status();
        let in_progress = status.is_in_progress();
        let playing = if status == Status::Playing { session.game() } else { None };
        match command {
            Command::Start => {
                // It is the way from a position back to the usual game.
                item(msg!("start")).when(status != Status::Playing || kind.starts_from_position())
            }
            Command::Pause => match status {
                Status::Watching => self.playback_row(PlaybackCommand::PlayOrPause),
                Status::Paused => item(msg!("continue")),
                _ => item(msg!("pause")).when(in_progress),
            },
            Command::End => item(msg!("end")).when(in_progress),
            Command::Restart => item(msg!("restart"))
                .when((in_progress || status == Status::Over) && setup.mode != Mode::Network),
            Command::Undo => item(msg!("undo")).when(playing.is_some_and(Game::can_undo)),
            Command::Redo => item(msg!("redo")).when(playing.is_some_and(Game::can_redo)),
            Command::ChooseGame => item(msg!("choose-game")),
            Command::Room => item(msg!("show-room")).when(session.room().is_some()),
            Command::GoOn => item(msg!("go-on")).when(session.room().is_some_and(Room::may_go_on)),
            Command::Mode(mode) | Command::Play(mode) => item(Message::of(mode)),
            Command::PlayLatest(place) => {
                let mode = library.latest_game(place).map(|header| header.setup().mode);
                let row = item(Message::of(mode.unwrap_or(options.mode))).when(mode.is_some());
                Row { number: Some(place + 1), is_listed: mode.is_some(), ..row }
            }
            Command::NextLevel => self.next_level_row(),
            Command::PlayPack(pack) => item(Message::of(pack)),
            Command::Records => item(msg!("records")),
            Command::OpenReplay => item(msg!("open-replay")),
            Command::WatchLastGame => {
                item(msg!("watch-replay")).when(session.records().whole_path().is_some())
            }
            Command::Playback(command) => self.playback_row(command),
            Command::Exit => item(msg!("exit")),
            Command::Level(level) => self.level_row(level),
            Command::Area(preset) => {
                choice(preset, msg!("area-hint"), options.area == preset.area())
                    .when(options.mode.has_areas() && self.sets_up_mode())
            }
            Command::CustomArea => self.custom_area_row(),
            Command::Style(style) => {
                choice(style, msg!("style-hint"), options.block_style == style)
                    .when(!setup.turning.is_monochrome())
            }
            Command::Colours(colours) => {
                let is_shown = options.shown_colours() == Some(colours);
                choice(colours, Message::of(colours).hint(), is_shown)
                    .when(!setup.turning.is_monochrome())
            }
            Command::Theme(theme) => choice(theme, msg!("theme-hint"), options.theme == theme),
            Command::Grid => switch(msg!("grid"), options.grid),
            Command::Music => switch(msg!("music"), options.music),
            Command::SoundEffects => switch(msg!("sound-effects"), options.sound_effects),
            Command::Ghost => switch(msg!("ghost"), options.ghost).when(setup.rules().ghost),
            Command::FullScreen => switch(msg!("full-screen"), options.full_screen),
            Command::Language(language) => {
                choice(language, msg!("language-hint"), options.language == language)
            }
            Command::Settings => item(msg!("settings")),
            Command::Hint => item(msg!("hint"))
                .when(in_progress || session.playback().is_some_and(Playback::can_hint)),
            Command::AlwaysHint => switch(msg!("always-hint"), options.always_hint),
            Command::Demo => item(msg!("demo")),
            Command::Review if session.playback().is_some() => {
                let row = item(msg!("review-last")).when(!kind.is_solvable());
                Row { label: msg!("review-this"), ..row }
            }
            Command::Review => item(msg!("review-last")).when(library.last_game(session).is_some()),
            Command::ReviewPiece(_) => self.row(Command::Review),
            Command::Puzzles => item(msg!("puzzles")),
            Command::NextPuzzle => item(msg!("next-puzzle"))
                .when(kind == GameKind::Puzzle && status != Status::Watching),
            Command::EditPosition => item(msg!("edit-position")),
            Command::Copy => item(msg!("copy-board")).when(session.shown().is_some()),
            Command::Paste => item(msg!("paste")),
            Command::Drill => item(msg!("drill")).when(session.is_staged()),
            Command::Mirror => self.in_drill(item(msg!("mirror-drill"))),
            Command::FadeOutlines => {
                self.in_drill(switch(msg!("fade-outlines"), options.fade_outlines))
            }
            Command::HowToPlay => item(msg!("how-to-play")),
            Command::About => item(msg!("about")),
        }
    }

    /// Outside a drill it is not in the menu.
    fn in_drill(&self, row: Row) -> Row {
        let is_drill = self.session.game().is_some_and(Game::is_drill)
            && self.session.status() != Status::Watching;
        Row { is_listed: is_drill, ..row.when(is_drill) }
    }

    fn next_level_row(&self) -> Row {
        let (mode, level) = (self.setup.mode, self.setup.level);
        let label = if mode == Mode::Versus { msg!("next-opponent") } else { msg!("next-level") };
        let is_won = self.session.result().is_some_and(|result| result.is_won());
        let is_match_open = self.setup.rounds_to_win > 0
            && !self.session.shown().is_some_and(Shown::is_match_decided);
        // Between two people, a win says nothing about the level.
        let leads_on = self.kind == GameKind::Mode(mode) && mode != Mode::TwoPlayers;
        Row { hint: None, ..item(label) }
            .when(is_won && !is_match_open && leads_on && mode.has_levels() && level < Level::LAST)
    }

    /// A position, or the replay of another game, has a level and an area of its own.
    fn sets_up_mode(&self) -> bool {
        self.kind == GameKind::Mode(self.options.mode)
    }

    fn level_row(&self, level: Level) -> Row {
        let hint = match self.options.mode.level_sets() {
            LevelSets::GarbageRows => msg!("level-hint-rows"),
            LevelSets::Opponent => msg!("level-hint-opponent"),
            LevelSets::Stage | LevelSets::Speed | LevelSets::ConsoleLevel | LevelSets::Nothing => {
                msg!("level-hint")
            }
        };
        Row {
            label: Message::of_level(level),
            hint: Some(hint),
            number: Some(level.number() as usize),
            is_listed: true,
            enabled: self.options.setup(0).has_levels() && self.sets_up_mode(),
            tick: Tick::Choice(self.options.level == level),
        }
    }

    fn custom_area_row(&self) -> Row {
        let is_custom = AreaPreset::ALL.iter().all(|preset| preset.area() != self.options.area);
        let row =
            item(msg!("custom-area")).when(self.options.mode.has_areas() && self.sets_up_mode());
        Row { tick: Tick::Choice(is_custom), ..row }
    }

    fn playback_row(&self, command: PlaybackCommand) -> Row {
        let session = self.session;
        let is_replay = session.playback().is_some();
        let is_apart = session.shown().is_some_and(|shown| shown.header.room.is_some());
        let can_change_speed =
            |change| session.playback().is_some_and(|playback| playback.can_change_speed(change));
        let ending = session.game().and_then(Game::ending);
        let can_go_on = matches!(ending, None | Some(Ending::Abandoned));
        let row = match command {
            PlaybackCommand::PlayOrPause if session.is_running() => item(msg!("viewer-pause")),
            PlaybackCommand::PlayOrPause => item(msg!("viewer-play")),
            PlaybackCommand::Seek(seek) => match seek {
                Seek::PreviousPiece => item(msg!("previous-piece")),
                Seek::NextPiece => item(msg!("next-piece")),
                Seek::Start | Seek::End | Seek::To(_) => {
                    Row { hint: None, ..item(msg!("timeline")) }
                }
            }
            .when(is_replay),
            PlaybackCommand::Speed(change) => match change {
                SpeedChange::Slower => item(msg!("slower")),
                SpeedChange::Faster => item(msg!("faster")),
            }
            .when(can_change_speed(change)),
            PlaybackCommand::TakeOver => item(msg!("take-over")).when(can_go_on),
            PlaybackCommand::TakeOverSeat(seat) => {
                let label = if seat == Seat::FIRST {
                    msg!("take-over-left")
                } else {
                    msg!("take-over-right")
                };
                let row = Row { hint: Some(msg!("take-over-seat-hint")), ..item(label) };
                row.when(can_go_on && self.setup.mode.seats() > 1 && !is_apart)
            }
            PlaybackCommand::WatchSeat(_) | PlaybackCommand::NextSeat => {
                item(msg!("next-seat")).when(is_apart)
            }
            PlaybackCommand::Review => {
                Row { label: msg!("review"), ..self.row(Command::Review) }.when(is_replay)
            }
            PlaybackCommand::SaveRules => {
                item(msg!("save-rules")).when(is_replay && self.setup.own_rules.is_some())
            }
            PlaybackCommand::Mark => {
                let is_marked =
                    session.playback().is_some_and(|playback| playback.mark().is_some());
                Row { tick: Tick::Switch(is_marked), ..item(msg!("mark")).when(is_replay) }
            }
            PlaybackCommand::ShowKeys => Row {
                tick: Tick::Switch(self.options.replay_keys),
                ..item(msg!("show-keys")).when(is_replay)
            },
            PlaybackCommand::Close => item(msg!("close-replay")),
        };
        row.when(session.status() == Status::Watching)
    }
}

impl Row {
    fn when(self, enabled: bool) -> Self {
        Self { enabled: self.enabled && enabled, ..self }
    }
}

fn item(label: Message) -> Row {
    Row {
        label,
        hint: Some(label.hint()),
        number: None,
        is_listed: true,
        enabled: true,
        tick: Tick::None,
    }
}

fn switch(label: Message, is_on: bool) -> Row {
    Row { tick: Tick::Switch(is_on), ..item(label) }
}

fn choice(choice: impl Labelled, hint: Message, is_chosen: bool) -> Row {
    Row {
        label: Message::of(choice),
        hint: Some(hint),
        number: Some(choice.index() + 1),
        is_listed: true,
        enabled: true,
        tick: Tick::Choice(is_chosen),
    }
}
