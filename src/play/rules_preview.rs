//! A small game that plays itself, to show what a draft of rules is like. Nothing of it is kept.

use std::time::Duration;

use super::runner::Runner;
use super::seed::random_seed;
use crate::coach::modern::Effort;
use crate::coach::{Skill, Style};
use crate::engine::{Game, Rules, Setup};
use crate::store::record::{Header, Origin, Recorder, SeedSource};

/// It stops after so long, so that a dialog that is left open lets the program sleep.
const PLAYS_FOR: Duration = Duration::from_secs(60);
/// While a slider is dragged, no game is set up.
const SETTLING_TIME: Duration = Duration::from_millis(150);
const ENDING_SHOWS_FOR: Duration = Duration::from_millis(1500);
const FRAME: Duration = Duration::from_millis(33);

/// Quick enough to think between two frames, and slow enough to let gravity be seen.
const SKILL: Skill = Skill {
    style: Style::Tidy,
    effort: Effort { depth: 1, ..Skill::COACH.effort },
    piece_time: Duration::from_millis(900),
    ..Skill::COACH
};

pub struct RulesPreview {
    rules: Rules,
    changed_at: Duration,
    runner: Runner,
    started_at: Duration,
    now: Duration,
}

impl RulesPreview {
    pub fn new(rules: &Rules, now: Duration) -> Self {
        Self { rules: rules.clone(), changed_at: now, runner: runner(rules), started_at: now, now }
    }

    pub fn game(&self) -> &Game {
        self.runner.state().first()
    }

    pub fn deadline(&self) -> Option<Duration> {
        let due = match self.restart_at() {
            Some(restart) => restart,
            None => self.started_at + self.runner.deadline().unwrap_or_default(),
        };
        (due < self.changed_at + PLAYS_FOR).then_some(due.max(self.now + FRAME))
    }

    pub fn advance_to(&mut self, now: Duration, rules: &Rules) {
        self.now = now;
        if *rules != self.rules {
            (self.rules, self.changed_at) = (rules.clone(), now);
        }
        if self.restart_at().is_some_and(|due| due <= now) {
            (self.runner, self.started_at) = (runner(rules), now);
        }
        if now < self.changed_at + PLAYS_FOR {
            self.runner.advance_to(now - self.started_at);
            self.runner.think();
        }
        // Nobody reads these, and they would pile up.
        self.runner.take_events();
        self.runner.recorder.take_lines();
    }

    fn restart_at(&self) -> Option<Duration> {
        if self.changed_at > self.started_at {
            return Some(self.changed_at + SETTLING_TIME);
        }
        let is_over = self.runner.deadline().is_none() && !self.runner.is_waiting();
        is_over.then(|| self.started_at + self.game().clock() + ENDING_SHOWS_FOR)
    }
}

fn runner(rules: &Rules) -> Runner {
    let setup = Setup::of_rules(rules, random_seed());
    let header = Header::new(setup, SeedSource::Random, Origin::Coach, "");
    Runner::for_skill(Recorder::new(header), SKILL)
}
