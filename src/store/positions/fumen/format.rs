//! The numbers that reading and writing share.

pub const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A comment counts its characters from the space.
pub const CHARACTERS: usize = 96;
/// What is added to the difference between two cells, so that it is never negative.
pub const UNCHANGED: usize = 8;

// The flags of a page.
pub const RISES: usize = 1;
pub const MIRRORS: usize = 2;
/// On the first page: the pieces have their usual colours.
pub const HAS_COLOURS: usize = 4;
pub const HAS_COMMENT: usize = 8;
pub const STAYS_UNLOCKED: usize = 16;
