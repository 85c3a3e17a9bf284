//! Decides what is heard.

use std::sync::mpsc::Sender;

use crate::audio::{Band, Cue, Effect, Mix};
use crate::engine::{Ending, Event, Game, Lock, MOST_SEATS, Seat, SeatEvent, Timing};
use crate::play::{Session, Shown, Status, Update};
use crate::store::Options;
use crate::store::record::Players;

/// Danger has passed once the stack is this many rows below the lowest that was dangerous.
const RELIEF_ROWS: i32 = 3;
const URGENT_SECONDS: u64 = 3;

pub struct Sound {
    cues: Sender<Cue>,
    mix: Option<Mix>,
    /// The second of the countdown that was last heard.
    countdown: Option<u64>,
    /// The same, for the end of a game against the clock.
    final_seconds: Option<u64>,
    /// For each seat.
    dangers: [Danger; MOST_SEATS],
}

impl Sound {
    pub fn new(cues: Sender<Cue>) -> Self {
        Self { cues, mix: None, countdown: None, final_seconds: None, dangers: Default::default() }
    }

    pub fn new_best(&self) {
        self.cue(Cue::Effect(Effect::NewBest));
    }

    pub fn next_tune(&self) {
        self.cue(Cue::NextTune);
    }

    pub fn update(&mut self, session: &Session, updates: &[Update], options: &Options) {
        let is_cut = updates.contains(&Update::Cut);
        if is_cut {
            self.countdown = None;
            self.dangers = Default::default();
        }
        let players = session.shown().map_or(Players::SOLO, |shown| shown.header.players());
        let warnings = self.new_warnings(session, players);
        self.update_mix(session, options);
        for update in updates {
            if let Update::Event(event) = update {
                self.play_event(event, players);
            }
        }
        // A draw has no winner to be heard.
        let is_ending = |update: &Update| {
            matches!(update, Update::Event(SeatEvent { event: Event::Ended(_), .. }))
        };
        let is_draw = session.shown().is_some_and(|shown| shown.state.is_draw());
        if is_draw && !players.has_lone_player() && updates.iter().any(is_ending) {
            self.cue(Cue::Effect(Effect::GameOver));
        }
        let is_too_fast =
            session.playback().is_some_and(|playback| playback.is_too_fast_for_events());
        // What a cut lands on has not just happened.
        if !is_cut && !is_too_fast {
            self.play(warnings);
        }
        self.play_countdown(session);
    }

    fn play_event(&self, event: &SeatEvent, players: Players) {
        if is_heard(event, players) {
            self.play(effects_of(&event.event));
            // A lock has an attack even in a game for one, where it goes nowhere.
            if matches!(&event.event, Event::Locked(lock) if lock.sent() > 0)
                && players != Players::SOLO
            {
                self.cue(Cue::Effect(Effect::Send));
            }
        }
    }

    /// Returns the warnings that are new.
    fn new_warnings(&mut self, session: &Session, players: Players) -> Vec<Effect> {
        let mut warnings = Vec::new();
        if let Some(Shown { state, .. }) = session.shown() {
            for seat in state.seats().filter(|&seat| !players.is_opponent(seat)) {
                let danger = &mut self.dangers[seat.index()];
                let was_on = danger.is_on();
                danger.update(state.game(seat));
                if danger.is_on() && !was_on {
                    warnings.push(Effect::Danger);
                }
            }
        }

        let final_seconds = session.game().and_then(Game::final_seconds);
        if let Some(left) = final_seconds
            && final_seconds != self.final_seconds
        {
            warnings.push(if left <= URGENT_SECONDS { Effect::UrgentTick } else { Effect::Tick });
        }
        self.final_seconds = final_seconds;
        warnings
    }

    fn play_countdown(&mut self, session: &Session) {
        let countdown = session.countdown();
        if countdown.is_some() && countdown != self.countdown {
            self.cue(Cue::Effect(Effect::Count));
        }
        self.countdown = countdown;
    }

    fn update_mix(&mut self, session: &Session, options: &Options) {
        let is_pressed = self.dangers.iter().any(Danger::is_on) || self.final_seconds.is_some();
        let mix = Mix {
            playing: session.is_running(),
            urgent: session.is_running() && is_pressed,
            band: session.game().map_or(Band::Soft, band_of),
            music: if options.music { options.music_volume } else { 0 },
            effects: if options.sound_effects { options.effects_volume } else { 0 },
        };
        if self.mix == Some(mix) {
            return;
        }
        self.cue(Cue::Mix(mix));
        let Some(before) = self.mix.replace(mix) else { return };
        if mix.playing {
            return;
        }
        // The sound of an ending rings on.
        if before.playing && session.status() != Status::Over {
            self.cue(Cue::Hush);
        }
        // Outside a game, a change of volume could not be heard without a sample.
        if mix.music != before.music {
            self.cue(Cue::SampleMusic);
        }
        if mix.effects != before.effects {
            self.cue(Cue::Effect(Effect::Clear(1)));
        }
    }

    fn play(&self, effects: Vec<Effect>) {
        for effect in effects {
            self.cue(Cue::Effect(effect));
        }
    }

    /// With no thread for sound, the game plays on in silence.
    fn cue(&self, cue: Cue) {
        _ = self.cues.send(cue);
    }
}

fn band_of(game: &Game) -> Band {
    match game.rules().timing {
        Timing::Free => Band::Soft,
        Timing::Console => Band::Chip,
        Timing::Arcade => Band::Brass,
    }
}

/// Danger as it is heard. It outlasts the game's own, so that a stack that hovers at the line
/// warns only once.
#[derive(Default)]
pub(super) struct Danger {
    /// The lowest dangerous height since the danger began.
    lowest_height: Option<i32>,
}

impl Danger {
    pub(super) fn is_on(&self) -> bool {
        self.lowest_height.is_some()
    }

    pub(super) fn update(&mut self, game: &Game) {
        let height = game.board().height();
        let lowest = self.lowest_height.unwrap_or(height);
        if game.is_in_danger() {
            self.lowest_height = Some(lowest.min(height));
        } else if height <= lowest - RELIEF_ROWS {
            self.lowest_height = None;
        }
    }
}

/// The computer is heard only by its attacks, as they arrive. A match has one ending: a lone
/// player's own, or else the winner's.
fn is_heard(SeatEvent { seat, event }: &SeatEvent, players: Players) -> bool {
    match event {
        Event::Ended(ending) if players != Players::SOLO && !players.has_lone_player() => {
            match ending {
                Ending::Won => true,
                Ending::Abandoned => *seat == Seat::FIRST,
                _ => false,
            }
        }
        // Both boards speed up together.
        Event::SpeedRose => *seat == players.own_seat(),
        _ => !players.is_opponent(*seat),
    }
}

pub(super) fn effects_of(event: &Event) -> Vec<Effect> {
    let effect = match event {
        Event::Locked(lock) => return effects_of_lock(lock),
        Event::Attacked(_) => Effect::Receive,
        Event::GarbageRose(_) => Effect::Rise,
        Event::BoardFilled => Effect::Undo,
        Event::Shifted => Effect::Shift,
        Event::Turned => Effect::Turn,
        Event::Held => Effect::Hold,
        Event::Undone => Effect::Undo,
        Event::Redone => Effect::Redo,
        Event::StagePassed | Event::SpeedRose => Effect::Stage,
        Event::Ended(Ending::Won) => Effect::Win,
        Event::Ended(_) => Effect::GameOver,
        _ => return Vec::new(),
    };
    vec![effect]
}

fn effects_of_lock(lock: &Lock) -> Vec<Effect> {
    let mut effects = vec![if lock.hard_drop.is_some() { Effect::HardDrop } else { Effect::Lock }];
    if lock.spin.is_some() {
        effects.push(Effect::Spin);
    }
    if !lock.rows.is_empty() {
        effects.push(Effect::Clear(lock.rows.len()));
    }
    if lock.bonus.combo > 0 {
        effects.push(Effect::Combo(lock.bonus.combo));
    }
    if lock.bonus.perfect {
        effects.push(Effect::PerfectClear);
    }
    if lock.cancelled > 0 {
        effects.push(Effect::Cancel);
    }
    effects
}
