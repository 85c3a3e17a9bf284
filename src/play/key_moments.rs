//! What a review opens on.

use super::Review;
use crate::coach::{Grade, Habit};
use crate::named::Named;

const KEY_MOMENTS: usize = 3;
/// A chance that takes more pieces than this is no lesson to begin with.
const NEAR_CHANCE: usize = 4;

impl Review {
    /// In a race, the longest is what a review begins with.
    pub fn leading_stall(&self) -> Option<usize> {
        self.stalls.first().copied().filter(|_| self.is_race())
    }

    /// The few places to begin with.
    pub fn key_moments(&self) -> Vec<usize> {
        let stall = self.leading_stall();
        let others = self.judged_moments().into_iter().filter(|&place| Some(place) != stall);
        stall.into_iter().chain(others).take(KEY_MOMENTS).collect()
    }

    /// The worst mistakes, of different kinds if there are such, and then something that went well.
    fn judged_moments(&self) -> Vec<usize> {
        let mistake = |place: usize| self.pieces[place].mistake();
        let habit = |place| mistake(place).map(|mistake| mistake.flaw.habit());
        let mut unlike: Vec<usize> = Vec::new();
        for &place in &self.mistakes {
            let is_slip = mistake(place).is_some_and(|mistake| mistake.grade() == Grade::Slip);
            if !is_slip && unlike.iter().all(|&other| habit(other) != habit(place)) {
                unlike.push(place);
            }
        }
        // What lost a game is worth seeing, however little the stack had left to lose.
        let at_top =
            self.mistakes.iter().copied().filter(|&place| habit(place) == Some(Habit::Top));
        if let Some(last) = at_top.max().filter(|_| self.is_lost()) {
            let worst = self.mistakes[0];
            unlike.retain(|&place| place != worst && habit(place) != Some(Habit::Top));
            unlike.splice(0..0, [worst].into_iter().chain((last != worst).then_some(last)));
        }
        let alike = self.mistakes.iter().filter(|place| !unlike.contains(place));
        let room = KEY_MOMENTS - self.best_moments.len().min(1);
        let mistakes = unlike.iter().chain(alike).take(room);
        let (best, other_best) = self.best_moments.split_at(self.best_moments.len().min(1));
        let is_near = |&place: &usize| {
            self.pieces[place]
                .finding
                .as_ref()
                .is_some_and(|it| it.better.line.len() <= NEAR_CHANCE)
        };
        let chances: Vec<_> = self.chances.iter().copied().filter(is_near).collect();
        let (chance, other_chances) = chances.split_at(chances.len().min(1));
        let others = [best, chance, other_best, other_chances].into_iter().flatten();
        mistakes.chain(others).copied().take(KEY_MOMENTS).collect()
    }

    /// The one whose mistakes cost most together, and their number.
    pub fn costliest_habit(&self) -> Option<(Habit, usize)> {
        let mistakes = || self.mistakes.iter().filter_map(|&place| self.pieces[place].mistake());
        let of = |habit| mistakes().filter(move |mistake| mistake.flaw.habit() == habit);
        let cost = |habit| of(habit).map(|mistake| mistake.cost).sum::<f32>();
        let habits = Habit::ALL.iter().copied().filter(|&habit| of(habit).next().is_some());
        let habit = habits.max_by(|&one, &other| cost(one).total_cmp(&cost(other)))?;
        Some((habit, of(habit).count()))
    }
}
