//! Finds a code in a link or a sentence.

use percent_encoding::percent_decode_str;

use super::decoder::{self, Frame};
use super::format::DIGITS;
use crate::store::positions::Refusal;

const LONGEST_WORD: usize = 20;

pub struct Code {
    version: String,
    /// All the text after the `@`.
    rest: String,
}

impl Code {
    /// The first one in the text.
    pub fn find(text: &str) -> Option<Self> {
        // A link that has been through a redirection is encoded twice.
        let text = percent_decoded(&percent_decoded(text));
        text.match_indices('@').find_map(|(at, _)| {
            let version = version_ending(&text[..at])?;
            Some(Self { version: version.to_owned(), rest: text[at + 1..].to_owned() })
        })
    }

    pub fn frames(&self) -> Result<Vec<Frame>, Refusal> {
        let rows = match self.version.as_str() {
            "115" => 23,
            "110" => 21,
            _ => return Err(Refusal::OtherVersion { version: self.version.clone() }),
        };
        let (digits, possible_ends) = self.digits();
        decoder::decode(&digits, &possible_ends, rows)
    }

    /// A space or a line break may be where the code was wrapped, or where it ends. So this also
    /// returns the places at which prose or a link could begin.
    fn digits(&self) -> (Vec<u8>, Vec<usize>) {
        let is_code = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "+/?".contains(c);
        let run = self.rest.split(|c| !is_code(c)).next().unwrap_or_default();
        let (mut digits, mut possible_ends) = (Vec::new(), Vec::new());
        for part in run.split_whitespace() {
            if is_word(part) {
                possible_ends.push(digits.len());
            }
            let value = |byte| DIGITS.iter().position(|&digit| digit == byte);
            digits.extend(part.bytes().filter_map(value).map(|value| value as u8));
        }
        (digits, possible_ends)
    }
}

fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The digits of a word such as `v115`, `m115` or `d110` that ends the text.
fn version_ending(text: &str) -> Option<&str> {
    let word = text.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let digits = word.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
    (digits.len() == 3 && digits.bytes().all(|c| c.is_ascii_digit())).then_some(digits)
}

/// Whether it could be prose. A code changes case all the time.
fn is_word(part: &str) -> bool {
    let capitals = part.chars().skip(1).filter(char::is_ascii_uppercase).count();
    part.len() <= LONGEST_WORD && (capitals <= 1 || !part.contains(char::is_lowercase))
}
