use crate::bot::research::Player;

fn lines_in_30_games(name: &str) -> u64 {
    let player = Player::named(name).unwrap();
    (0..30).map(|seed| player.play(5, seed, u64::MAX).lines).sum()
}

#[test]
fn looking_one_piece_further_outlives_the_published_player() {
    let published = lines_in_30_games("dt10");
    assert!(published > 0);
    assert!(lines_in_30_games("skyblue") > published);
}

#[test]
fn every_listed_name_is_a_player() {
    for name in Player::NAMES {
        assert!(Player::named(name).is_some(), "{name}");
    }
}
