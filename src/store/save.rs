//! A change that a file has yet to get. It waits for the disk, so it runs in the background.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::options::OptionsSave;
use super::{Fault, Problem, files};

pub enum Save {
    /// Only the keys that have changed, since the file may be edited meanwhile.
    Options(Box<OptionsSave>),
    Whole(PathBuf, Vec<u8>),
    /// Of a file that is of no use any more, so a failure is ignored.
    Delete(PathBuf),
}

impl Save {
    pub fn path(&self) -> &Path {
        match self {
            Self::Options(save) => &save.path,
            Self::Whole(path, _) | Self::Delete(path) => path,
        }
    }

    /// The one save that does the work of both, where `earlier` is of the same file.
    pub fn after(self, earlier: &Self) -> Self {
        match (self, earlier) {
            (Self::Options(save), Self::Options(earlier)) => {
                Self::Options(Box::new(save.after(earlier)))
            }
            (save, _) => save,
        }
    }

    /// `warnings` gets what the player should know, whether or not the save then works.
    pub fn run(&self, warnings: &mut Vec<Problem>) -> Result<(), Problem> {
        let outcome = match self {
            Self::Options(save) => save.write(warnings),
            Self::Whole(path, _) if files::is_obstructed(path) => {
                Err(Fault::unwritable(io::ErrorKind::AlreadyExists.into()))
            }
            Self::Whole(path, bytes) => files::replace(path, bytes).map_err(Fault::unwritable),
            Self::Delete(path) => {
                if let Err(error) = fs::remove_file(path)
                    && path.is_file()
                {
                    warnings.push(Fault::Undeletable(error.into()).of(path));
                }
                Ok(())
            }
        };
        outcome.map_err(|fault| fault.of(self.path()))
    }

    /// Whether `run` would get as far as its sync. It changes nothing, and waits for nothing.
    pub fn would_work(&self) -> bool {
        match self {
            Self::Options(save) => save.can_be_written(),
            Self::Whole(path, bytes) => {
                !files::is_obstructed(path)
                    && !files::is_read_only(path)
                    && files::has_room_beside(path, bytes)
            }
            Self::Delete(_) => true,
        }
    }
}
