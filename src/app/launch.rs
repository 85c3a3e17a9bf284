use std::path::PathBuf;

use crate::engine::StartPosition;
use crate::net::Loopback;
use crate::play::{Network, Visit};
use crate::store::puzzles::Puzzle;
use crate::store::record::LoadedRecord;
use crate::store::{Folders, OptionsFile};

/// What the command line has settled.
pub struct Launch {
    pub folders: Folders,
    pub options: OptionsFile,
    pub seed: Option<u64>,
    /// Whether to open on the game played last.
    pub resume: bool,
    pub replay: Option<(LoadedRecord, PathBuf)>,
    /// A position to open on.
    pub position: Option<StartPosition>,
    /// The new drill that it was dealt from.
    pub drill: Option<Puzzle>,
    pub network: Network,
    /// A room to open in.
    pub visit: Option<Visit>,
}

impl Launch {
    /// With nothing to open on, and no way to other machines.
    pub fn plain(folders: Folders, options: OptionsFile) -> Self {
        let network = Network::new(&folders, Loopback::default());
        Self {
            folders,
            options,
            seed: None,
            resume: true,
            replay: None,
            position: None,
            drill: None,
            network,
            visit: None,
        }
    }
}
