//! Text as editors save it.

const MARK: char = '\u{feff}';

/// How a file was encoded, so that it can be saved the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    scheme: Scheme,
    marked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Scheme {
    #[default]
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// Some legacy code page. A character for each byte keeps its comments intact.
    Bytes,
}

impl Encoding {
    /// JSON starts with ASCII, so a zero among the first two bytes tells UTF-16 with no mark.
    pub fn decode(bytes: Vec<u8>) -> (String, Self) {
        let utf16 = |big_endian| {
            let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            (String::from_utf16_lossy(&units), Scheme::Utf16 { big_endian })
        };
        let (mut text, scheme) = match bytes[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(false),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(true),
            _ => match String::from_utf8(bytes) {
                Ok(text) => (text, Scheme::Utf8),
                Err(error) if error.as_bytes().starts_with("\u{feff}".as_bytes()) => {
                    (String::from_utf8_lossy(error.as_bytes()).into_owned(), Scheme::Utf8)
                }
                Err(error) => {
                    (error.as_bytes().iter().copied().map(char::from).collect(), Scheme::Bytes)
                }
            },
        };
        let marks = text.len() - text.trim_start_matches(MARK).len();
        text.drain(..marks);
        (text, Self { scheme, marked: marks > 0 })
    }

    pub fn is_utf8(self) -> bool {
        self.scheme == Scheme::Utf8
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text: String = self.marked.then_some(MARK).into_iter().chain(text.chars()).collect();
        match self.scheme {
            Scheme::Utf8 => text.into_bytes(),
            Scheme::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Scheme::Utf16 { .. } => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Scheme::Bytes => {
                let bytes: Result<_, _> = text.chars().map(u8::try_from).collect();
                bytes.unwrap_or_else(|_| text.into_bytes())
            }
        }
    }
}
