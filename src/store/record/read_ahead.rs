//! Lets a second thread parse a long record while the first one plays it.

use std::sync::mpsc;
use std::thread::{Builder, Scope};
use std::{io, iter};

/// Most records have fewer lines, and need no thread.
const CHUNK: usize = 1024;
const CHUNKS_AHEAD: usize = 4;

/// Gives the same items in the same order. The thread ends once they are dropped.
pub fn read_ahead<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    mut items: impl Iterator<Item = T> + Send + 'scope,
) -> io::Result<impl Iterator<Item = T>> {
    let mut next_chunk = move || Vec::from_iter(items.by_ref().take(CHUNK));
    let first = next_chunk();
    let (sender, later) = mpsc::sync_channel(CHUNKS_AHEAD);
    if first.len() == CHUNK {
        let mut chunks = iter::repeat_with(next_chunk).take_while(|chunk| !chunk.is_empty());
        Builder::new()
            .spawn_scoped(scope, move || chunks.try_for_each(|chunk| sender.send(chunk)))?;
    }
    Ok(iter::once(first).chain(later).flatten())
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn every_item_comes_in_its_order() {
        for count in [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 9 * CHUNK] {
            let read = thread::scope(|scope| Vec::from_iter(read_ahead(scope, 0..count).unwrap()));
            assert_eq!(read, Vec::from_iter(0..count));
        }
    }

    #[test]
    fn the_thread_stops_with_its_reader() {
        let found = thread::scope(|scope| read_ahead(scope, 0..).unwrap().nth(2 * CHUNK));
        assert_eq!(found, Some(2 * CHUNK));
    }
}
