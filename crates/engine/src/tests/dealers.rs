//! The dealers, against the chances that follow from their rules.

use super::*;

const DEALT: usize = 100_000;

fn dealt(dealer: Randomizer, pieces: Bag, seed: u64, count: usize) -> Vec<Kind> {
    let mut dealer = Dealer::new(&Rules { dealer, pieces, ..Mode::Custom.rules() }, seed);
    (0..count).map(|_| dealer.deal()).collect()
}

/// Of the pieces, those that are among so many before them.
fn share_of_repeats(pieces: &[Kind], within: usize) -> f64 {
    let repeats = pieces.windows(within + 1).filter(|run| run[..within].contains(&run[within]));
    repeats.count() as f64 / pieces.len() as f64
}

#[test]
fn console_repeats_a_piece_only_by_a_second_draw() {
    // The blank or the repeat, two of eight, and then one of seven.
    let share = share_of_repeats(&dealt(Randomizer::Console, Bag::WHOLE, 1, DEALT), 1);
    assert!((share - 2.0 / 56.0).abs() < 0.002, "{share}");
}

#[test]
fn arcade_repeats_one_of_the_last_four_only_if_four_draws_all_do() {
    let pieces = dealt(Randomizer::Arcade, Bag::WHOLE, 1, DEALT);
    let chance = |last: &[Kind]| (Bag::of(last.iter().copied()).count() as f64 / 7.0).powi(4);
    let expected = pieces.windows(4).map(chance).sum::<f64>() / DEALT as f64;
    let share = share_of_repeats(&pieces, 4);
    assert!((share - expected).abs() < 0.003, "{share} against {expected}");
}

#[test]
fn arcade_opens_with_a_piece_that_lies_flat_and_shuns_z_at_first() {
    let openings: Vec<_> =
        (0..2000).map(|seed| dealt(Randomizer::Arcade, Bag::WHOLE, seed, 2)).collect();
    let first = Bag::of(openings.iter().map(|pieces| pieces[0]));
    assert_eq!(first, Bag::of([Kind::I, Kind::J, Kind::L, Kind::T]));
    let second = |kind| openings.iter().filter(|pieces| pieces[1] == kind).count();
    assert!(second(Kind::Z) < 20 && second(Kind::S) > 300);
}

#[test]
fn a_double_bag_has_two_of_each() {
    let pieces = dealt(Randomizer::DoubleBag, Bag::WHOLE, 1, 1400);
    for bag in pieces.chunks(14) {
        assert!(Kind::ALL.iter().all(|kind| bag.iter().filter(|&it| it == kind).count() == 2));
    }
    assert!(pieces.chunks(7).any(|half| Bag::of(half.iter().copied()) != Bag::WHOLE));
}

#[test]
fn every_dealer_deals_the_chosen_kinds_equally_often_and_no_others() {
    for &dealer in Randomizer::ALL {
        for kinds in [Kind::ALL, &[Kind::S], &[Kind::O, Kind::I, Kind::Z]] {
            let pieces = dealt(dealer, Bag::of(kinds.iter().copied()), 2, DEALT / 4);
            for kind in Kind::ALL {
                let share =
                    pieces.iter().filter(|&it| it == kind).count() as f64 / pieces.len() as f64;
                let expected = f64::from(kinds.contains(kind)) / kinds.len() as f64;
                assert!((share - expected).abs() < 0.01, "{dealer:?} {kind:?} {share}");
            }
        }
    }
}

/// Records must play the same in every release.
#[test]
fn a_seed_deals_what_it_always_has() {
    let deals = [Randomizer::DoubleBag, Randomizer::Console, Randomizer::Arcade];
    let letters = deals.map(|dealer| Kind::letters(&dealt(dealer, Bag::WHOLE, 7, 16)));
    assert_eq!(letters, ["IOSJZJLTZIOTSLJI", "IOSJJSTIOSIJIOIZ", "IOSTZJIOSOLTJSIT"]);
}
