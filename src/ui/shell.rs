//! One frame: input, commands, drawing, the next deadline. Only here is the app changed.

mod answers;
mod files;
mod input;
mod mouse;
mod signals;

use std::sync::mpsc::Sender;
use std::time::Duration;

use egui::{Color32, Context, CursorIcon, RawInput, Ui, Visuals};

use super::board::BoardPainters;
use super::chrome::menu::{self, OpenMenus};
use super::chrome::{banner, status_bar, timeline, toolbar};
use super::dialogs::{Answer, Confirmation, Dialogs};
use super::exit_guard::ExitGuard;
use super::input::pointer::Pointer;
use super::input::{Humans, Layer, NameEntry, Router};
use super::platform::{FileRequest, PlatformEvent, Window};
use super::requests::Requests;
use super::scene;
use super::spoken_focus::SpokenFocus;
use super::widgets::theme::{self, Appearance};
use super::widgets::{self, fonts};
use crate::app::{App, Command, Executor, Launch, Notice, PlaybackCommand, Request, Signal};
use crate::audio::Cue;
use crate::engine::Seat;
use crate::play::{Status, Update};
use crate::store::Options;
use crate::store::source::Source;

/// A delay of zero would paint twice.
const SHORTEST_DELAY: Duration = Duration::from_micros(1);

pub struct Shell {
    app: App,
    context: Context,
    router: Router,
    pointer: Pointer,
    /// The keys that a gamepad's buttons have stood for in this frame.
    pad_keys: Vec<egui::Event>,
    /// Whether a gamepad is what the player last used.
    uses_gamepad: bool,
    menus: OpenMenus,
    dialogs: Dialogs,
    boards: BoardPainters,
    window: Window,
    /// What egui was last told.
    appearance: Option<Appearance>,
    /// A new window is told that it has lost the focus before it first gets it.
    has_had_focus: bool,
    /// Whether the window has the focus, and can be seen.
    is_in_front: bool,
    /// Whether a piece has been steered since the pointer last moved.
    is_pointer_idle: bool,
    /// As of the last `settle`.
    status: Status,
    /// Likewise.
    humans: Humans,
    /// A shortcut from the name field. It waits until the field has taken this frame's text.
    after_typing: Option<Command>,
    name_entry: NameEntry,
    exit_guard: ExitGuard,
    file_request: Option<FileRequest>,
    /// The clipboard has been asked. If it holds no text, no answer comes.
    awaits_paste: bool,
}

/// What the platform calls. A frame is `handle_input`, then `show`.
impl Shell {
    pub fn new(
        context: &Context,
        launch: Launch,
        executor: Box<dyn Executor>,
        cues: Sender<Cue>,
    ) -> Self {
        theme::install(context);
        context.add_plugin(SpokenFocus);
        Self {
            window: Window::new(launch.folders.clone()),
            app: App::new(launch, executor, cues),
            context: context.clone(),
            router: Router::default(),
            pointer: Pointer::default(),
            pad_keys: Vec::new(),
            uses_gamepad: false,
            menus: OpenMenus::default(),
            dialogs: Dialogs::default(),
            boards: BoardPainters::default(),
            appearance: None,
            has_had_focus: false,
            is_in_front: false,
            is_pointer_idle: false,
            status: Status::Idle,
            humans: Humans::One(Seat::FIRST),
            after_typing: None,
            name_entry: NameEntry::default(),
            exit_guard: ExitGuard::default(),
            file_request: None,
            awaits_paste: false,
        }
    }

    #[cfg(test)]
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Runs before egui sees the input, and even while the window is minimised. It leaves in
    /// `input` only what is meant for widgets.
    pub fn handle_input(
        &mut self,
        input: &mut RawInput,
        events: impl IntoIterator<Item = PlatformEvent>,
    ) {
        let now = input.time.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        self.app.advance_to(now.unwrap_or_default());
        if let Some(settings) = self.dialogs.settings() {
            settings.advance_to(self.app.session().now());
        }
        // egui's own idea of the focus goes stale while the window is hidden.
        let is_visible = input.viewport().visible() != Some(false);
        self.is_in_front = input.focused && is_visible;
        if !is_visible {
            self.app.handle(Request::Pause);
        }
        if input.viewport().close_requested() {
            self.guard_exit();
        }
        self.settle();
        self.update_exit_guard();

        let has_paste = input.events.iter().any(|event| matches!(event, egui::Event::Paste(_)));
        if std::mem::take(&mut self.awaits_paste) && !has_paste {
            self.app.handle(Request::Say(Notice::NothingToPaste));
        }
        for event in events {
            self.handle_platform_event(event);
        }
        if let Some(file) = std::mem::take(&mut input.dropped_files).first() {
            self.app.handle(Request::Open(Source::File(file.path().to_owned())));
        }
        self.handle_egui_events(&mut input.events);
        self.bring_piece_to_pointer();
        self.settle();
        // A hidden window is not shown, but its title still is, in the task bar.
        self.window.update_title(&self.context, &self.app);
        // And a room goes on without it.
        if !is_visible && self.app.session().room().is_some() {
            self.finish_frame();
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut requests = Requests::default();
        menu::show(ui, &self.app, &mut self.menus, &mut requests);
        toolbar::show(ui, &self.app, &mut requests);
        widgets::note_gamepad(ui.ctx(), self.uses_gamepad);
        status_bar::show(ui, &self.app, requests.explain, self.menus.is_open(), self.device());
        timeline::show(ui, &self.app, &mut requests);
        banner::show(ui, &self.app, &mut requests);
        scene::show(ui, &self.app, &mut self.boards, &mut requests);
        let answer = self.dialogs.show(ui.ctx(), &self.app);

        if let Some(drawing) = self.dialogs.editor().and_then(|it| it.drawing_to_keep(&self.app)) {
            self.app.handle(Request::KeepDrawing(Box::new(drawing)));
        }
        self.app.watch_goal(self.dialogs.editor().map(|editor| editor.drawing()));
        if let Some(save) = self.dialogs.rules_editor().and_then(|editor| editor.take_change()) {
            self.app.handle(save);
            self.context.request_repaint();
        }
        self.carry_out(requests, answer);
        self.settle();
        self.window.update(&self.context, &self.app);
        if self.is_pointer_idle
            && self.app.kept_options().full_screen
            && self.layer() == Layer::Board
        {
            self.context.set_cursor_icon(CursorIcon::None);
        }
        self.finish_frame();
    }

    /// The colour behind the scene.
    pub fn backdrop(&self, visuals: &Visuals) -> Color32 {
        scene::backdrop(&self.app, visuals)
    }

    /// The answer comes back as a `PlatformEvent`.
    pub fn take_file_request(&mut self) -> Option<FileRequest> {
        self.file_request.take()
    }

    pub fn shut_down(&mut self) {
        self.app.shut_down();
        self.window.save();
    }
}

/// After drawing.
impl Shell {
    /// Whatever changes the app now needs another frame to be seen.
    fn carry_out(&mut self, requests: Requests, answer: Option<Answer>) {
        if let Some(name) = requests.name {
            self.app.handle(Request::TypeName(name));
        }
        self.finish_name_entry();
        if let Some(answer) = answer {
            self.handle_answer(answer);
            self.context.request_repaint();
        }
        if let Some(command) = self.after_typing.take().or(requests.run) {
            self.run(command);
            self.context.request_repaint();
        }
        if requests.confirm_end {
            self.confirm(Confirmation::End);
        }
        if requests.dismiss_problems > 0 {
            self.app.handle(Request::DismissProblems(requests.dismiss_problems));
            self.context.request_repaint();
        }
        if let Some(is_full_screen) = self.window.take_full_screen_change(&self.context) {
            self.app.handle(Request::ChooseFullScreen(is_full_screen));
            self.context.request_repaint();
        }
    }

    fn finish_frame(&mut self) {
        self.app.start_jobs();
        if let Some(deadline) = self.deadline() {
            let delay = deadline.saturating_sub(self.app.session().now());
            self.context.request_repaint_after(delay.max(SHORTEST_DELAY));
        }
    }

    fn guard_exit(&mut self) {
        // A pause makes the record catch up, and finds any harm that has come to its file.
        self.app.handle(Request::Pause);
        self.settle();
        if let Some(question) = self.exit_guard.handle_close_request(&self.context, &self.app) {
            self.confirm(question);
        }
    }

    fn update_exit_guard(&mut self) {
        self.exit_guard.update(&self.context, &self.app);
        if self.app.is_saved() {
            self.dialogs.withdraw(Confirmation::ExitUnsaved);
        }
    }

    fn run(&mut self, command: Command) {
        self.app.run(command);
        if command == Command::Playback(PlaybackCommand::Close) {
            self.dialogs.bring_back();
        }
    }

    /// Brings the app and the view into line with each other.
    fn settle(&mut self) {
        let draft = self.dialogs.settings().map(|settings| settings.draft().clone());
        let signals = self.app.settle(self.menus.is_open(), draft);
        self.sync_held_keys(signals.contains(&Signal::Update(Update::Cut)));
        for signal in signals {
            self.handle_signal(signal);
        }
        self.app.set_browsing(self.dialogs.lists_rooms());
        if !self.app.wants_gamepad() {
            self.router.forget_buttons();
        }
        let &Options { theme, high_contrast, interface_scale, .. } = self.app.options();
        let appearance = Appearance { theme, high_contrast, scale: interface_scale };
        if self.appearance != Some(appearance) {
            self.appearance = Some(appearance);
            appearance.apply(&self.context);
        }
        fonts::apply_language(&self.context, self.app.text().language());
    }

    /// With none, nothing wakes the program.
    fn deadline(&self) -> Option<Duration> {
        let session = self.app.session();
        let deadlines = [
            self.app.deadline(),
            self.dialogs.deadline(&self.app),
            self.boards.deadline(session.now()),
            self.window.deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }
}
