//! The one word that lets a guest in: `CODE@HOST:PORT`, or `NAME-CODE@relay/HOST:PORT`.

use std::fmt;

use rand::rngs::SysRng;
use rand::{RngExt, rand_core::UnwrapErr};
use serde::{Deserialize, Serialize};

const DIGITS: usize = 6;
const NAME_LENGTH: usize = 12;
/// None of them is easily taken for another.
const NAME_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz";
const LONGEST_HOST: usize = 253;

/// The secret digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

/// Where a room is reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Direct(String),
    /// The room's name is no secret: the relay is told it.
    Relay {
        address: String,
        room: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: Code,
    pub place: Place,
}

/// The system's own, which fails only where no program could run.
pub(crate) fn secure_random() -> impl RngExt {
    UnwrapErr(SysRng)
}

impl Code {
    pub fn random() -> Self {
        let mut random = secure_random();
        Self((0..DIGITS).map(|_| random.random_range('0'..='9')).collect())
    }

    /// As people type it, with spaces or hyphens.
    pub fn parse(typed: &str) -> Option<Self> {
        let digits: String = narrowed(typed).filter(|&c| !c.is_whitespace() && c != '-').collect();
        let is_code = digits.len() == DIGITS && digits.chars().all(|c| c.is_ascii_digit());
        is_code.then_some(Self(digits))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Place {
    pub fn at_relay(address: &str) -> Self {
        let mut random = secure_random();
        let letter = |_| char::from(NAME_LETTERS[random.random_range(..NAME_LETTERS.len())]);
        Self::Relay {
            address: address.to_lowercase(),
            room: (0..NAME_LENGTH).map(letter).collect(),
        }
    }

    pub fn address(&self) -> &str {
        match self {
            Self::Direct(address) | Self::Relay { address, .. } => address,
        }
    }
}

impl Invitation {
    /// The first that a text has, in any letter case.
    pub fn find(text: &str) -> Option<Self> {
        let text: String = narrowed(text).collect();
        let parts: Vec<_> = text.split('@').collect();
        parts.windows(2).find_map(|pair| Self::around_at_sign(pair[0], pair[1]))
    }

    fn around_at_sign(before: &str, after: &str) -> Option<Self> {
        let (before, digits) = before.split_at_checked(before.len().checked_sub(DIGITS)?)?;
        if before.ends_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let place = match after.strip_prefix("relay/") {
            None => Place::Direct(leading_address(after)?.to_owned()),
            Some(after) => {
                let before = before.strip_suffix('-')?;
                let room = before.get(before.len().checked_sub(NAME_LENGTH)?..)?;
                let room =
                    Some(room).filter(|room| room.chars().all(|c| c.is_ascii_lowercase()))?;
                Place::Relay { address: leading_address(after)?.to_owned(), room: room.to_owned() }
            }
        };
        Some(Self { code: Code::parse(digits)?, place })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Direct(address) => write!(f, "{}@{address}", self.code),
            Place::Relay { address, room } => write!(f, "{room}-{}@relay/{address}", self.code),
        }
    }
}

/// Whether it is `HOST:PORT`, and nothing else.
pub fn is_address(text: &str) -> bool {
    leading_address(text) == Some(text)
}

fn leading_address(text: &str) -> Option<&str> {
    let host_end = match text.strip_prefix('[') {
        Some(rest) => {
            let (ip, _) = rest.split_once(']')?;
            ip.parse::<std::net::Ipv6Addr>().ok().map(|_| ip.len() + 2)?
        }
        None => text.find(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '_'))?,
    };
    let after_colon = text[host_end..].strip_prefix(':')?;
    let port = after_colon.split(|c: char| !c.is_ascii_digit()).next()?;
    let is_valid =
        (1..=LONGEST_HOST).contains(&host_end) && port.parse::<u16>().is_ok_and(|it| it > 0);
    is_valid.then(|| &text[..host_end + 1 + port.len()])
}

/// In lower case, and with the full-width forms that a Chinese input method types made narrow.
fn narrowed(text: &str) -> impl Iterator<Item = char> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(narrow).map(|c| c.to_ascii_lowercase())
}
