//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::store::Problem;
use crate::text::{Text, tr};

/// Why a command failed, in the user's language.
pub type Failure = String;

pub struct Console {
    pub text: Text,
}

impl Console {
    /// A reader that has stopped listening, such as `head`, is no failure.
    pub fn print(&self, result: impl Display) -> Result<(), Failure> {
        match writeln!(io::stdout(), "{result}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(tr!(self.text, "cannot-print", cause = error.to_string()))
            }
            _ => Ok(()),
        }
    }

    pub fn warn(&self, problem: &Problem) {
        self.warn_of(self.text.problem(problem));
    }

    pub fn warn_of(&self, message: String) {
        self.complain(&tr!(self.text, "warning", message = message));
    }

    pub fn complain(&self, message: &str) {
        _ = writeln!(io::stderr(), "skyblue: {message}");
    }
}
