//! A position with its board and seed: all that a drawing holds.

use std::fmt;

use super::{PlayedBy, Refusal};
use crate::engine::{Area, Game, Goal, Kind, Pattern, Position, Setup, StartPosition, Turning};
use crate::named::Named;

const TALLEST_PIECE: i32 = 4;

/// It is displayed as the text that reads back as it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub area: Area,
    pub position: Position,
    /// Without one, each game has its own.
    pub seed: Option<u64>,
    pub rules: PlayedBy,
}

impl Default for Drawing {
    fn default() -> Self {
        Self {
            area: Area::STANDARD,
            position: Position::default(),
            seed: None,
            rules: PlayedBy::default(),
        }
    }
}

impl Drawing {
    /// The rows that can be seen in play, with those in which a piece enters.
    pub fn visible_rows(&self) -> i32 {
        self.area.rows() + Turning::Modern.headroom()
    }

    /// Whether it can be played, whatever the seed.
    pub fn check(&self) -> Result<(), Refusal> {
        let setup = self.setup(0)?;
        if self.position.stack.height() + TALLEST_PIECE <= self.area.rows() {
            return Ok(());
        }
        let stack = self.position.stack.without_full_rows();
        if stack.height() > self.visible_rows() {
            return Err(Refusal::TooHigh { height: stack.height(), rows: self.area.rows() });
        }
        let can_enter =
            |&kind: &Kind| Game::with_piece_over(setup, stack.clone(), kind).piece().is_some();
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
        let (setup, position) =
            (self.setup(self.seed.unwrap_or(spare_seed))?, self.fitted().position);
        Ok(StartPosition { setup, position, puzzle: None, keeps_seed: self.seed.is_some() })
    }

    fn setup(&self, seed: u64) -> Result<Setup, Refusal> {
        self.rules.setup(self.area, self.position.goal.as_ref(), seed).ok_or(Refusal::OtherArea)
    }

    /// Its text can hold neither a drill's outlines nor a list of right answers. A pattern stands for
    /// its queue, unless a head start has used some of that.
    pub fn without_answers(&self) -> Self {
        let mut drawing = self.clone();
        let position = &mut drawing.position;
        position.goal.take_if(|goal| goal_in_words(goal).is_none());
        position.guide.clear();
        if std::mem::take(&mut position.head_start) > 0 {
            position.pattern = None;
        } else if position.pattern.is_some() {
            position.queue.clear();
        }
        drawing
    }

    /// For a drill. A pattern may leave pieces over for a goal, and its own bags do not.
    pub fn on_terms_of(mut self, other: &Self) -> Self {
        let Position { pattern, goal, .. } = other.position.clone();
        self.position.goal = goal.filter(|_| pattern.is_some()).or(Some(Goal::Outlines));
        self.position.pattern = pattern;
        Self { rules: other.rules.clone(), ..self }
    }

    /// Its pattern, or else its letters.
    pub fn queue_as_typed(&self) -> String {
        let Position { pattern, queue, .. } = &self.position;
        pattern.as_ref().map_or_else(|| Kind::letters(queue), Pattern::to_string)
    }

    /// The lines that say how it is to be played. A fumen has no place for them.
    pub(super) fn terms(&self) -> Vec<String> {
        let goal = self.position.goal.as_ref().and_then(goal_in_words);
        let Position { streak, back_to_back, incoming, .. } = &self.position;
        let attacks: Vec<_> = incoming.iter().map(u32::to_string).collect();
        let lines = [
            self.position.pattern.as_ref().map(|pattern| format!("queue: {pattern}")),
            goal.map(|goal| format!("goal: {goal}")),
            (self.area.rows() != Area::STANDARD.rows())
                .then(|| format!("area: {}x{}", self.area.columns(), self.area.rows())),
            (self.rules != PlayedBy::default()).then(|| format!("rules: {}", self.rules)),
            (*streak > 0).then(|| format!("streak: {streak}")),
            back_to_back.then(|| "back-to-back: yes".into()),
            (!attacks.is_empty()).then(|| format!("incoming: {}", attacks.join(" "))),
            self.seed.map(|seed| format!("seed: {seed}")),
        ];
        lines.into_iter().flatten().collect()
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { area, position, .. } = self;
        if !position.queue.is_empty() && position.pattern.is_none() {
            writeln!(f, "queue: {}", Kind::letters(&position.queue))?;
        }
        if let Some(kind) = position.hold {
            writeln!(f, "hold: {}", kind.name())?;
        }
        self.terms().iter().try_for_each(|line| writeln!(f, "{line}"))?;
        if position.stack.height() == 0 {
            writeln!(f, "{}", ".".repeat(area.columns() as usize))?;
        }
        position.stack.picture().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// `None` for the goals that only a puzzle can have.
fn goal_in_words(goal: &Goal) -> Option<String> {
    Some(match goal {
        Goal::Lines(1) => "1 line".to_owned(),
        Goal::Lines(lines) => format!("{lines} lines"),
        Goal::SpinLines(1) => "1 spin line".to_owned(),
        Goal::SpinLines(lines) => format!("{lines} spin lines"),
        Goal::Combo(count) => format!("combo {count}"),
        Goal::Garbage => "garbage".to_owned(),
        Goal::PerfectClear => "perfect clear".to_owned(),
        Goal::Place(_)
        | Goal::Outlines
        | Goal::Pieces(_)
        | Goal::LastStage
        | Goal::TopLevel
        | Goal::Outlast => {
            return None;
        }
    })
}
