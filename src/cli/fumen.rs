//! `skyblue fumen`: a position, or a stretch of a game, as one code.

use std::path::PathBuf;

use clap::Args;

use super::console::{Console, Failure};
use super::records::report_flaws;
use crate::play::{Replay, Turns};
use crate::store::positions::{Refusal, Shared};
use crate::store::source::{Opened, Source};
use crate::text::tr;

#[derive(Args)]
pub struct FumenFlags {
    /// A record, a position's file, or a fumen code or link
    source: PathBuf,
    /// The first piece of a record, or page of a fumen, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from_one)]
    pub from: usize,
    /// The last one
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub to: Option<usize>,
}

pub fn print(
    &FumenFlags { ref source, from, to }: &FumenFlags,
    console: &Console,
) -> Result<(), Failure> {
    let (path, source) = (source, Source::of(source));
    let fail = |problem| console.text.problem(&problem);
    let shared = match source.open().map_err(fail)? {
        Opened::Record(loaded) => {
            report_flaws(loaded.flaws(), path, console)?;
            let record = loaded.record;
            stretch(&Turns::of(&Replay::new(record)), from, to)
        }
        Opened::Position(pages) => Shared::of_pages(&pages, from..=to.unwrap_or(pages.count())),
        Opened::Rules(_) | Opened::Invitation(_) => Err(Refusal::NoPosition),
    };
    match shared.map_err(|refusal| fail(source.problem(refusal)))? {
        Shared::Code { terms, code, .. } => {
            if !terms.is_empty() {
                console.warn_of(tr!(console.text, "terms-left-out", terms = terms.join("; ")));
            }
            console.print(code)
        }
        drawing @ Shared::Drawing(_) => {
            console.warn_of(tr!(console.text, "printed-drawing"));
            console.print(drawing)
        }
    }
}

/// A game with no piece placed gives its first board.
fn stretch(turns: &Turns, from: usize, to: Option<usize>) -> Result<Shared, Refusal> {
    let pieces = turns.count();
    match [Some(from).filter(|&from| from > 1), to]
        .into_iter()
        .flatten()
        .find(|&piece| piece > pieces)
    {
        Some(piece) => Err(Refusal::NoSuchPiece { piece, pieces }),
        None => Ok(turns.share(from - 1..to.unwrap_or(pieces))),
    }
}

pub fn from_one(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|&number| number > 0).ok_or("pages and pieces count from 1")
}
