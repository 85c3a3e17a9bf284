//! What each command does.

use super::App;
use crate::app::dealing::Then;
use crate::app::{Command, DialogKind, PlaybackCommand, Signal};
use crate::engine::{Mode, Seat};
use crate::input::Action;
use crate::net::Change;
use crate::play::{Demo, LiveMatch, Session, Status, Watched, random_seed, seed_for};
use crate::store::options::{Colours, GameOption};
use crate::store::record::{Header, Origin, Players};
use crate::store::{GameKind, Options};

impl App {
    /// Does nothing if the command is greyed.
    pub fn run(&mut self, command: Command) {
        if !self.row(command).enabled {
            return;
        }
        self.notices.clear_current();
        match command {
            Command::Start if self.session.room().is_some() => self.say_ready(),
            Command::Start if self.is_playing_puzzle() => {
                self.give_up_puzzle();
                self.begin_game(Session::start, false);
            }
            Command::Start if self.session.unfinished().is_some() => {
                self.signals.push(Signal::ConfirmStart);
            }
            Command::Start => self.start(),
            Command::Pause => self.session.toggle_pause(),
            Command::End => self.session.with_live(LiveMatch::end),
            Command::Restart => self.begin_game(Session::restart, true),
            Command::Undo => self.session.with_live(|live| live.press(Seat::FIRST, Action::Undo)),
            Command::Redo => self.session.with_live(|live| live.press(Seat::FIRST, Action::Redo)),
            Command::ChooseGame | Command::Room if self.session.room().is_some() => {
                self.open_list(DialogKind::Room)
            }
            Command::GoOn => self.session.change_room(Change::GoOn),
            Command::ChooseGame | Command::Room => self.open_list(DialogKind::Chooser),
            Command::Mode(mode) => self.choose_game(|options| options.choose_mode(mode)),
            Command::Play(mode) => self.play(|options| options.choose_mode(mode)),
            Command::PlayLatest(place) => self.play_latest(place),
            Command::NextLevel => self.play_next_level(),
            Command::PlayPack(pack) => self.play_pack(pack),
            Command::Records => self.open_list(DialogKind::Records),
            Command::OpenReplay => {
                self.session.pause();
                self.signals.push(Signal::ChooseReplay);
            }
            Command::WatchLastGame => {
                if let Some(path) = self.session.records().whole_path() {
                    self.watch(path.to_owned());
                }
            }
            Command::Playback(command) => self.run_playback(command),
            Command::Exit => self.signals.push(Signal::Exit),
            Command::Level(level) => self.set_up(self.options().mode, GameOption::Level(level)),
            Command::Area(preset) => {
                self.set_up(self.options().mode, GameOption::Area(preset.area()))
            }
            Command::CustomArea => self.open(DialogKind::CustomArea),
            Command::Style(style) => self.choose(|options| options.block_style = style),
            Command::Colours(colours) => self.choose_colours(colours),
            Command::Theme(theme) => self.choose(|options| options.theme = theme),
            Command::Grid => self.toggle(|options| &mut options.grid),
            Command::Music => self.toggle(|options| &mut options.music),
            Command::SoundEffects => self.toggle(|options| &mut options.sound_effects),
            Command::Ghost => self.toggle(|options| &mut options.ghost),
            Command::FullScreen => self.toggle(|options| &mut options.full_screen),
            Command::Language(language) => self.choose(|options| options.language = language),
            Command::Settings => self.open(DialogKind::Settings),
            Command::Hint => self.ask_for_hint(),
            Command::AlwaysHint => self.toggle(|options| &mut options.always_hint),
            Command::Demo => {
                self.dealing.cancel();
                let demo = Demo::new(self.next_header(Origin::Coach), self.session.now());
                self.session.watch(Watched::Demo(Box::new(demo)));
            }
            Command::Review => self.review_latest(),
            Command::ReviewPiece(place) => {
                self.review_latest();
                self.reviewing.first_piece = Some(place);
            }
            Command::Puzzles => self.open_list(DialogKind::Puzzles),
            Command::NextPuzzle => self.go_to_next_puzzle(),
            Command::EditPosition => self.open_list(DialogKind::Editor),
            Command::Copy => self.copy_board(),
            Command::Paste => self.signals.push(Signal::AskForPaste),
            Command::Drill => {
                self.offered_drill.clone().into_iter().for_each(|drill| self.drill(drill))
            }
            Command::Mirror => self.mirror(),
            Command::FadeOutlines => self.toggle(|options| &mut options.fade_outlines),
            Command::HowToPlay => self.open(DialogKind::HowToPlay),
            Command::About => self.open(DialogKind::About),
        }
        // Asking for a file pauses the game, so this one has started or resumed since.
        if self.session.status() == Status::Playing || command == Command::Demo {
            self.files.cancel_opening();
        }
    }

    pub(super) fn start(&mut self) {
        let is_again = matches!(self.session.status(), Status::Idle | Status::Over);
        self.begin_game(Session::start, is_again);
    }

    fn is_playing_puzzle(&self) -> bool {
        self.kind() == GameKind::Puzzle
            && !matches!(self.session.status(), Status::Watching | Status::Idle)
    }

    fn run_playback(&mut self, command: PlaybackCommand) {
        match command {
            PlaybackCommand::PlayOrPause => self.session.toggle_pause(),
            PlaybackCommand::Seek(to) => self.session.seek(to),
            PlaybackCommand::Speed(change) => self.session.change_speed(change),
            PlaybackCommand::TakeOver => self.take_over(self.players().own_seat()),
            PlaybackCommand::TakeOverSeat(seat) => self.take_over(seat),
            PlaybackCommand::WatchSeat(seat) => self.session.watch_from(seat),
            PlaybackCommand::NextSeat => {
                let players = self.players();
                let next = players.seats().nth(players.own_seat().index() + 1);
                self.session.watch_from(next.unwrap_or(Seat::FIRST));
            }
            PlaybackCommand::Review => self.review_latest(),
            PlaybackCommand::SaveRules => {
                if let Some(file) = self.own_rules().cloned() {
                    self.show_rules(file);
                }
            }
            PlaybackCommand::Mark => self.session.toggle_mark(),
            PlaybackCommand::ShowKeys => self.toggle(|options| &mut options.replay_keys),
            PlaybackCommand::Close => {
                self.session.stop_watching();
            }
        }
    }

    fn take_over(&mut self, seat: Seat) {
        self.session.take_over_watched(&self.options_file.get().player_name, seat);
        self.note_new_game();
    }

    fn choose_colours(&mut self, colours: Colours) {
        self.choose(|options| options.choose_colours(colours));
        // Until one has been changed, they are Sky's, and the choice would seem to do nothing.
        if colours == Colours::Custom
            && self.options().custom_colours == Options::default().custom_colours
        {
            self.open(DialogKind::CustomColours);
        }
    }

    pub(super) fn next_header(&self, origin: Origin) -> Header {
        let options = self.options();
        let (seed, source) = seed_for(&options.setup(0).rules(), self.seed);
        Header::new(options.setup(seed), source, origin, &options.player_name)
            .named_as(options.rules_of(options.mode))
    }

    /// The match or the position on screen once more, unless the player has chosen another game. It may have been
    /// resumed or taken over, and so differ from the options.
    fn next_round(&self) -> Option<Header> {
        if self.has_chosen_next {
            return None;
        }
        let shown = self.session.shown()?.header;
        if let Some(mut start) = shown.start_position() {
            // One that waits for Start already shows its pieces.
            if !start.keeps_seed && self.session.status() != Status::Idle {
                start.setup = start.setup.with_seed(random_seed());
            }
            let mut header = self.header_of(start);
            header.taken_from.clone_from(&shown.taken_from);
            return Some(header);
        }
        let players = shown.players();
        if players == Players::SOLO || !players.has_person() {
            return None;
        }
        let (seed, source) = seed_for(&self.setup().rules(), self.seed);
        let setup = self.setup().choices().with_seed(seed);
        Some(
            Header::new(setup, source, Origin::Player, &self.options().player_name)
                .with_players(players)
                .named_as(shown.own_rules()),
        )
    }

    pub(super) fn begin_game(&mut self, begin: fn(&mut Session, Header), is_again: bool) {
        let next_round = if is_again { self.next_round() } else { None };
        if let Some(start) = next_round.as_ref().and_then(Header::start_position)
            && start.position.is_dealt_afresh()
            && !self.session.is_staged()
        {
            return self.practise(start, Then::Restart);
        }
        let header = next_round.unwrap_or_else(|| self.next_header(Origin::Player));
        if header.setup().mode == Mode::Network {
            self.rooms.failure = None;
            return self.open_list(DialogKind::Room);
        }
        let header = self.after_stored_round(header);
        begin(&mut self.session, header);
        self.sound.next_tune();
        self.note_new_game();
    }

    /// Other programs may have changed the stored games. Each list has puzzles and saved rules in it too.
    pub(super) fn open_list(&mut self, dialog: DialogKind) {
        self.puzzles.load(&*self.executor);
        self.rules.load(&*self.executor);
        self.library.mark_stale();
        self.open(dialog);
    }

    fn toggle(&mut self, switch: fn(&mut Options) -> &mut bool) {
        let is_on = *switch(&mut self.kept_options().clone());
        self.choose(|options| *switch(options) = !is_on);
    }
}
