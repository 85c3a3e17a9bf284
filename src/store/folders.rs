use std::path::{Path, PathBuf};

/// Where the player's files are. Nothing is created until there is something to save.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The platform's folders, if the user has a home.
    pub fn usual() -> Option<Self> {
        Some(Self {
            config: dirs::config_dir()?.join("skyblue"),
            data: dirs::data_dir()?.join("skyblue"),
        })
    }

    pub fn within(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub fn options(&self) -> PathBuf {
        self.config.join("options.json")
    }

    pub(super) fn data(&self) -> &Path {
        &self.data
    }

    pub(super) fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(super) fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles")
    }

    pub(super) fn rules(&self) -> PathBuf {
        self.data.join("rules")
    }

    pub(super) fn rooms(&self) -> PathBuf {
        self.data.join("rooms")
    }

    /// Keeps what `skyblue bot` needs in a room apart from the player's own.
    pub fn for_bots(&self) -> Self {
        Self::within(&self.data.join("bots"))
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(super) fn draft(&self) -> PathBuf {
        self.data.join("draft.txt")
    }

    pub(super) fn index(&self) -> PathBuf {
        self.data.join("index.json")
    }

    pub(super) fn last_game(&self) -> PathBuf {
        self.data.join("last-game")
    }

    pub(super) fn window(&self) -> PathBuf {
        self.data.join("window.json")
    }
}
