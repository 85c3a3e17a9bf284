use super::*;
use Move::*;

fn retro(piece: Kind, stack: &[&str]) -> Game {
    position(Setup::new(Mode::Retro, 1), piece, stack)
}

#[test]
fn level_area_and_scoring_are_fixed() {
    let chosen = setup(Mode::Retro, 4, 10, 20).with_scoring(Scoring::Linear);
    assert_eq!(chosen, Setup::new(Mode::Retro, 1));
    assert_eq!(chosen.area, Area::new(15, 30).unwrap());
    assert_eq!(Game::new(chosen).deadline(), Some(ms(300)));
}

#[test]
fn a_turn_keeps_the_top_left_corner() {
    let mut game = retro(Kind::J, &[]);
    assert_eq!(cells(&game), [(0, 27), (0, 28), (0, 29), (1, 29)]);
    play(&mut game, &[Clockwise]);
    assert_eq!(cells(&game), [(0, 29), (1, 29), (2, 28), (2, 29)]);
    play(&mut game, &[CounterClockwise, CounterClockwise]);
    assert_eq!(cells(&game), [(0, 28), (0, 29), (1, 28), (2, 28)]);
}

#[test]
fn clears_earn_10_30_60_or_100() {
    for (rows, points) in (1..).zip([10, 30, 60, 100]) {
        let mut game = retro(Kind::I, &vec![".XXXXXXXXXXXXXX"; rows]);
        play(&mut game, &[HardDrop]);
        assert_eq!(game.score(), points);
    }
}

#[test]
fn a_block_in_the_top_row_ends_the_game() {
    for (height, ending) in [(25, None), (26, Some(Ending::TopOut))] {
        let mut game = retro(Kind::I, &vec![".....X........."; height]);
        play(&mut game, &[Right, Right, Right, Right, Right, HardDrop]);
        assert_eq!(game.ending(), ending);
    }
}
