//! What an idle board says, and what a win leads to.

use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::*;
use crate::engine::{Ending, Level, Mode, Setup};
use crate::play::{SelfPlay, daily_seed};
use crate::store::record::{self, Header, Origin, SeedSource};

const FIRST_STEPS: &str = "New to this? First steps";

#[test]
fn an_idle_board_has_the_goal_and_the_best_and_offers_first_steps_only_at_first() {
    let mut rig = Rig::with_options(r#"{"mode": "marathon"}"#).relaunch();
    rig.expect("Clear 150 rows, ever faster");
    rig.expect(FIRST_STEPS);
    rig.click("Play");
    rig.top_out();
    let best = format!("Best {}", rig.game().score());
    let rig = rig.relaunch();
    rig.expect(&best);
    assert!(!rig.shows(FIRST_STEPS));
}

#[test]
fn outlasting_the_weakest_computer_wins_in_plain_words_and_leads_to_the_next() {
    let mut rig = Rig::started(r#"{"mode": "versus", "versus_handicap": {"computer": 8}}"#);
    rig.wait(3000);
    // No piece is turned or dropped. Each is only steered away from the last.
    for (key, steps) in [(Key::ArrowLeft, 4), (Key::ArrowRight, 4), (Key::ArrowLeft, 0)].repeat(20)
    {
        let placed = rig.game().tally().pieces;
        rig.taps(vec![key; steps]);
        while rig.status() == Status::Playing && rig.game().tally().pieces == placed {
            rig.wait(1000);
        }
    }
    assert_eq!(rig.game().ending(), Some(Ending::Won));
    for jargon in ["Attack", "Pieces/s", "inesse", "B2B", "T-spin"] {
        assert!(!rig.mentions(jargon), "{jargon}");
    }
    rig.click("Next opponent");
    assert_eq!((rig.status(), rig.saved().level.number()), (Status::Playing, 2));
    rig.top_out();
    assert!(!rig.shows("Next opponent"));
}

#[test]
fn dailys_card_counts_the_days_in_a_row() {
    for (days_ago, streak) in [(&[0, 1, 3][..], 2), (&[1, 2], 2), (&[2], 0)] {
        let rig = Rig::new();
        std::fs::create_dir(rig.folder().join("games")).unwrap();
        for ago in days_ago {
            let date = record::now() - jiff::SignedDuration::from_hours(24 * ago);
            let setup = Setup::new(Mode::Daily, daily_seed(date));
            let mut header = Header::new(setup, SeedSource::Daily, Origin::Player, "");
            header.date = date;
            let mut game = SelfPlay::new(header);
            game.play(100, || {});
            let path = rig.folder().join(format!("games/{ago}.jsonl"));
            std::fs::write(path, game.into_record()).unwrap();
        }
        let mut rig = rig.relaunch();
        rig.select_card("Daily");
        let card = rig.harness.get_by_role_and_label(Role::ListBoxOption, "Daily");
        let words = card.accesskit_node().description().unwrap();
        let told = words.lines().find_map(|line| line.split_once("-day streak"));
        assert_eq!(told.map_or(0, |(days, _)| days.parse().unwrap()), streak);
    }
}

#[test]
fn a_round_with_a_handicap_is_not_among_the_wins_and_losses() {
    for (rows, lost) in [(0, 1), (3, 0)] {
        let options = format!(r#"{{"mode": "versus", "versus_handicap": {{"player": {rows}}}}}"#);
        let mut rig = Rig::with_options(&options).relaunch();
        rig.tap(Key::F2);
        rig.top_out();
        let wins = rig.app().catalog().unwrap().versus_record(Level::FIRST);
        assert_eq!((wins.lost, rig.shows("Not counted: played with a handicap")), (lost, rows > 0));
    }
}
