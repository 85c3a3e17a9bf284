//! The ways on from a pause, a dead end or a result.

use super::App;
use crate::app::Command;
use crate::engine::{Ending, Game, Mode};
use crate::play::{Shown, Status};
use crate::text::{Message, msg};

impl App {
    /// The buttons of what is on screen. The first is what Enter does.
    pub fn offers(&self) -> Vec<(Message, Command)> {
        let is_solvable = self.kind().is_solvable();
        let is_stuck = self.session.game().is_some_and(Game::is_stuck);
        let undo = (msg!("undo"), Command::Undo);
        let mut offers = match self.session.status() {
            Status::Watching => Vec::new(),
            _ if self.session.room().is_some() => self.offers_in_room(),
            Status::Idle => vec![(msg!("play"), Command::Start)],
            Status::Paused => {
                vec![(msg!("continue"), Command::Pause), (msg!("new-game"), Command::Start)]
            }
            Status::Playing if is_stuck && is_solvable => self.ways_back(),
            Status::Playing if is_stuck => vec![undo, (msg!("restart"), Command::Restart)],
            Status::Playing => Vec::new(),
            Status::Over if is_solvable => self.offers_after_puzzle(),
            Status::Over => self.offers_after_game(),
        };
        offers.retain(|&(_, command)| self.row(command).enabled);
        offers
    }

    /// From a position that can no longer be solved.
    pub fn ways_back(&self) -> Vec<(Message, Command)> {
        vec![(msg!("retry"), Command::Restart), (msg!("undo"), Command::Undo)]
    }

    /// What `Command::NextPuzzle` is called.
    pub fn next_puzzle_label(&self) -> Message {
        let is_drill = self.puzzle().is_some_and(|place| place.puzzle.is_drill());
        if is_drill { msg!("next-bag") } else { msg!("next-puzzle") }
    }

    fn offers_in_room(&self) -> Vec<(Message, Command)> {
        let (ready, room) = ((msg!("ready"), Command::Start), (msg!("show-room"), Command::Room));
        let go_on = (msg!("go-on"), Command::GoOn);
        let resume = (self.row(Command::Pause).label, Command::Pause);
        match self.session.status() {
            Status::Over => vec![
                ready,
                room,
                (msg!("watch-replay"), Command::WatchLastGame),
                (msg!("review"), Command::Review),
            ],
            Status::Paused if resume.0 == msg!("continue") => vec![resume, room],
            Status::Paused => vec![room, go_on],
            Status::Playing if self.row(Command::End).enabled => vec![go_on],
            Status::Playing => vec![room, go_on],
            Status::Idle | Status::Watching => vec![ready, room],
        }
    }

    fn offers_after_puzzle(&self) -> Vec<(Message, Command)> {
        let retry = (msg!("retry"), Command::Restart);
        let next = (self.next_puzzle_label(), Command::NextPuzzle);
        let all = (msg!("all-puzzles"), Command::Puzzles);
        let is_solved = self.session.game().and_then(Game::ending) == Some(Ending::Won);
        if is_solved { vec![next, retry, all] } else { vec![retry, next, all] }
    }

    fn offers_after_game(&self) -> Vec<(Message, Command)> {
        let is_match = self.setup().rules().is_match();
        let has_next_round = is_match
            && self.setup().mode != Mode::Network
            && !self.session.shown().is_some_and(Shown::is_match_decided);
        let again = if has_next_round { msg!("next-round") } else { msg!("play-again") };
        let mut offers = vec![(again, Command::Start)];
        offers.push((self.row(Command::NextLevel).label, Command::NextLevel));
        if self.session.records().whole_path().is_some() {
            offers.push((msg!("watch-replay"), Command::WatchLastGame));
            offers.push((msg!("review"), Command::Review));
        }
        offers
    }
}
