//! What the view reads.

use std::borrow::Cow;
use std::path::Path;

use super::App;
use crate::app::command_table::CommandTable;
use crate::app::{Command, Notices, ReviewState, Row, best};
use crate::coach::{DeadEnd, Grade};
use crate::engine::{Game, LevelSets, Setup};
use crate::input::{Action, Bindings, Chord, Layout};
use crate::play::{Session, Shown};
use crate::store::record::{Moment, Players};
use crate::store::{Catalog, GameKind, Options};
use crate::text::Text;

impl App {
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The options to show, which are Settings' draft while there is one.
    pub fn options(&self) -> &Options {
        self.draft.as_ref().unwrap_or(self.options_file.get())
    }

    /// The options without the draft.
    pub fn kept_options(&self) -> &Options {
        self.options_file.get()
    }

    /// Until OK is pressed, or a gamepad could switch itself off with no way back.
    pub fn wants_gamepad(&self) -> bool {
        self.options().gamepad || self.kept_options().gamepad
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Whether the disk has yet to say how a save went.
    pub fn is_saving(&self) -> bool {
        self.saver.is_busy() || self.puzzles.is_making()
    }

    pub fn is_saved(&self) -> bool {
        self.saver.is_all_saved(self.session.records())
    }

    /// Whether to exit now would lose something. It writes to find out, so is not for every frame.
    pub fn has_unsaved(&self) -> bool {
        self.saver.has_unsaved(self.session.records())
    }

    /// What the name field holds, while a result in the high scores is on screen.
    pub fn name_field(&self) -> Option<&str> {
        self.names.field(self.session.result()?.header.id())
    }

    pub fn options_path(&self) -> &Path {
        self.options_file.path()
    }

    /// `None` until the stored games have been read once.
    pub fn catalog(&self) -> Option<&Catalog> {
        self.library.catalog()
    }

    /// Whether the game in progress has scored more than any that it is ranked against.
    pub fn is_past_best(&self) -> bool {
        best::is_ahead(&self.session, self.catalog()) == Some(true)
    }

    pub fn review(&self) -> ReviewState<'_> {
        self.reviewing.state()
    }

    /// Why the position in play can no longer be solved, once that is certain.
    pub fn dead_end(&self) -> Option<&DeadEnd> {
        self.dead_ends.of(self.session.game()?)
    }

    /// Where the turns with a mistake start in the replay on screen, once they have been found.
    pub fn replay_mistakes(&self) -> &[(Moment, Grade)] {
        self.replay_mistakes.moments()
    }

    pub fn row(&self, command: Command) -> Row {
        let Self { session, library, .. } = self;
        CommandTable {
            options: self.options(),
            session,
            library,
            setup: self.setup(),
            kind: self.kind(),
        }
        .row(command)
    }

    /// The set-up of the game on screen, or of the next one.
    pub fn setup(&self) -> Setup {
        self.session.shown().map_or_else(|| self.next_setup(), |shown| shown.header.setup())
    }

    /// The same, at the level that is being played now.
    pub fn setup_in_play(&self) -> Setup {
        let setup = self.setup();
        let level = match setup.mode.level_sets() {
            // After a take-over, the computer may play at the other seat's level.
            LevelSets::Opponent => self.players().versus_level(),
            _ => self.session.game().and_then(Game::level_reached),
        };
        setup.with_level(level.unwrap_or(setup.level))
    }

    /// Who plays the match on screen, or the next one.
    pub fn players(&self) -> Players {
        match self.session.shown() {
            Some(shown) => shown.header.players(),
            None => Players::usual(self.next_setup()),
        }
    }

    /// Of the game on screen, or the next one.
    pub fn kind(&self) -> GameKind {
        self.session.shown().map_or(GameKind::Mode(self.options().mode), Shown::kind)
    }

    /// Whether the player has chosen something that the game in progress does not have.
    pub fn has_change_for_next_game(&self) -> bool {
        self.has_chosen_next
            && self.session.status().is_in_progress()
            && self.is_next_game_different()
    }

    /// The keys as they act in the game on screen.
    pub fn keys(&self) -> Cow<'_, Bindings<Chord>> {
        let mut keys = self.options().keys.for_turning(self.setup().turning);
        if self.players().shares_keyboard() {
            self.options().keymap_for_two().remove_lost_keys(keys.to_mut());
        }
        keys
    }

    /// The player's keys for an action, as they are shown.
    pub fn key_labels(&self, action: Action) -> Vec<String> {
        self.keys().of(action).iter().map(|&chord| self.text.chord(chord, &self.layout)).collect()
    }

    /// The first of those.
    pub fn key_label(&self, action: Action) -> Option<String> {
        self.key_labels(action).into_iter().next()
    }

    /// Whether the options give another kind of game than the one on screen.
    pub(super) fn is_next_game_different(&self) -> bool {
        self.next_setup().choices() != self.setup().choices()
    }

    pub(super) fn next_setup(&self) -> Setup {
        self.setup_of(self.options().mode)
    }
}
