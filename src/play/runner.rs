//! The one thing that advances a match that is being played, by a player or by the computer.

use std::time::Duration;

use super::computer::Computer;
use super::human::Human;
use crate::bot::Advice;
use crate::engine::{Event, Game, Match, Move, Seat, SeatEvent, SeatMove, next_whole_ms};
use crate::input::{Action, Handling};
use crate::store::Summary;
use crate::store::record::Recorder;

/// Who plays a seat. A controller reads its own game and answers with moves.
enum Controller {
    Human(Human),
    Computer(Computer),
}

impl Controller {
    fn deadline(&self, game: &Game) -> Option<Duration> {
        match self {
            Self::Human(human) => human.deadline(game),
            Self::Computer(computer) => computer.deadline(game),
        }
    }

    fn act(&mut self, game: &Game, has_locked: bool) -> Vec<Move> {
        match self {
            Self::Human(human) => Vec::from_iter(human.act(game, has_locked)),
            Self::Computer(computer) => computer.act(game),
        }
    }
}

/// All its times are on the match's clock. Moves are made on whole milliseconds.
pub struct Runner {
    recorder: Recorder,
    /// One for each seat.
    controllers: Vec<Controller>,
    events: Vec<SeatEvent>,
}

impl Runner {
    pub fn for_human(recorder: Recorder, handling: Handling) -> Self {
        Self::new(recorder, |_| Controller::Human(Human::new(handling)))
    }

    pub fn for_computer(recorder: Recorder) -> Self {
        Self::new(recorder, |_| Controller::Computer(Computer::default()))
    }

    fn new(recorder: Recorder, controller: impl Fn(Seat) -> Controller) -> Self {
        let controllers = recorder.state().seats().map(controller).collect();
        Self { recorder, controllers, events: Vec::new() }
    }

    pub fn state(&self) -> &Match {
        self.recorder.state()
    }

    pub fn summary(&self) -> Summary {
        self.recorder.summary()
    }

    pub fn take_events(&mut self) -> Vec<SeatEvent> {
        std::mem::take(&mut self.events)
    }

    /// The lines that the record has gained since the last call.
    pub fn take_lines(&mut self) -> Vec<u8> {
        self.recorder.take_lines()
    }

    /// When the match next changes, by itself or by a controller.
    pub fn deadline(&self) -> Option<Duration> {
        let next_change = self.state().deadline().map(next_whole_ms);
        [next_change, self.next_action_at()].into_iter().flatten().min()
    }

    /// When a controller next acts.
    pub fn next_action_at(&self) -> Option<Duration> {
        let state = self.state();
        if state.ending().is_some() {
            return None;
        }
        let deadline = |seat: Seat| self.controllers[seat.index()].deadline(state.game(seat));
        state.seats().filter_map(deadline).min()
    }

    /// Stops wherever a controller acts, so the frame rate makes no difference.
    pub fn advance_to(&mut self, time: Duration) {
        while self.next_action_at().is_some_and(|due| due <= time) {
            self.advance_to_next_action();
        }
        self.events.extend(self.recorder.advance_to(time));
    }

    /// Goes to where a controller next acts, if any does, and lets it.
    pub fn advance_to_next_action(&mut self) {
        let Some(due) = self.next_action_at() else { return };
        let events = self.recorder.advance_to(due);
        let locks = events.iter().filter(|event| matches!(event.event, Event::Locked(_)));
        let locked_seats: Vec<_> = locks.map(|event| event.seat).collect();
        self.events.extend(events);
        for seat in self.state().seats() {
            let game = self.recorder.state().game(seat);
            let moves = self.controllers[seat.index()].act(game, locked_seats.contains(&seat));
            self.play(seat, moves);
        }
    }

    pub fn press(&mut self, seat: Seat, action: Action) {
        if let Some((human, game)) = self.human(seat) {
            let tap = human.press(action, game);
            self.play(seat, tap);
        }
        // A turn or a new piece may free a direction that is held against the stack.
        if let Some((human, game)) = self.human(seat) {
            let repeat = human.act(game, false);
            self.play(seat, repeat);
        }
    }

    /// Presses a key `head_start` before the clock moves, as in a countdown.
    pub fn charge(&mut self, seat: Seat, action: Action, head_start: Duration) {
        if let Some((human, game)) = self.human(seat) {
            human.charge(action, head_start, game);
        }
    }

    pub fn release(&mut self, seat: Seat, action: Action) {
        if let Some((human, game)) = self.human(seat) {
            let moves = human.release(action, game);
            self.play(seat, moves);
        }
    }

    pub fn release_all(&mut self) {
        for seat in self.state().seats() {
            if let Some((human, game)) = self.human(seat) {
                let moves = human.release_all(game);
                self.play(seat, moves);
            }
        }
    }

    pub fn set_handling(&mut self, handling: Handling) {
        for controller in &mut self.controllers {
            if let Controller::Human(human) = controller {
                human.set_handling(handling);
            }
        }
    }

    /// Whether the computer has this seat, and waits to be told what to play.
    pub fn needs_advice(&self, seat: Seat) -> bool {
        match &self.controllers[seat.index()] {
            Controller::Computer(computer) => computer.needs_advice(self.state().game(seat)),
            Controller::Human(_) => false,
        }
    }

    pub fn follow(&mut self, seat: Seat, advice: &Advice) {
        if let Controller::Computer(computer) = &mut self.controllers[seat.index()] {
            computer.follow(advice, self.recorder.state().game(seat));
        }
    }

    /// Brings the record up to the present moment.
    pub fn checkpoint(&mut self) {
        self.recorder.checkpoint();
    }

    pub fn note_hint(&mut self) {
        self.recorder.note_hint();
    }

    pub fn abandon(&mut self) {
        self.recorder.abandon();
    }

    fn human(&mut self, seat: Seat) -> Option<(&mut Human, &Game)> {
        match &mut self.controllers[seat.index()] {
            Controller::Human(human) => Some((human, self.recorder.state().game(seat))),
            Controller::Computer(_) => None,
        }
    }

    fn play(&mut self, seat: Seat, moves: impl IntoIterator<Item = Move>) {
        for action in moves {
            if let Some(events) = self.recorder.play(SeatMove { seat, action }) {
                self.events.extend(events);
            }
        }
    }
}
