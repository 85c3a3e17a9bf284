//! The whole program in a harness, with its own folder and a clock that the test moves.

use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, ViewportCommand, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::canvas::Canvas;
use super::ms;
use crate::app::Command;
use crate::app::{App, Launch, Queue};
use crate::audio::Cue;
use crate::engine::{Game, Mode, Piece};
use crate::input::{Pad, PadButton, PadEvent};
use crate::named::Named;
use crate::net::{Loopback, NearbyRoom};
use crate::play::Network;
use crate::play::Status;
use crate::store::options::{Language, inspect};
use crate::store::{Folders, Options, OptionsFile};
use crate::text::{Message, Text, msg, tr};
use crate::ui::platform::{PlatformEvent, SMALLEST_SIZE, USUAL_SIZE};
use crate::ui::shell::Shell;
use crate::ui::widgets::fonts;

pub struct Rig {
    pub harness: Harness<'static, Option<Shell>>,
    pub cues: Receiver<Cue>,
    jobs: Queue,
    platform_events: Vec<PlatformEvent>,
    pub title: String,
    /// What was last copied.
    pub clipboard: String,
    /// All that has been asked of the window.
    pub commands: Vec<ViewportCommand>,
    folder: Rc<TempDir>,
    now: Duration,
    last_drop: Duration,
}

impl Rig {
    pub fn new() -> Self {
        Self::with_options("{}")
    }

    pub fn with_options(json: &str) -> Self {
        Self::with_seed(json, 1)
    }

    pub fn with_seed(json: &str, seed: u64) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("options.json"), json).unwrap();
        Self::launch(Rc::new(folder), Some(seed))
    }

    pub fn smallest(language: Language) -> Self {
        let mut rig = Self::with_options(&format!(r#"{{"language": "{}"}}"#, language.name()));
        rig.resize(SMALLEST_SIZE);
        rig
    }

    /// A game of seed 1, whose Classic pieces are S, S, I, S, O, L.
    pub fn playing() -> Self {
        Self::started("{}")
    }

    pub fn started(options: &str) -> Self {
        let mut rig = Self::with_options(options);
        rig.tap(Key::F2);
        rig
    }

    pub fn relaunch(mut self) -> Self {
        self.shell().shut_down();
        self.crash()
    }

    pub fn crash(self) -> Self {
        let folder = Rc::clone(&self.folder);
        drop(self);
        Self::launch(folder, None)
    }

    /// Another copy of the program, on the same files.
    pub fn twin(&self) -> Self {
        Self::launch(Rc::clone(&self.folder), None)
    }

    pub fn with_rooms_nearby(rooms: Vec<NearbyRoom>) -> Self {
        Self::launch_among(Rc::new(TempDir::new().unwrap()), None, rooms)
    }

    fn launch(folder: Rc<TempDir>, seed: Option<u64>) -> Self {
        Self::launch_among(folder, seed, Vec::new())
    }

    fn launch_among(folder: Rc<TempDir>, seed: Option<u64>, rooms: Vec<NearbyRoom>) -> Self {
        let show = |ui: &mut egui::Ui, shell: &mut Option<Shell>| {
            if let Some(shell) = shell {
                let whole_window = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
                shell.show(&mut ui.new_child(whole_window));
            }
        };
        let builder = Harness::builder().with_size(USUAL_SIZE).with_step_dt(1e-5);
        let mut harness = builder.build_ui_state(show, None);
        // With no fonts from the system, the harness fails on any glyph that is not bundled.
        harness.ctx.set_fonts(fonts::bundled());

        let folders = Folders::within(folder.path());
        let mut options = OptionsFile::open(folders.options());
        if options.get().language == Language::System {
            options.override_with(|options| options.language = Language::En);
        }
        let network = Network::new(&folders, Loopback(rooms));
        let launch =
            Launch { seed, resume: seed.is_none(), network, ..Launch::plain(folders, options) };
        let jobs = Queue::default();
        let (sender, cues) = mpsc::channel();
        *harness.state_mut() =
            Some(Shell::new(&harness.ctx, launch, Box::new(jobs.clone()), sender));
        let mut rig = Self {
            harness,
            cues,
            jobs,
            platform_events: Vec::new(),
            title: "Skyblue".into(),
            clipboard: String::new(),
            commands: Vec::new(),
            folder,
            now: ms(1000),
            last_drop: ms(0),
        };
        rig.send([]);
        rig
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap().app()
    }

    pub fn shell(&mut self) -> &mut Shell {
        self.harness.state_mut().as_mut().unwrap()
    }

    /// In place of English.
    pub fn speak(&mut self, text: Text) {
        self.shell().app_mut().set_text(text);
        self.send([]);
    }

    pub fn run(&mut self, command: Command) {
        self.shell().app_mut().run(command);
        self.send([]);
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn status(&self) -> Status {
        self.app().session().status()
    }

    pub fn game(&self) -> &Game {
        self.app().session().game().unwrap()
    }

    pub fn piece(&self) -> Piece {
        self.game().piece().unwrap()
    }

    pub fn saved(&self) -> Options {
        inspect(&self.folder().join("options.json")).unwrap().0
    }

    /// When the program has asked to be woken.
    pub fn timer(&self) -> Option<Duration> {
        let delay = self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
        (delay != Duration::MAX).then(|| crate::engine::next_whole_ms(delay))
    }

    /// Delivers events in one frame, and paints for as long as the program asks to at once.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        for _ in 0..20 {
            self.frame();
            if self.jobs.run_all() == 0 && self.timer() != Some(Duration::ZERO) {
                return;
            }
        }
        panic!("it never stops painting: {:?}", self.harness.ctx.repaint_causes());
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.into())]);
    }

    pub fn send_platform(&mut self, event: PlatformEvent) {
        self.platform_events.push(event);
        self.send([]);
    }

    pub fn frame(&mut self) {
        let mut input = std::mem::take(self.harness.input_mut());
        input.time = Some(self.now.as_secs_f64());
        let events = std::mem::take(&mut self.platform_events);
        self.shell().handle_input(&mut input, events);
        *self.harness.input_mut() = input;
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        for command in &self.harness.output().viewport_output[&ViewportId::ROOT].commands {
            if let ViewportCommand::Title(title) = command {
                self.title.clone_from(title);
            }
            self.commands.push(command.clone());
        }
    }

    /// Lets time pass, with a frame only when the program's timer asks for one.
    pub fn wait(&mut self, millis: u64) {
        let until = self.now + ms(millis);
        while self.now < until {
            self.now = self.timer().map_or(until, |delay| until.min(self.now + delay.max(ms(1))));
            self.send([]);
        }
    }

    /// Tells the window to close, for one frame.
    pub fn ask_to_close(&mut self) {
        self.commands.clear();
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.frame();
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.clear();
    }

    pub fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.send([]);
    }

    pub fn key(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
    }

    pub fn hold(&mut self, key: Key) {
        self.send([Self::key(key, true, Modifiers::NONE)]);
    }

    pub fn release(&mut self, key: Key) {
        self.send([Self::key(key, false, Modifiers::NONE)]);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send([Self::key(key, true, modifiers), Self::key(key, false, modifiers)]);
    }

    /// It leaves 40 ms between two taps of Space, or the second would be taken for a bounce.
    pub fn tap(&mut self, key: Key) {
        if key == Key::Space {
            self.wait((self.last_drop + ms(40)).saturating_sub(self.now).as_millis() as u64);
            self.last_drop = self.now;
        }
        self.chord(Modifiers::NONE, key);
    }

    pub fn taps(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.tap(key);
        }
    }

    /// Opens a menu with Alt and the first mnemonic, and follows the others.
    pub fn menu(&mut self, mnemonics: &str) {
        for (place, mnemonic) in mnemonics.chars().enumerate() {
            let modifiers = if place == 0 { Modifiers::ALT } else { Modifiers::NONE };
            self.chord(modifiers, Key::from_name(&mnemonic.to_string()).unwrap());
        }
    }

    /// Opens Records on a page.
    pub fn records(&mut self, page: &str) {
        self.menu("GH");
        self.click(page);
    }

    /// Opens Settings, and clicks its way to a page or a part of one.
    pub fn settings(&mut self, path: &[&str]) {
        self.menu("OT");
        path.iter().for_each(|label| self.click(label));
    }

    /// Opens Choose a game and selects a card, by keys, since it may be out of sight.
    pub fn select_card(&mut self, name: &str) {
        self.menu_by([msg!("menu-game"), msg!("choose-game")]);
        self.tap(Key::Home);
        self.repeat_until(|rig| rig.tap(Key::ArrowRight), name);
    }

    /// As `menu`, by the mnemonics that these labels have in the language in force.
    pub fn menu_by(&mut self, labels: [Message; 2]) {
        let letters = labels.map(|label| self.app().text().mnemonic(label).unwrap());
        self.menu(&String::from_iter(letters));
    }

    /// Makes it the chosen game, without starting it.
    pub fn choose(&mut self, mode: Mode) {
        self.select_card(&self.app().text().name(mode));
        self.click(&tr!(self.app().text(), "choose"));
    }

    /// The name of what a screen reader is on.
    pub fn focused(&self) -> Option<String> {
        let focused = self.harness.root().children_recursive().find(Node::is_focused)?;
        focused.accesskit_node().label()
    }

    /// From a drop-down list, by keys.
    pub fn pick(&mut self, list: &str, choice: &str) {
        self.tab_to(list);
        self.tap(Key::Enter);
        self.repeat_until(|rig| rig.tap(Key::ArrowDown), choice);
        self.tap(Key::Enter);
    }

    /// Returns how many presses it took.
    pub fn tab_to(&mut self, label: &str) -> usize {
        self.repeat_until(|rig| rig.tap(Key::Tab), label)
    }

    /// Returns how many steps it took for the focus to reach `label`.
    #[track_caller]
    pub fn repeat_until(&mut self, step: impl Fn(&mut Self), label: &str) -> usize {
        let mut passed = Vec::new();
        while self.focused().as_deref() != Some(label) {
            assert!(passed.len() < 40, "no {label:?} among {passed:?}");
            passed.push(self.focused());
            step(self);
        }
        passed.len()
    }

    pub fn pad(&mut self, event: PadEvent) {
        self.send_platform(PlatformEvent::Pad(event));
    }

    pub fn push_on(&mut self, pad: Pad, button: PadButton) {
        self.pad(PadEvent::Pressed(pad, button));
        self.pad(PadEvent::Released(pad, button));
    }

    pub fn push(&mut self, button: PadButton) {
        self.push_on(Pad::FIRST, button);
    }

    pub fn top_out(&mut self) {
        while self.status() == Status::Playing {
            self.tap(Key::Space);
        }
    }

    /// The topmost widget with this name.
    pub fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        let is_widget = |node: &Node| node.accesskit_node().role() != Role::Menu;
        let found = self.harness.query_all_by_label(label).rfind(is_widget);
        found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels()))
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.node(label).rect().center());
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.click_with(PointerButton::Primary, pos);
    }

    pub fn click_with(&mut self, button: PointerButton, pos: Pos2) {
        self.send([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.send([Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
        }
    }

    /// By so many notches of the wheel, away from the player.
    pub fn scroll(&mut self, notches: f32) {
        let (unit, delta) = (egui::MouseWheelUnit::Line, egui::vec2(0.0, notches));
        let (phase, modifiers) = (egui::TouchPhase::Move, Modifiers::NONE);
        let source = egui::MouseWheelSource::Wheel;
        let event = Event::MouseWheel { unit, delta, phase, modifiers, source };
        self.harness.input_mut().events.push(event);
        // egui scrolls smoothly, over some frames.
        for _ in 0..30 {
            self.frame();
            self.now += ms(16);
        }
        self.send([]);
    }

    pub fn is_greyed(&self, label: &str) -> bool {
        self.node(label).accesskit_node().is_disabled()
    }

    pub fn is_ticked(&self, label: &str) -> bool {
        self.node(label).accesskit_node().toggled() == Some(egui::accesskit::Toggled::True)
    }

    /// All that a screen reader could say.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let spoken = nodes.filter(|node| node.role() != Role::TextRun);
        spoken.filter_map(|node| node.label().or(node.value())).collect()
    }

    /// Whether a label is exactly this text.
    pub fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label == text)
    }

    /// Whether a label holds this text anywhere. For checking that something is absent.
    pub fn mentions(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} among {:?}", self.labels());
    }

    /// For a label that also holds a path or a date. The words must be whole.
    #[track_caller]
    pub fn expect_words(&self, words: &str) {
        let has_words = |label: &String| {
            label.match_indices(words).any(|(start, _)| {
                !label[..start].ends_with(char::is_alphanumeric)
                    && !label[start + words.len()..].starts_with(char::is_alphanumeric)
            })
        };
        assert!(self.labels().iter().any(has_words), "no {words:?} in {:?}", self.labels());
    }

    pub fn canvas(&self) -> Canvas {
        self.canvas_of("Board", self.app().setup().area.columns())
    }

    pub fn canvas_of(&self, board: &str, columns: i32) -> Canvas {
        let shapes = self.harness.output().shapes.iter().map(|clipped| clipped.shape.clone());
        Canvas::new(shapes.collect(), self.node(board).rect(), columns)
    }

    pub fn is_dialog_open(&self) -> bool {
        self.has_role(Role::Dialog)
    }

    pub fn is_menu_open(&self) -> bool {
        self.has_role(Role::Menu)
    }

    fn has_role(&self, role: Role) -> bool {
        self.harness.query_all_by_role(role).next().is_some()
    }
}
