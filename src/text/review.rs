//! Puts a review into words, for the dialog and the command line.

use super::{Text, tr};
use crate::coach::Mistake;
use crate::engine::{Lock, Spin};

impl Text {
    /// Rounded down, so that only a faultless game has 100%.
    pub fn accuracy(&self, accuracy: f32) -> String {
        tr!(self, "accuracy", percent = (accuracy * 100.0).floor())
    }

    /// Places count from 0.
    pub fn about_piece(&self, place: usize, words: String) -> String {
        tr!(self, "about-piece", number = place + 1, words = words)
    }

    pub fn cost(&self, cost: f32) -> String {
        tr!(self, "mistake-cost", cost = format!("{cost:.1}"))
    }

    /// On one line.
    pub fn whole_mistake(&self, mistake: Mistake) -> String {
        let join = |first, second| tr!(self, "two-sentences", first = first, second = second);
        self.mistake(mistake).into_iter().reduce(join).unwrap_or_default()
    }

    /// The finest thing about a clear.
    pub fn feat(&self, lock: &Lock) -> String {
        if lock.bonus.perfect { tr!(self, "perfect-clear") } else { self.kind_of_clear(lock) }
    }

    /// A clear, with all its bonuses.
    pub fn whole_feat(&self, lock: &Lock) -> String {
        let parts = [
            Some(self.kind_of_clear(lock)),
            lock.bonus.back_to_back.then(|| tr!(self, "back-to-back")),
            (lock.bonus.combo > 0).then(|| tr!(self, "combo", count = lock.bonus.combo)),
            lock.bonus.perfect.then(|| tr!(self, "perfect-clear")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(&tr!(self, "comma"))
    }

    fn kind_of_clear(&self, lock: &Lock) -> String {
        let rows = lock.rows.len();
        match lock.spin {
            Some(Spin::Full) => tr!(self, "callout-spin", rows = rows),
            Some(Spin::Mini) => tr!(self, "callout-mini_spin", rows = rows),
            None => tr!(self, "rows-cleared", rows = rows),
        }
    }
}
