//! A piece that is worth a look, as the key moments, the list and the chart name and mark it.

use super::view::View;
use crate::text::tr;
use crate::ui::widgets::Verdict;

pub struct Entry {
    pub place: usize,
    pub sign: Verdict,
    /// Such as "Blunder".
    pub kind: String,
    /// Such as "Capping the well".
    pub title: String,
}

impl Entry {
    pub fn at(view: View, place: usize) -> Option<Self> {
        let (text, piece) = (view.text(), &view.review.pieces[place]);
        let is_stall = view.review.stalls.contains(&place);
        let (sign, kind, title) = if is_stall
            && (piece.finding.is_none() || view.review.leading_stall() == Some(place))
        {
            (
                Verdict::Stall,
                tr!(text, "stall"),
                tr!(text, "stall-of", time = text.seconds(view.review.times[place])),
            )
        } else if let Some(finding) = &piece.finding {
            let sign = match finding.flaw.is_chance() {
                true => Verdict::Chance,
                false => Verdict::Mistake(finding.grade()),
            };
            (sign, text.grade(finding), text.name(finding.flaw.habit()))
        } else if view.review.best_moments.contains(&place) {
            (Verdict::Fine, tr!(text, "fine"), text.feat(&piece.turn.lock))
        } else {
            let extra = piece.fault.filter(|_| view.shows_finesse())?.extra_presses();
            (Verdict::Fault, String::new(), tr!(text, "finesse-extra", count = extra))
        };
        Some(Self { place, sign, kind, title })
    }
}
