//! The player's own colour for each piece.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Kind;
use crate::store::Rgb;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomColours(BTreeMap<Kind, Rgb>);

impl CustomColours {
    pub fn get(&self, kind: Kind) -> Rgb {
        self.0.get(&kind).copied().unwrap_or(Rgb([u8::MAX; 3]))
    }

    pub fn set(&mut self, kind: Kind, colour: Rgb) {
        self.0.insert(kind, colour);
    }
}
