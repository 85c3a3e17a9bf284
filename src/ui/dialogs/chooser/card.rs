//! The games that can be chosen, each a card on a shelf.

use egui::Id;

use crate::app::{App, Command};
use crate::engine::Mode;
use crate::named::Named;
use crate::store::puzzles::Pack;
use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Card {
    Mode(Mode),
    Pack(Pack),
}

/// A pack with no puzzle in it has no card.
pub fn shelves(app: &App) -> [(Message, Vec<Card>); 4] {
    use Mode::*;
    let modes = |modes: &[Mode]| modes.iter().copied().map(Card::Mode).collect();
    let packs = Pack::ALL.iter().copied().filter(|&pack| app.puzzles().of(pack).next().is_some());
    [
        (msg!("shelf-classic"), modes(&[Classic, Endless, Retro])),
        (msg!("shelf-modern"), modes(&[Marathon, Sprint, Ultra, Dig, Daily, Practice])),
        (msg!("shelf-together"), modes(&[Versus, TwoPlayers])),
        (msg!("puzzles-title"), packs.map(Card::Pack).collect()),
    ]
}

impl Card {
    /// Its hint is the card's sentence.
    pub fn name(self) -> Message {
        match self {
            Self::Mode(mode) => Message::of(mode),
            Self::Pack(pack) => Message::of(pack),
        }
    }

    pub fn id(self) -> Id {
        Id::unique(("card", self.name()))
    }

    pub fn play(self) -> Command {
        match self {
            Self::Mode(mode) => Command::Play(mode),
            Self::Pack(pack) => Command::PlayPack(pack),
        }
    }
}
