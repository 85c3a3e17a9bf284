use super::*;
use Move::*;

fn traced(steps: &[&[&str]]) -> Result<Vec<Outline>, Unreadable> {
    let mut tracer = Tracer::default();
    for step in steps {
        assert!(tracer.add_picture(&Stack::from_picture(step).unwrap())?);
    }
    Ok(tracer.into_outlines())
}

fn drill(queue: &str, steps: &[&[&str]]) -> Game {
    let mut start = start_position(queue, Some(Goal::Outlines), steps[0]);
    start.position.stack = start.position.stack.greys();
    start.position.guide = traced(steps).unwrap();
    start.game()
}

/// The first cell of each.
fn shown(game: &Game) -> Vec<(i32, i32)> {
    game.shown_targets().iter().map(|target| target.cells[0]).collect()
}

#[test]
fn a_drill_shows_its_bag_and_a_place_for_the_piece_in_hand() {
    let mut game = drill("IOO", &[&["....OO....", "IIIIOO...."], &["....XXOO..", "XXXXXXOO.."]]);
    assert_eq!(shown(&game), [(0, 0), (4, 0)]);
    play(&mut game, &[LeftWall, HardDrop, Right, Right, HardDrop]);
    assert_eq!((shown(&game), game.progress()), (vec![(4, 0)], Some((2, 3))));
    play(&mut game, &[HardDrop]);
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn a_piece_off_the_outlines_leaves_them_as_they_were_until_it_is_undone() {
    let mut game = drill("OI", &[&["....OO....", "IIIIOO...."]]);
    play(&mut game, &[LeftWall, HardDrop]);
    assert!(game.has_left_guide() && game.targets().is_empty());
    assert_eq!(shown(&game), [(0, 0), (4, 0)]);
    play(&mut game, &[Undo, HardDrop]);
    assert_eq!((game.has_left_guide(), shown(&game)), (false, vec![(0, 0)]));
}

#[test]
fn an_outline_that_a_full_row_splits_is_whole_once_that_is_cleared() {
    let mut game = drill("IO", &[&["....OO....", "IIIIXXXXXX", "XXXXOOXXX."]]);
    assert!(game.targets().iter().any(|it| it.cells == [(4, 0), (4, 2), (5, 0), (5, 2)]));
    play(&mut game, &[LeftWall, HardDrop]);
    assert_eq!(game.targets()[0].cells, [(4, 0), (4, 1), (5, 0), (5, 1)]);
    play(&mut game, &[HardDrop]);
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn an_outline_that_asks_for_a_spin_is_not_filled_by_a_drop() {
    let mut start = start_position("T", Some(Goal::Outlines), &["XXX...XXXX", "XXXX.XXXXX"]);
    start.position.guide = traced(&[&["XXXTTTXXXX", "XXXXTXXXXX"]]).unwrap();
    for (spin_rows, ending) in [(0, Some(Ending::Won)), (2, None)] {
        start.position.guide[0].spin_rows = spin_rows;
        let mut game = start.game();
        play(&mut game, &[HalfTurn, HardDrop]);
        assert_eq!(game.ending(), ending);
    }
}

#[test]
fn pieces_of_one_colour_that_touch_are_told_apart_and_loose_cells_are_named() {
    assert_eq!(traced(&[&["LLLLOOOO..", "LLLLOOOO.."]]).unwrap().len(), 4);
    assert_eq!(traced(&[&["S.........", "SS.OO....."]]), Err(Unreadable::LooseCells(Kind::O)));
    assert_eq!(traced(&[&["ZZZZ......"]]), Err(Unreadable::LooseCells(Kind::Z)));
    let patch = [&["IIIIIIIII."][..], &["IIIIIIIIII"; 22]].concat();
    assert_eq!(traced(&[&patch]), Err(Unreadable::LooseCells(Kind::I)));
    assert_eq!(traced(&[&["IIIIIIIIII"; 82]]), Err(Unreadable::ManyPieces));
}

#[test]
fn a_step_that_does_not_go_on_from_the_last_is_left_out() {
    let mut tracer = Tracer::default();
    let mut add = |row: &str| tracer.add_picture(&Stack::from_picture(&[row]).unwrap());
    assert_eq!(
        ["IIII......", "XXX.IIII..", "XXXXIIII.."].map(&mut add),
        [Ok(true), Ok(false), Ok(true)]
    );
    assert_eq!(tracer.into_outlines().len(), 2);
}
