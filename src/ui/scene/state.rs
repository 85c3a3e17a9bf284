use super::layout::Scale;
use crate::app::App;
use crate::engine::{Game, Match, Mode, Seat, Visibility};
use crate::input::Action;
use crate::play::{Coaching, Shown, Status};
use crate::text::tr;
use crate::ui::board::Look;

/// What the panels and messages of one seat draw from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub app: &'a App,
    pub state: &'a Match,
    pub seat: Seat,
    pub game: &'a Game,
    pub status: Status,
    pub look: Look,
    pub scale: Scale,
}

impl<'a> Scene<'a> {
    pub fn new(app: &'a App, state: &'a Match, seat: Seat, scale: Scale) -> Self {
        let status = app.session().status();
        Self { app, state, seat, game: state.game(seat), status, look: look_of(app, seat), scale }
    }

    /// Whether this is the seat that the usual keys and the hints belong to.
    pub fn is_own(self) -> bool {
        self.seat == self.app.players().own_seat()
    }

    /// The empty board of an idle window has none to show.
    pub fn shows_pieces(self) -> bool {
        self.app.session().shown().is_some_and(Shown::shows_pieces)
    }

    /// Replays and the demo show a stack that play would hide.
    pub fn shows_whole_stack(self) -> bool {
        self.status == Status::Watching || self.game.rules().stack == Visibility::Visible
    }

    /// A puzzle has its own keys to list, and no use for speed.
    pub fn shows_rates(self) -> bool {
        self.app.options().live_figures
            && self.status != Status::Idle
            && !self.app.kind().is_solvable()
    }

    pub fn coaching(self) -> Coaching<'a> {
        if self.is_own() { self.app.session().coaching() } else { Coaching::Off }
    }

    pub fn is_opponent(self) -> bool {
        self.app.players().is_opponent(self.seat)
    }

    /// Whether the match has ended, even in a replay.
    pub fn has_result(self) -> bool {
        self.state.ending().is_some()
    }

    pub fn is_match_decided(self) -> bool {
        self.app.session().shown().is_some_and(|shown| shown.is_match_decided())
    }

    /// The keys for an action, as they are shown. Those that steer are this seat's own.
    pub fn key_labels(self, action: Action) -> Vec<String> {
        let Self { app, seat, .. } = self;
        if !action.steers() || !app.players().shares_keyboard() {
            return app.key_labels(action);
        }
        let keys = app.options().keys_of(app.players(), seat);
        keys.of(action).iter().map(|&chord| app.text().chord(chord, app.layout())).collect()
    }

    /// Of whoever plays in this seat.
    pub fn name(self) -> String {
        if self.app.session().is_demo() && self.is_own() {
            return tr!(self.app.text(), "the-coach");
        }
        if self.app.setup().mode == Mode::Network {
            return match self.app.session().shown() {
                Some(shown) => self.app.text().name_at(shown.header, self.seat),
                None if self.is_own() => tr!(self.app.text(), "seat-you"),
                None => tr!(self.app.text(), "a-friend"),
            };
        }
        let player = match self.app.session().playback() {
            Some(playback) => &playback.replay().record().header.player,
            None => &self.app.options().player_name,
        };
        self.app.text().seat_name(self.app.players(), self.seat, player)
    }
}

/// The appearance of a seat's board in the match on screen.
pub fn look_of(app: &App, seat: Seat) -> Look {
    let setup = app.setup();
    let rules = setup.rules();
    let level = match app.session().shown() {
        Some(shown) => shown.state.game(seat).level(),
        None => rules.gravity.start().map(|(first, _)| first),
    };
    let mut look = Look::by_rules(app.options(), &rules, level.unwrap_or(0));
    // A match is fought with attacks, and has no score on screen.
    look.shows_points = setup.mode.seats() == 1;
    if app.players().is_opponent(seat) { look.calmed() } else { look }
}
