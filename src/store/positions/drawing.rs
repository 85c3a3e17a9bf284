//! A position with its board and seed: all that a drawing holds.

use std::fmt;

use super::Refusal;
use crate::engine::{Area, Goal, Kind, Position, StartPosition, Turning};
use crate::named::Named;

/// It is displayed as the text that reads back as it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub area: Area,
    pub position: Position,
    /// Without one, each game has its own.
    pub seed: Option<u64>,
}

impl Default for Drawing {
    fn default() -> Self {
        Self { area: Area::STANDARD, position: Position::default(), seed: None }
    }
}

impl Drawing {
    /// The rows that can be seen in play, with those in which a piece enters.
    pub fn visible_rows(&self) -> i32 {
        self.area.rows() + Turning::Modern.headroom()
    }

    /// Whether it can be played, whatever the seed.
    pub fn check(&self) -> Result<(), Refusal> {
        // Pieces enter above the board.
        if self.position.stack.height() <= self.area.rows() {
            return Ok(());
        }
        let stack = self.position.stack.without_full_rows();
        if stack.height() > self.visible_rows() {
            return Err(Refusal::TooHigh { height: stack.height(), rows: self.area.rows() });
        }
        let can_enter = |&kind: &Kind| {
            let position =
                Position { stack: stack.clone(), queue: vec![kind], ..Position::default() };
            StartPosition::new(self.area, 0, position).game().piece().is_some()
        };
        let first_pieces = self.position.queue.get(..1).unwrap_or(Kind::ALL);
        if first_pieces.iter().all(can_enter) { Ok(()) } else { Err(Refusal::NoRoom) }
    }

    /// Without its full rows, if with them it would not fit on the board.
    pub fn fitted(&self) -> Self {
        let mut fitted = self.clone();
        if self.position.stack.height() > self.visible_rows() {
            fitted.position.stack = self.position.stack.without_full_rows();
        }
        fitted
    }

    /// `spare_seed` is used if it has none.
    pub fn start_position(&self, spare_seed: u64) -> Result<StartPosition, Refusal> {
        self.check()?;
        let start =
            StartPosition::new(self.area, self.seed.unwrap_or(spare_seed), self.fitted().position);
        Ok(StartPosition { keeps_seed: self.seed.is_some(), ..start })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { area, position, seed } = self;
        if !position.queue.is_empty() {
            writeln!(f, "queue: {}", Kind::letters(&position.queue))?;
        }
        if let Some(kind) = position.hold {
            writeln!(f, "hold: {}", kind.name())?;
        }
        if let Some(goal) = position.goal.as_ref().and_then(goal_in_words) {
            writeln!(f, "goal: {goal}")?;
        }
        if position.streak > 0 {
            writeln!(f, "streak: {}", position.streak)?;
        }
        if position.back_to_back {
            writeln!(f, "back-to-back: yes")?;
        }
        if !position.incoming.is_empty() {
            let attacks: Vec<_> = position.incoming.iter().map(u32::to_string).collect();
            writeln!(f, "incoming: {}", attacks.join(" "))?;
        }
        if let Some(seed) = seed {
            writeln!(f, "seed: {seed}")?;
        }
        if area.rows() != Area::STANDARD.rows() {
            writeln!(f, "area: {}x{}", area.columns(), area.rows())?;
        }
        if position.stack.height() == 0 {
            writeln!(f, "{}", ".".repeat(area.columns() as usize))?;
        }
        position.stack.picture().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// `None` for the goal that only a puzzle can have.
fn goal_in_words(goal: &Goal) -> Option<String> {
    Some(match goal {
        Goal::Lines(1) => "1 line".to_owned(),
        Goal::Lines(lines) => format!("{lines} lines"),
        Goal::SpinLines(1) => "1 spin line".to_owned(),
        Goal::SpinLines(lines) => format!("{lines} spin lines"),
        Goal::Combo(count) => format!("combo {count}"),
        Goal::Garbage => "garbage".to_owned(),
        Goal::PerfectClear => "perfect clear".to_owned(),
        Goal::Place(_) | Goal::Pieces(_) | Goal::LastStage | Goal::TopLevel | Goal::Outlast => {
            return None;
        }
    })
}
