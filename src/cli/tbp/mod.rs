//! `skyblue tbp`: the coach as a bot of the protocol TBP.
//!
//! One thread thinks. Another only waits for lines, and tells the first to hurry up when one comes.

mod messages;
mod search;
mod table;

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::thread;

use super::console::{Console, Failure};
use crate::text::{excerpt, plain, tr};
use messages::{Reply, Request};
use search::Search;
use table::{Refusal, Table};

/// A whole board takes about two thousand.
const LONGEST_LINE: u64 = 1 << 20;
/// Lines that have been read and not yet answered.
const MOST_WAITING_LINES: usize = 16;
const LONGEST_CAUSE: usize = 200;

pub fn run(console: &Console) -> Result<(), Failure> {
    console.print(Reply::info())?;
    let has_news = Arc::new(AtomicBool::new(false));
    let (sender, requests) = mpsc::sync_channel(MOST_WAITING_LINES);
    let flag = Arc::clone(&has_news);
    thread::spawn(move || {
        for request in read_requests() {
            _ = sender.send(request);
            flag.store(true, SeqCst);
        }
        drop(sender);
        flag.store(true, SeqCst);
    });

    let mut bot = Bot::default();
    for number in 1_u64.. {
        let request = loop {
            has_news.store(false, SeqCst);
            match requests.try_recv() {
                Err(mpsc::TryRecvError::Empty) if bot.think(&has_news) => {}
                Err(_) => break requests.recv().unwrap_or(Ok(Request::Quit)),
                Ok(request) => break request,
            }
        };
        if matches!(request, Ok(Request::Quit)) {
            break;
        }
        match request.and_then(|request| bot.take(request)) {
            Ok(Some(reply)) => console.print(reply)?,
            Ok(None) => {}
            Err(refusal) => warn(console, number, &refusal),
        }
    }
    Ok(())
}

#[derive(Default)]
struct Bot {
    /// From `start` to `stop`.
    table: Option<Table>,
    search: Search,
}

impl Bot {
    /// Returns whether there was anything to think about.
    fn think(&mut self, has_news: &AtomicBool) -> bool {
        self.table.as_ref().is_some_and(|table| self.search.think(&table.position(), has_news))
    }

    fn take(&mut self, request: Request) -> Result<Option<Reply>, Refusal> {
        match request {
            Request::Rules => return Ok(Some(Reply::Ready)),
            Request::Suggest => {
                let position = self.table.as_ref().map(Table::position);
                let choices = position.map(|position| self.search.conclude(&position));
                return Ok(Some(Reply::suggestion(&choices.unwrap_or_default())));
            }
            Request::Start(start) => {
                // No move must be suggested for the board before a start that is refused.
                self.table = None;
                self.table = Some(Table::new(start)?);
            }
            Request::Play { played } => self.table.as_mut().ok_or(Refusal::NoGame)?.play(played)?,
            Request::NewPiece { piece } => {
                self.table.as_mut().ok_or(Refusal::NoGame)?.deal(piece)?;
                self.search.look_again();
                return Ok(None);
            }
            Request::Stop => self.table = None,
            Request::Quit | Request::Unknown => return Ok(None),
        }
        self.search.start_afresh();
        Ok(None)
    }
}

/// One for each line, until the input ends.
fn read_requests() -> impl Iterator<Item = Result<Request, Refusal>> {
    let mut input = io::stdin().lock();
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err(Refusal::TooLong));
        }
        (length > 0).then(|| parse(&line))
    })
}

fn parse(line: &[u8]) -> Result<Request, Refusal> {
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    if text.trim().is_empty() {
        return Ok(Request::Unknown);
    }
    serde_json::from_str(&text).map_err(|error| Refusal::Garbled(error.to_string()))
}

fn warn(console: &Console, line: u64, refusal: &Refusal) {
    let text = &console.text;
    let cause = match refusal {
        Refusal::Garbled(cause) => plain(&excerpt(cause, LONGEST_CAUSE)),
        Refusal::TooLong => tr!(text, "tbp-too-long"),
        Refusal::BadBoard => tr!(text, "tbp-bad-board"),
        Refusal::LongQueue => tr!(text, "tbp-long-queue", most = table::LONGEST_QUEUE),
        Refusal::NoGame => tr!(text, "tbp-no-game"),
        Refusal::BadMove => tr!(text, "tbp-bad-move"),
    };
    console.warn_of(tr!(text, "tbp-ignored", line = line, cause = cause));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_goes_on_through_a_new_piece() {
        let start = serde_json::json!({
            "type": "start", "hold": null, "queue": ["T"], "combo": 0, "back_to_back": false,
            "board": vec![[(); 10]; 40],
        });
        let searches = |new_piece_after: usize| {
            let mut bot = Bot::default();
            let say = |bot: &mut Bot, line: &str| {
                assert!(parse(line.as_bytes()).and_then(|it| bot.take(it)).is_ok())
            };
            say(&mut bot, &start.to_string());
            let mut searches = 0;
            while bot.think(&AtomicBool::new(false)) {
                searches += 1;
                if searches == new_piece_after {
                    say(&mut bot, r#"{"type": "new_piece", "piece": "O"}"#);
                }
            }
            searches
        };
        let usual = searches(0);
        assert_eq!((searches(5), searches(usual)), (usual, usual + 1));
    }
}
