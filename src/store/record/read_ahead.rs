//! Lets a second thread parse a long record while the first one plays it.

use std::{mem, thread};

/// Most records have fewer lines, and get no thread.
const CHUNK: usize = 4096;

/// As `try_for_each`, but the next chunk of items is made while one is visited. The thread that
/// makes items drops them too, or the two would queue for the allocator.
pub fn try_for_each_ahead<T: Send, E>(
    mut items: impl Iterator<Item = T> + Send,
    mut visit: impl FnMut(&T) -> Result<(), E>,
) -> Result<(), E> {
    let mut refill = |chunk: &mut Vec<T>| {
        chunk.clear();
        chunk.extend(items.by_ref().take(CHUNK));
    };
    let (mut ready, mut next) = (Vec::new(), Vec::new());
    refill(&mut ready);
    while ready.len() == CHUNK {
        thread::scope(|scope| {
            scope.spawn(|| refill(&mut next));
            ready.iter().try_for_each(&mut visit)
        })?;
        mem::swap(&mut ready, &mut next);
    }
    ready.iter().try_for_each(visit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_comes_in_its_order_up_to_the_first_failure() {
        for count in [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 9 * CHUNK] {
            for fails_at in [0, CHUNK, 2 * CHUNK + 1, usize::MAX] {
                let mut seen = Vec::new();
                let outcome = try_for_each_ahead(0..count, |&item| {
                    (item != fails_at).then(|| seen.push(item)).ok_or(item)
                });
                assert_eq!(seen, Vec::from_iter(0..count.min(fails_at)));
                assert_eq!(outcome.err(), (fails_at < count).then_some(fails_at));
            }
        }
    }
}
