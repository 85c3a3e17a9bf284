//! Seeded damage, for tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const SNIPPETS: [&[u8]; 14] = [
    b"\"",
    b"{",
    b"}",
    b"[",
    b",",
    b"\n",
    b"\0",
    b"\xff",
    b"-",
    b"/*",
    b"null",
    b"1e999",
    b"9",
    b"18446744073709551615",
];

/// Endless copies of a file, each with a few bytes changed, cut, repeated or put in.
pub fn of(original: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = move |bound: usize| random.next_u64() as usize % bound;
    std::iter::repeat_with(move || {
        let mut bytes = original.to_vec();
        for _ in 0..=below(3) {
            let start = below(bytes.len());
            let range = start..bytes.len().min(start + 1 + below(40));
            match below(4) {
                0 => bytes[start] ^= 1 << below(8),
                1 => _ = bytes.drain(range),
                2 => _ = bytes.splice(start..start, bytes[range].to_vec()),
                _ => _ = bytes.splice(start..start, SNIPPETS[below(SNIPPETS.len())].to_vec()),
            }
        }
        bytes
    })
}
