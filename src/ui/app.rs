//! The program's state, and the order of one frame.

use std::borrow::Cow;
use std::time::Duration;

use egui::{Context, RawInput, Ui};

use super::command::Command;
use super::dialogs::Dialog;
use super::feedback::Feedback;
use super::gamepad::Gamepad;
use super::games::{self, Shelf};
use super::keyboard::Keyboard;
use super::mailbox::{Inbox, Mailbox};
use super::menu::OpenMenus;
use super::notices::Notices;
use super::window::Window;
use super::{Launch, dialogs, menu, notices, scene, status_bar, theme, timeline, toolbar};
use crate::audio::{Audio, Cue};
use crate::engine::{Game, Setup};
use crate::input::{Bindings, Chord};
use crate::play::{Session, daily_seed, seed_for};
use crate::store::record::{self, Header, Origin};
use crate::store::{Games, Options, OptionsFile, Problem};
use crate::text::Text;

/// What the widgets of one frame ask for. They draw from a state that they cannot change.
#[derive(Default)]
pub struct Wishes {
    pub run: Option<Command>,
    /// For the status bar.
    pub explain: Option<Command>,
}

pub struct App {
    pub context: Context,
    pub session: Session,
    pub options_file: OptionsFile,
    pub text: Text,
    pub audio: Audio,
    pub keyboard: Keyboard,
    pub gamepad: Gamepad,
    pub appearance: Option<theme::Appearance>,
    pub menus: OpenMenus,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    pub feedback: Feedback,
    pub window: Window,
    pub inbox: Inbox,
    pub shelf: Shelf,
    pub is_coach_thinking: bool,
    pub is_choosing_file: bool,
    /// Whether a mode, level or area was chosen while the present game was on.
    pub has_chosen_next: bool,
    seed: Option<u64>,
}

impl App {
    pub fn new(context: &Context, launch: Launch, audio: impl FnOnce(Mailbox) -> Audio) -> Self {
        theme::install(context);
        let inbox = Inbox::new(context);
        let mut app = Self {
            context: context.clone(),
            session: Session::new(Games::new(&launch.folders), launch.options.get()),
            text: Text::new(launch.options.get().language),
            options_file: launch.options,
            audio: audio(inbox.mailbox.clone()),
            keyboard: Keyboard::default(),
            gamepad: Gamepad::default(),
            appearance: None,
            menus: OpenMenus::default(),
            dialog: None,
            notices: Notices::default(),
            feedback: Feedback::default(),
            window: Window::new(launch.folders),
            inbox,
            shelf: Shelf::default(),
            is_coach_thinking: false,
            is_choosing_file: false,
            has_chosen_next: false,
            seed: launch.seed,
        };
        if launch.resume {
            app.resume_last_game();
        }
        if let Some((reading, path)) = launch.replay {
            app.show_replay(games::prepare(reading, &path));
        }
        app
    }

    /// The options to show. Those being edited in Settings show at once, until Cancel.
    pub fn options(&self) -> &Options {
        self.dialog.as_ref().and_then(Dialog::draft).unwrap_or(self.options_file.get())
    }

    /// The set-up of the game on screen, or of the next one.
    pub fn setup(&self) -> Setup {
        self.session.game().map_or_else(|| self.next_setup(), Game::setup)
    }

    /// The set-up of the next game. Its seed matters only where it is the date.
    pub fn next_setup(&self) -> Setup {
        self.options().setup(self.seed.unwrap_or_else(|| daily_seed(record::now())))
    }

    /// The game on screen, or a blank one that gives the empty board its figures.
    pub fn game_or_blank(&self) -> Cow<'_, Game> {
        self.session.game().map_or_else(|| Cow::Owned(Game::new(self.setup())), Cow::Borrowed)
    }

    pub fn keys(&self) -> Bindings<Chord> {
        self.options().keys.for_rules(self.setup().rule_set())
    }

    pub fn next_header(&self, origin: Origin) -> Header {
        let options = self.options();
        let (seed, source) = seed_for(options.mode, self.seed);
        Header::new(options.setup(seed), source, origin, &options.player_name)
    }

    pub fn start(&mut self, how: fn(&mut Session, Header)) {
        let header = self.next_header(Origin::Player);
        how(&mut self.session, header);
        self.audio.cue(Cue::NextTune);
        self.forget_last_game();
    }

    /// Clears away what belonged to the game that was on screen.
    pub fn forget_last_game(&mut self) {
        self.has_chosen_next = false;
    }

    pub fn report(&mut self, problems: impl IntoIterator<Item = Problem>) {
        if self.notices.report(problems) {
            self.context.request_repaint();
        }
    }

    pub fn change_options(&mut self, change: impl FnOnce(&mut OptionsFile)) {
        let before = self.options_file.get().clone();
        change(&mut self.options_file);
        if self.options_file.get().setup(0) != before.setup(0) {
            self.session.dismiss_result();
            self.has_chosen_next = true;
        }
    }

    pub fn open(&mut self, make: impl FnOnce(&mut Self) -> Dialog) {
        self.session.pause();
        self.dialog = Some(make(self));
    }

    /// Runs before egui sees the input, and even while the window is minimised.
    pub fn take_input(&mut self, input: &mut RawInput) {
        let now = input.time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        self.session.advance_to(now.unwrap_or_default());
        if input.viewport().minimized == Some(true) {
            self.session.pause();
        }
        self.dialog.iter_mut().for_each(|dialog| dialog.tick(self.session.now()));
        self.run_errands();
        if let Some(file) = std::mem::take(&mut input.dropped_files).first() {
            self.watch(file.path().to_owned());
        }
        input.events.retain(|event| !self.take_event(event));
        self.settle();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut wishes = Wishes::default();
        let mut menus = self.menus.clone();
        menu::show(ui, self, &mut menus, &mut wishes);
        self.menus = menus;
        toolbar::show(ui, self, &mut wishes);
        status_bar::show(ui, self, wishes.explain);
        timeline::show(ui, self, &mut wishes);
        notices::show(ui, &mut self.notices, &self.text);
        scene::show(ui, self, &mut wishes);
        dialogs::show(ui.ctx(), self);
        if let Some(command) = wishes.run {
            self.run(command);
            ui.ctx().request_repaint();
        }
        self.settle();
        self.update_window();
        self.read_catalog_once();
        self.consult_coach();

        let now = self.session.now();
        let dialog = self.dialog.as_ref().and_then(|dialog| dialog.deadline(now));
        let deadlines =
            [self.session.deadline(), dialog, self.feedback.deadline(now), self.window.deadline()];
        if let Some(deadline) = deadlines.into_iter().flatten().min() {
            // A delay of zero would paint twice.
            ui.ctx()
                .request_repaint_after(deadline.saturating_sub(now).max(Duration::from_micros(1)));
        }
    }

    /// Brings everything that follows from the state into line with it.
    fn settle(&mut self) {
        self.session.set_menu_open(self.menus.is_open());
        self.session.follow_options(self.options_file.get());
        self.text.switch_to(self.options().language);
        let appearance = theme::Appearance::of(self.options());
        if self.appearance.replace(appearance) != Some(appearance) {
            appearance.apply(&self.context);
        }
        let problems = self.options_file.take_problems();
        self.report(problems);
        self.follow_news();
        self.give_feedback();
    }

    pub fn shut_down(&mut self) {
        self.session.shut_down();
        self.options_file.save();
        self.window.save();
    }
}
