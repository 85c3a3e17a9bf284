//! Lets a second thread parse a long record while the first one plays it.

use std::sync::mpsc;
use std::thread::Scope;

/// Most records have fewer lines, and get no thread.
const CHUNK: usize = 1024;

/// The same items, which are made a few chunks before they are asked for.
pub fn read_ahead<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    mut items: impl Iterator<Item = T> + Send + 'scope,
) -> impl Iterator<Item = T> {
    let mut next_chunk = move || Vec::from_iter(items.by_ref().take(CHUNK));
    let first = next_chunk();
    let (sender, later) = mpsc::sync_channel(2);
    if first.len() == CHUNK {
        // A failure to start must not be ignored: a part would be taken for the whole.
        scope.spawn(move || {
            let mut chunks =
                std::iter::repeat_with(next_chunk).take_while(|chunk| !chunk.is_empty());
            // It fails once the rest is not wanted.
            _ = chunks.try_for_each(|chunk| sender.send(chunk));
        });
    }
    first.into_iter().chain(later.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn every_item_comes_in_its_order() {
        for count in [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 9 * CHUNK] {
            assert!(thread::scope(|scope| read_ahead(scope, 0..count).eq(0..count)), "{count}");
        }
    }

    #[test]
    fn the_thread_ends_when_the_rest_is_not_wanted() {
        assert_eq!(thread::scope(|scope| read_ahead(scope, 0..).nth(3 * CHUNK)), Some(3 * CHUNK));
    }
}
