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
    std::iter::repeat_with(move || {
        let mut bytes = original.to_vec();
        for _ in 0..=below(&mut random, 3) {
            mutate(&mut bytes, &mut random);
        }
        bytes
    })
}

fn mutate(bytes: &mut Vec<u8>, random: &mut impl Rng) {
    let start = below(random, bytes.len());
    let end = bytes.len().min(start + 1 + below(random, 40));
    match below(random, 4) {
        0 => bytes[start] ^= 1 << below(random, 8),
        1 => {
            bytes.drain(start..end);
        }
        2 => {
            let repeated = bytes[start..end].to_vec();
            bytes.splice(start..start, repeated);
        }
        _ => {
            let snippet = SNIPPETS[below(random, SNIPPETS.len())];
            bytes.splice(start..start, snippet.to_vec());
        }
    }
}

fn below(random: &mut impl Rng, bound: usize) -> usize {
    random.next_u64() as usize % bound
}
