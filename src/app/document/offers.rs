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
            Status::Idle if self.offered_drill.is_some() => {
                vec![(msg!("play"), Command::Start), (msg!("drill"), Command::Drill)]
            }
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
        vec![(self.retry_label(), Command::Restart), (msg!("undo"), Command::Undo)]
    }

    /// What `Command::Restart` is called in a puzzle.
    pub fn retry_label(&self) -> Message {
        if self.is_dealt_afresh() { msg!("next-bag") } else { msg!("retry") }
    }

    pub fn is_dealt_afresh(&self) -> bool {
        let position = self.session.shown().and_then(|shown| shown.header.position.as_ref());
        position.is_some_and(|position| position.is_dealt_afresh())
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
        let retry = (self.retry_label(), Command::Restart);
        let mirror = (msg!("mirror-drill"), Command::Mirror);
        let next = (msg!("next-puzzle"), Command::NextPuzzle);
        let all = (msg!("all-puzzles"), Command::Puzzles);
        let is_solved = self.session.game().and_then(Game::ending) == Some(Ending::Won);
        if is_solved && !self.is_dealt_afresh() {
            vec![next, retry, all]
        } else {
            vec![retry, mirror, next, all]
        }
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
