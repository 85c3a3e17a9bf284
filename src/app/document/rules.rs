//! The player's own rules: which are in force, what they are called, and keeping them.

use super::App;
use crate::app::{RulesLibrary, Signal};
use crate::engine::{Mode, Setup};
use crate::named::Named;
use crate::store::rules::{RulesFile, SavedRules, StartingPoint};

impl App {
    pub fn rules_library(&self) -> &RulesLibrary {
        &self.rules
    }

    /// Those of the game on screen, or of the next, where they are not its mode's.
    pub fn own_rules(&self) -> Option<&RulesFile> {
        match self.session.shown() {
            Some(shown) => shown.header.own_rules(),
            None => self.options().rules_of(self.options().mode),
        }
    }

    /// Of the game on screen, or of the next.
    pub fn game_name(&self) -> String {
        self.text.game_name(self.kind(), self.own_rules())
    }

    /// Of a table of high scores. Rules that are still saved go by the name that they have now.
    pub fn table_name(&self, table: Setup) -> String {
        let saved = self.rules.saved().iter().map(|saved| &saved.file);
        let mut known = saved.chain(self.options().rules.as_ref());
        let file = known.find(|file| Some(&file.rules) == table.own_rules);
        self.text.table(table, file.or_else(|| self.catalog()?.rules_of(table)))
    }

    /// What a match can be played by, besides its usual rules.
    pub fn match_rules(&self) -> Vec<RulesFile> {
        let modes = [Mode::Classic, Mode::Retro, Mode::Console, Mode::Arcade]
            .map(|mode| RulesFile::of(&mode.rules()));
        // Another goal makes no difference to a match.
        let differs =
            |file: &&RulesFile| file.rules.clone().for_match() != file.base.rules().for_match();
        let points = StartingPoint::ALL.iter().map(|point| point.file()).filter(differs);
        let saved = self.rules.saved().iter().map(|saved| &saved.file);
        modes
            .iter()
            .chain(points)
            .chain(saved)
            .filter(|file| file.rules.suits_a_match())
            .cloned()
            .collect()
    }

    /// The options have copies of the chosen rules, which must follow.
    pub(super) fn keep_rules(&mut self, saved: SavedRules) {
        if let Some(place) = self.rules.place_of(&saved.path) {
            let (old, new) = (self.rules.saved()[place].file.clone(), &saved.file);
            let before = self.next_setup();
            self.choose(|options| {
                if options.matches.rules.as_ref() == Some(&old) {
                    options.matches.rules =
                        Some(new.clone()).filter(|new| new.rules.suits_a_match());
                }
                if options.mode == Mode::Custom && options.rules.as_ref() == Some(&old) {
                    options.choose_rules(new);
                }
            });
            self.has_chosen_next |= self.next_setup() != before;
        }
        self.rules.keep(saved, &mut self.saver);
    }

    pub(super) fn show_rules(&mut self, file: RulesFile) {
        self.rules.load(&*self.executor);
        self.session.pause();
        self.signals.push(Signal::ShowRules(Box::new(file)));
    }
}
