//! The whole program with no window, for benchmarks.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2, vec2};

use super::platform::{Canvas, Frame, Painter};
use super::shell::Shell;
use super::widgets::fonts;
use crate::app::{Launch, Queue, Signal};
use crate::engine::{Block, Board, Ending, Event as GameEvent, Game, Lock, Move, SeatEvent};
use crate::play::Update;
use crate::store::record::LoadedRecord;
use crate::store::{Folders, OptionsFile};

const FULL_HD: [usize; 2] = [1920, 1080];

/// Runs frames up to the triangles that would go to a renderer, or on to the pixels.
pub struct Headless {
    shell: Shell,
    context: Context,
    jobs: Queue,
    now: Duration,
    pub(super) events: Vec<Event>,
    screen: Option<Display>,
}

#[derive(Default)]
struct Display {
    painter: Painter,
    pixels: Vec<u32>,
}

impl Headless {
    /// Launches on the files in `folder`.
    pub fn new(folder: &Path) -> Self {
        Self::launch(folder, None)
    }

    /// Launches in the viewer.
    pub fn watching(folder: &Path, record: Vec<u8>) -> Option<Self> {
        Some(Self::launch(folder, Some((LoadedRecord::of(record).ok()?, PathBuf::new()))))
    }

    fn launch(folder: &Path, replay: Option<(LoadedRecord, PathBuf)>) -> Self {
        let context = Context::default();
        fonts::install(&context);
        let folders = Folders::within(folder);
        let options = OptionsFile::open(folders.options());
        let launch = Launch { replay, ..Launch::plain(folders, options) };
        let jobs = Queue::default();
        let (cues, _) = mpsc::channel();
        let shell = Shell::new(&context, launch, Box::new(jobs.clone()), cues);
        Self { shell, context, jobs, now: Duration::ZERO, events: Vec::new(), screen: None }
    }

    /// Paints every frame in software too. This must come before the first.
    pub fn with_pixels(self) -> Self {
        Self { screen: Some(Display::default()), ..self }
    }

    /// Makes the next frame paint every pixel.
    pub fn lose_pixels(&mut self) {
        if let Some(screen) = &mut self.screen {
            screen.pixels.clear();
        }
    }

    /// Taps a key, by egui's name for it, in the next frame.
    pub fn tap(&mut self, name: &str, with_alt: bool) {
        let Some(key) = Key::from_name(name) else { return };
        let modifiers = if with_alt { Modifiers::ALT } else { Modifiers::NONE };
        for pressed in [true, false] {
            self.events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
    }

    /// Starts every effect at once on every board, which is more than play can do.
    pub fn start_every_effect(&mut self) {
        let Some(state) = self.shell.app().session().shown().map(|it| it.state.clone()) else {
            return;
        };
        for seat in state.seats() {
            let Some(lock) = richest_lock(state.game(seat)) else { continue };
            for event in
                [GameEvent::Locked(lock), GameEvent::SpeedRose, GameEvent::Ended(Ending::Won)]
            {
                self.shell.handle_signal(Signal::Update(Update::Event(SeatEvent { seat, event })));
            }
        }
        self.shell.handle_signal(Signal::NewBest);
    }

    /// Lets time pass, and paints a full-HD frame.
    pub fn frame(&mut self, elapsed: Duration) {
        let mut frame = self.run(elapsed, vec2(FULL_HD[0] as f32, FULL_HD[1] as f32));
        let Some(Display { painter, pixels }) = &mut self.screen else {
            std::hint::black_box(self.context.tessellate(frame.shapes, frame.pixels_per_point));
            return frame.textures.clear();
        };
        let age = usize::from(!pixels.is_empty());
        pixels.resize(FULL_HD[0] * FULL_HD[1], 0);
        painter.paint(Canvas { pixels, size: FULL_HD, age }, frame);
    }

    /// `size` is in pixels.
    pub(super) fn run(&mut self, elapsed: Duration, size: Vec2) -> Frame {
        self.now += elapsed;
        let mut input = RawInput {
            time: Some(self.now.as_secs_f64()),
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size / self.context.zoom_factor())),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        self.shell.handle_input(&mut input, []);
        let mut output = self.context.run_ui(input, |ui| self.shell.show(ui));
        let background = self.shell.backdrop(&self.context.global_style().visuals);
        Frame::take_from(&mut output, &self.context, background)
    }

    /// Does the work that the real program would give to other threads.
    pub fn finish_jobs(&mut self) {
        self.jobs.run_all();
    }
}

/// The drop of the falling piece, as if it had cleared four rows with every bonus.
fn richest_lock(game: &Game) -> Option<Lock> {
    let events = game.clone().play(Move::HardDrop)?;
    let Some(GameEvent::Locked(mut lock)) = events.into_iter().next() else { return None };
    let mut board = Board::new(game.rules().area);
    for y in 0..4 {
        for x in 0..board.area().columns() {
            board.set(x, y, Some(Block::Piece(lock.piece.kind())));
        }
    }
    lock.cleared = board.place(lock.piece);
    lock.rows = lock.cleared.iter().map(|row| row.y).collect();
    lock.points = 12_345;
    lock.bonus.back_to_back = true;
    lock.bonus.combo = 9;
    lock.bonus.perfect = true;
    Some(lock)
}
