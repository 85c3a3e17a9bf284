//! The subcommands that read stored games.

use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, Failure};
use crate::engine::Goal;
use crate::store::games::PLACES;
use crate::store::record::Verified;
use crate::store::{Catalog, Fault, Games, Summary, record};
use crate::text::{Text, tr};

/// A torn last line or a bad byte is a warning, and damage a failure.
pub fn report_flaws(flaws: Vec<Fault>, file: &Path, console: &Console) -> Result<(), Failure> {
    for flaw in flaws {
        match flaw {
            Fault::Damaged { .. } => return Err(console.text.problem(&flaw.of(file))),
            _ => console.warn(&flaw.of(file)),
        }
    }
    Ok(())
}

pub fn verify(file: &Path, console: &Console) -> Result<(), Failure> {
    let Verified { summaries, flaws } =
        record::verify(file).map_err(|problem| console.text.problem(&problem))?;
    report_flaws(flaws, file, console)?;
    let mut result = figures(&summaries[0]);
    if summaries.len() > 1 {
        result["seats"] = summaries.iter().map(figures).collect();
        result["winner"] = json!(summaries[0].winner);
    }
    console.print(result)
}

pub fn scores(games: &Games, as_json: bool, console: &Console) -> Result<(), Failure> {
    let catalog = games.catalog();
    let of_records = catalog.entries.iter().filter_map(|entry| entry.problem.as_ref());
    for problem in of_records.chain(&catalog.name_problems) {
        console.warn(problem);
    }
    if as_json {
        console.print(format_args!("{:#}", scores_as_json(&catalog)))
    } else {
        console.print(scores_as_text(&catalog, &console.text))
    }
}

fn scores_as_json(catalog: &Catalog) -> Value {
    let mut scores = Vec::new();
    for table in catalog.ranked_choices() {
        for (path, game) in catalog.ranking(table.table()).take(PLACES) {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
            let mut figures = figures(game);
            figures["file"] = path.to_string_lossy().into();
            scores.push(figures);
        }
    }
    scores.into()
}

fn scores_as_text(catalog: &Catalog, text: &Text) -> String {
    let mut tables = Vec::new();
    for table in catalog.ranked_choices() {
        let mut lines = vec![text.table(table, catalog.rules_of(table))];
        for (place, (_, game)) in (1..).zip(catalog.ranking(table.table()).take(PLACES)) {
            lines.push(score_line(place, game, text));
        }
        tables.push(lines.join("\n"));
    }
    if tables.is_empty() { tr!(text, "no-scores") } else { tables.join("\n\n") }
}

fn score_line(place: usize, game: &Summary, text: &Text) -> String {
    let date = text.date(game.header.date);
    let figures = if game.rules().goal == Some(Goal::Garbage) {
        let pieces =
            tr!(text, "count-pieces", pieces = format!("{:>6}", text.grouped(game.pieces)));
        format!("{:>10} {pieces}", game.time(text))
    } else {
        let lines = tr!(text, "count-lines", lines = format!("{:>6}", text.grouped(game.lines)));
        format!("{:>10} {lines} {:>10}", text.grouped(game.score), game.time(text))
    };
    let line = format!("{place:>3}. {figures}  {date}  {}", game.player());
    line.trim_end().to_owned()
}

/// These keys are promised for good.
fn figures(game: &Summary) -> Value {
    json!({
        "mode": game.header.setup().mode,
        "score": game.score,
        "lines": game.lines,
        "pieces": game.pieces,
        "duration_ms": game.duration.as_millis() as u64,
        "finished": game.ending.is_some(),
    })
}
