use super::*;

fn places(catalog: &Catalog, order: Order) -> String {
    catalog.sorted(order).map(|entry| entry.path.to_str().unwrap()).collect()
}

#[test]
fn ties_stay_newest_first_and_what_has_no_score_comes_last_either_way() {
    let games = [(Mode::Ultra, 5), (Mode::Versus, 7), (Mode::Classic, 9), (Mode::Ultra, 5)];
    let games = (0..).zip(games).map(|(at, (mode, score))| summary(Setup::new(mode, 1), at, score));
    let catalog = catalog_of(games);
    assert_eq!(places(&catalog, Order::default()), "3210");
    assert_eq!(places(&catalog, Order::default().reversed()), "0123");
    assert_eq!(places(&catalog, Order::by(SortKey::Score)), "2301");
    assert_eq!(places(&catalog, Order::by(SortKey::Score).reversed()), "3021");
    assert_eq!(places(&catalog, Order::by(SortKey::Mode)), "2301");
}

#[test]
fn outcomes_go_from_a_win_to_an_unfinished_game() {
    let endings = [Some(Ending::TopOut), None, Some(Ending::Won), Some(Ending::Abandoned)];
    let games =
        (0..).zip(endings).map(|(at, ending)| Summary { ending, ..summary(narrow(), at, 1) });
    assert_eq!(places(&catalog_of(games), Order::by(SortKey::Outcome)), "2031");
}
