//! The subcommands that read stored games.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, Failure};
use crate::store::games::PLACES;
use crate::store::{Fault, Games, Summary, record};
use crate::text::{self, grouped, tr};

pub fn verify(file: &Path, console: &Console) -> Result<(), Failure> {
    let loaded = record::read(file).map_err(|problem| console.text.problem(&problem))?;
    match loaded.flaw.clone() {
        Some(torn @ Fault::Torn { .. }) => console.warn(&torn.of(file)),
        Some(damage) => return Err(console.text.problem(&damage.of(file))),
        None => {}
    }
    console.print(figures(&loaded.summary()))
}

pub fn scores(games: &Games, as_json: bool, console: &Console) -> Result<(), Failure> {
    let catalog = games.catalog();
    catalog
        .entries
        .iter()
        .filter_map(|entry| entry.problem.as_ref())
        .for_each(|problem| console.warn(problem));
    let best = |table| catalog.ranking(table).take(PLACES);
    if as_json {
        let with_file = |(path, game): (&Path, &Summary)| {
            let mut figures = figures(game);
            figures["file"] =
                std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into();
            figures
        };
        return console.print(format_args!(
            "{:#}",
            catalog.tables().flat_map(best).map(with_file).collect::<Value>()
        ));
    }
    let mut listing = String::new();
    for table in catalog.tables() {
        _ = writeln!(listing, "\n{}", console.text.table(table));
        for (place, (_, game)) in (1..).zip(best(table)) {
            let (score, time, date) =
                (grouped(game.score), game.time(), text::date(game.header.date));
            let lines =
                tr!(console.text, "count-lines", lines = format!("{:>6}", grouped(game.lines)));
            let row =
                format!("{place:>3}. {score:>10} {lines} {time:>10}  {date}  {}", game.player());
            _ = writeln!(listing, "{}", row.trim_end());
        }
    }
    console.print(if listing.is_empty() {
        tr!(console.text, "no-scores")
    } else {
        listing.trim().to_owned()
    })
}

/// These keys are promised for good.
fn figures(game: &Summary) -> Value {
    json!({
        "mode": game.table().mode,
        "score": game.score,
        "lines": game.lines,
        "pieces": game.pieces,
        "duration_ms": game.duration.as_millis() as u64,
        "finished": game.ending.is_some(),
    })
}
