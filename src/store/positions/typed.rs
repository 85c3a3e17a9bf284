//! Evens out what editors, chat programs and input methods do to typed text.

use crate::engine::Kind;

#[derive(Clone)]
pub struct TypedLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// The lines that say something, without their indentation or the `>` of a quotation.
pub fn lines(text: &str) -> Vec<TypedLine> {
    let text = narrow(text).replace("\r\n", "\n");
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r', '\u{2028}'])) {
        let is_blank = |c: char| c.is_whitespace() || c.is_control();
        let line = line.trim_start_matches(|c| is_blank(c) || c == '>').trim_end_matches(is_blank);
        let is_code_fence = line.starts_with("```") && !line.contains('@');
        if !line.is_empty() && !is_code_fence {
            lines.push(TypedLine { number, text: line.to_owned() });
        }
    }
    lines
}

/// Full-width forms become ASCII, and what cannot be seen is dropped.
pub fn narrow(text: &str) -> String {
    let mut narrowed = String::with_capacity(text.len());
    for typed in text.chars() {
        match typed {
            '！'..='～' => narrowed.push(char::from(b'!' + (typed as u32 - '！' as u32) as u8)),
            '。' => narrowed.push('.'),
            '…' => narrowed.push_str("..."),
            '\u{a0}' | '\u{3000}' => narrowed.push(' '),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ => narrowed.push(typed),
        }
    }
    narrowed
}

/// In either case.
pub fn piece(letter: char) -> Option<Kind> {
    Kind::of_letter(letter.to_ascii_uppercase())
}
