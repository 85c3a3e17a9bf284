//! The rules files that come with the game.

use std::sync::LazyLock;

use super::{RulesFile, reader};
use crate::named::{Named, named_enum};

macro_rules! starting_points {
    ($($variant:ident = $name:literal,)+) => {
        named_enum! {
            pub enum StartingPoint {
                $($variant = $name,)+
            }
        }

        const FILES: &[&str] = &[$(include_str!(concat!("../../../assets/rules/", $name, ".json"))),+];
    };
}

starting_points! {
    Sprint20 = "sprint_20",
    Sprint100 = "sprint_100",
    TwentyG = "20g",
    Invisible = "invisible",
    Zen = "zen",
    EndlessDig = "endless_dig",
    Survival = "survival",
    Backfire = "backfire",
}

impl StartingPoint {
    pub fn file(self) -> &'static RulesFile {
        #[expect(clippy::expect_used, reason = "the files are built in, and a test reads them")]
        static READ: LazyLock<Vec<RulesFile>> = LazyLock::new(|| {
            FILES
                .iter()
                .map(|&text| reader::parse(text.into()).expect("a valid rules file"))
                .collect()
        });
        &READ[self.index()]
    }

    /// The one whose name it has.
    pub fn namesake_of(file: &RulesFile) -> Option<Self> {
        Self::ALL.iter().copied().find(|point| point.file().name == file.name)
    }
}
