//! The games that can be chosen, each a card on a shelf.

use egui::Id;

use crate::app::{App, Command, Request};
use crate::engine::Mode;
use crate::named::Named;
use crate::store::GameKind;
use crate::store::puzzles::Pack;
use crate::store::rules::{RulesFile, StartingPoint};
use crate::text::{Message, msg, tr};
use crate::ui::dialogs::{Answer, RulesDraft};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Card {
    Mode(Mode),
    Pack(Pack),
    /// By its place in the library.
    Saved(usize),
    /// The rules of the game on screen, where no other card has them.
    Unsaved,
    New,
    StartingPoint(StartingPoint),
}

/// A pack with no puzzle in it has no card.
pub fn shelves(app: &App) -> [(Message, Vec<Card>); 6] {
    use Mode::*;
    let modes = |modes: &[Mode]| modes.iter().copied().map(Card::Mode).collect();
    let packs = Pack::ALL.iter().copied().filter(|&pack| app.puzzles().of(pack).next().is_some());
    let saved = (0..app.rules_library().saved().len()).map(Card::Saved);
    let unsaved = Some(Card::on_screen(app)).filter(|&card| card == Card::Unsaved);
    [
        (msg!("shelf-classic"), modes(&[Classic, Endless, Retro, Console, Arcade])),
        (msg!("shelf-modern"), modes(&[Marathon, Sprint, Ultra, Dig, Daily, Practice])),
        (msg!("shelf-together"), modes(&[Versus, TwoPlayers, Network])),
        (msg!("puzzles-title"), packs.map(Card::Pack).collect()),
        (msg!("shelf-yours"), [Card::New].into_iter().chain(unsaved).chain(saved).collect()),
        (
            msg!("shelf-starting-points"),
            StartingPoint::ALL.iter().copied().map(Card::StartingPoint).collect(),
        ),
    ]
}

impl Card {
    pub fn on_screen(app: &App) -> Self {
        if let Some(place) = app.puzzle() {
            return Self::Pack(place.pack);
        }
        let Some(own) = app.own_rules().filter(|_| app.kind() == GameKind::Mode(Mode::Custom))
        else {
            return if app.options().mode == Mode::Custom {
                Self::New
            } else {
                Self::Mode(app.options().mode)
            };
        };
        let saved = (0..app.rules_library().saved().len()).map(Self::Saved);
        let cards = saved.chain(StartingPoint::ALL.iter().copied().map(Self::StartingPoint));
        let alike = cards.filter(|card| card.file(app).is_some_and(|file| file.rules == own.rules));
        alike.min_by_key(|card| card.file(app) != Some(own)).unwrap_or(Self::Unsaved)
    }

    pub fn file(self, app: &App) -> Option<&RulesFile> {
        match self {
            Self::Saved(place) => Some(&app.rules_library().saved().get(place)?.file),
            Self::Unsaved => app.own_rules(),
            Self::StartingPoint(point) => Some(point.file()),
            Self::Mode(_) | Self::Pack(_) | Self::New => None,
        }
    }

    pub fn name(self, app: &App) -> String {
        let text = app.text();
        match (self, self.file(app)) {
            (Self::Mode(mode), _) => text.name(mode),
            (Self::Pack(pack), _) => text.name(pack),
            (_, Some(file)) => text.rules_name(file),
            (_, None) => tr!(text, "new-rules"),
        }
    }

    pub fn sentence(self, app: &App) -> String {
        let text = app.text();
        match (self, self.file(app)) {
            (Self::Mode(mode), _) => tr!(text, Message::of(mode).hint()),
            (Self::Pack(pack), _) => tr!(text, Message::of(pack).hint()),
            (_, Some(file)) => text.rules_sentence(file),
            (_, None) => tr!(text, "new-rules-hint"),
        }
    }

    pub fn id(self) -> Id {
        Id::unique(("card", self))
    }

    pub fn open(self, app: &App) -> Answer {
        match (self, self.file(app)) {
            (Self::Mode(mode), _) => Answer::Run(Command::Play(mode)),
            (Self::Pack(pack), _) => Answer::Run(Command::PlayPack(pack)),
            (_, Some(file)) => Answer::AskAndClose(Request::PlayRules(Box::new(file.clone()))),
            (_, None) => self.new_rules(app),
        }
    }

    /// A puzzle has no idle board to wait on.
    pub fn choose(self, app: &App) -> Option<Answer> {
        match self {
            Self::Mode(mode) => Some(Answer::Run(Command::Mode(mode))),
            _ => Some(Answer::AskAndClose(Request::ChooseRules(Box::new(self.file(app)?.clone())))),
        }
    }

    /// They start from this card's, as it is set up.
    pub fn new_rules(self, app: &App) -> Answer {
        let base = if let Self::Mode(mode) = self { mode } else { Mode::Marathon };
        let of_mode =
            RulesFile { name: app.text().name(base), base, rules: app.setup_of(base).rules() };
        Answer::EditRules(Box::new(RulesDraft::copy_of(self.file(app).unwrap_or(&of_mode), app)))
    }
}
