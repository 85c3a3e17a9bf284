//! Which puzzles are solved. It follows from the records, and has a file so that it outlasts them.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::engine::Ending;
use crate::store::json::{self, Document};
use crate::store::record::{self, Origin};
use crate::store::{Fault, Folders, Problem, Save, Summary};

const FORMAT: &str = "skyblue-progress";
const VERSION: u64 = 1;
/// Until so long after its answer was shown, a puzzle is solved with help.
const ANSWER_REMEMBERED: SignedDuration = SignedDuration::from_hours(12);

/// The later is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solved {
    /// The coach showed a piece's place, or a replay was taken over.
    WithHelp,
    Alone,
}

/// By the id of each puzzle.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Progress {
    solved: BTreeMap<String, Solved>,
    answer_shown: BTreeMap<String, Timestamp>,
}

impl Progress {
    pub fn load(folders: &Folders) -> Result<Self, Problem> {
        let path = folders.progress();
        Self::read(&path).map_err(|fault| fault.of(&path))
    }

    fn read(path: &Path) -> Result<Self, Fault> {
        if !path.is_file() {
            return Ok(Self::default());
        }
        let content = Document::read(path)?.content(FORMAT, VERSION)?;
        json::typed(&content).map_err(|key| Fault::BadContent { key })
    }

    /// It first takes in what another copy of the game has saved. A file that cannot be read stays.
    pub fn save(&mut self, folders: &Folders) -> Result<Save, Problem> {
        let stored = Self::load(folders)?;
        for (id, solved) in stored.solved {
            raise(&mut self.solved, &id, solved);
        }
        // A time that has yet to come is from a wrong clock, and would hide every true one.
        let now = record::now();
        for (id, time) in stored.answer_shown.into_iter().filter(|&(_, time)| time <= now) {
            raise(&mut self.answer_shown, &id, time);
        }
        let Self { solved, answer_shown } = self;
        let content = json!({"format": FORMAT, "version": VERSION, "solved": solved, "answer_shown": answer_shown});
        Ok(Save::Whole(folders.progress(), format!("{content:#}\n").into_bytes()))
    }

    pub fn solved(&self, id: &str) -> Option<Solved> {
        self.solved.get(id).copied()
    }

    pub fn is_answer_fresh(&self, id: &str, now: Timestamp) -> bool {
        self.was_shown_within(ANSWER_REMEMBERED, id, now)
    }

    /// Returns whether that is news.
    pub fn note_answer_shown(&mut self, id: &str, now: Timestamp) -> bool {
        let is_news = !self.was_shown_within(SignedDuration::from_mins(1), id, now);
        if is_news {
            self.answer_shown.insert(id.to_owned(), now);
        }
        is_news
    }

    /// To either side, since the clock may have been set back.
    fn was_shown_within(&self, span: SignedDuration, id: &str, now: Timestamp) -> bool {
        self.answer_shown.get(id).is_some_and(|&shown| now.duration_since(shown).abs() < span)
    }

    /// Returns whether that is news.
    pub fn note_games<'a>(&mut self, games: impl Iterator<Item = &'a Summary>) -> bool {
        let mut has_news = false;
        for game in games.filter(|game| game.ending == Some(Ending::Won)) {
            let Some(id) = &game.header.puzzle else { continue };
            let is_alone = game.header.origin == Origin::Player && !game.marks.hinted;
            has_news |= raise(
                &mut self.solved,
                id,
                if is_alone { Solved::Alone } else { Solved::WithHelp },
            );
        }
        has_news
    }
}

/// Returns whether the value was higher.
fn raise<T: Ord>(map: &mut BTreeMap<String, T>, id: &str, value: T) -> bool {
    let is_higher = map.get(id).is_none_or(|known| value > *known);
    if is_higher {
        map.insert(id.to_owned(), value);
    }
    is_higher
}
