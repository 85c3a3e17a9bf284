//! What can go wrong with a file, as data, so that it can be shown in any language.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Allowed;
use super::positions::Refusal;
use crate::named::named_enum;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub file: PathBuf,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Unreadable(Cause),
    /// Saving failed, and will be tried again.
    Unwritable(Cause),
    NotWritten(Cause),
    Undeletable(Cause),
    TooLarge {
        mebibytes: u64,
    },
    TooDeep {
        levels: usize,
    },
    Syntax {
        line: usize,
        column: usize,
        slip: Slip,
    },
    NotAnObject {
        line: usize,
        column: usize,
    },
    /// The file had this fault, and now has another name.
    MovedAside {
        fault: Box<Fault>,
        to: PathBuf,
    },
    /// The same, found at a save, which has put the options in force in a new file.
    StartedAfresh {
        fault: Box<Fault>,
        to: PathBuf,
    },
    /// The options file holds too much to be edited.
    TooCrowded,
    /// The file had bad bytes, and was copied before it was saved as UTF-8.
    CopiedAside {
        to: PathBuf,
    },
    /// The file has bad bytes, and the values that hold them are left out.
    BadBytes,
    /// The file is not UTF-8, and cannot be parsed.
    NotUtf8(Box<Fault>),
    /// The file has this many faults beyond those that are told.
    More {
        count: usize,
    },
    NewerOptions,
    BadValue {
        key: String,
        found: String,
        allowed: Allowed,
    },
    UnknownKey {
        key: String,
    },
    /// An unknown key that is close to a known one.
    Misspelt {
        key: String,
        nearest: String,
    },
    /// One key or button is bound to two actions, which are named as in the file.
    Clash {
        input: String,
        winner: String,
        loser: String,
    },
    NotARecord,
    /// These two name the key that is wrong or missing, where that can be told.
    BadHeader {
        key: Option<String>,
    },
    BadContent {
        key: Option<String>,
    },
    /// The file is in a format that only a later release knows.
    Newer,
    LongLine {
        line: usize,
    },
    /// The last line was cut short.
    Torn {
        line: usize,
    },
    /// `pieces` counts those in the valid lines before it.
    Damaged {
        line: usize,
        damage: Damage,
        pieces: u32,
    },
    /// Another copy of the program is playing it.
    InUse,
    /// Something else has taken the record's place, so its game goes on in another file.
    Displaced {
        to: PathBuf,
    },
    /// The record was continued in a copy, and the game has ended there.
    EndedInCopy {
        copy: PathBuf,
    },
    /// The record is as large as one may be, and the game's further moves are not saved.
    RecordFull {
        mebibytes: u64,
    },
    Position(Refusal),
    Rules(BadRule),
    /// Of the rules that an option holds.
    InOption {
        key: String,
        fault: Box<Fault>,
    },
}

/// Why a text gives no rules.
#[derive(Clone, Debug, PartialEq)]
pub enum BadRule {
    NoBase,
    Value {
        key: String,
        found: String,
        allowed: Allowed,
    },
    /// With the one that it may be meant for, or else with all that there are.
    UnknownKey {
        key: String,
        known: Vec<String>,
    },
    Clash {
        key: &'static str,
        other: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    Garbled,
    /// A move or a time that the game does not allow.
    Impossible,
    /// The moves lead to another state than the one noted.
    Mismatch,
}

named_enum! {
    /// What keeps a text from being JSON.
    pub enum Slip {
        NoColon = "no_colon",
        NoValue = "no_value",
        OpenQuote = "open_quote",
        Backslash = "backslash",
        BareWord = "bare_word",
        Unclosed = "unclosed",
        AfterEnd = "after_end",
        Stray = "stray",
    }
}

/// An error from the system.
#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    pub kind: io::ErrorKind,
    pub message: String,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), message: error.to_string() }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Position(refusal)
    }
}

impl From<BadRule> for Fault {
    fn from(bad: BadRule) -> Self {
        Self::Rules(bad)
    }
}

impl Fault {
    pub(super) fn unreadable(error: io::Error) -> Self {
        Self::Unreadable(error.into())
    }

    pub(super) fn unwritable(error: io::Error) -> Self {
        Self::Unwritable(error.into())
    }

    pub(super) fn bad_header(key: &str) -> Self {
        Self::BadHeader { key: Some(key.to_owned()) }
    }

    pub fn is_missing_file(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Unreadable(Cause { kind: NotFound | NotADirectory, .. }))
    }

    pub fn of(self, file: &Path) -> Problem {
        Problem { file: file.to_owned(), fault: self }
    }
}

impl Problem {
    /// The same problem, with the file's name in place of its path.
    pub fn by_name(&self) -> Self {
        self.fault.clone().of(self.file.file_name().map_or(&self.file, Path::new))
    }
}
