//! What is wrong with a record's content, as the index remembers it.

use serde::{Deserialize, Serialize};

use crate::store::{Damage, Fault};

/// The faults that last for as long as the file is unchanged.
#[derive(Clone, Serialize, Deserialize)]
pub enum Flaw {
    NotARecord,
    BadHeader { key: Option<String> },
    BadBytes,
    Newer,
    LongLine { line: usize },
    Damaged { line: usize, damage: Damage, pieces: u32 },
}

impl Flaw {
    pub fn of(fault: &Fault) -> Option<Self> {
        Some(match fault.clone() {
            Fault::NotARecord => Self::NotARecord,
            Fault::BadHeader { key } => Self::BadHeader { key },
            Fault::BadBytes => Self::BadBytes,
            Fault::Newer => Self::Newer,
            Fault::LongLine { line } => Self::LongLine { line },
            Fault::Damaged { line, damage, pieces } => Self::Damaged { line, damage, pieces },
            _ => return None,
        })
    }

    pub fn into_fault(self) -> Fault {
        match self {
            Self::NotARecord => Fault::NotARecord,
            Self::BadHeader { key } => Fault::BadHeader { key },
            Self::BadBytes => Fault::BadBytes,
            Self::Newer => Fault::Newer,
            Self::LongLine { line } => Fault::LongLine { line },
            Self::Damaged { line, damage, pieces } => Fault::Damaged { line, damage, pieces },
        }
    }
}
