use super::*;

fn filled_cells(game: &Game) -> u32 {
    game.board().picture().concat().matches('X').count() as u32
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn cells_are_conserved(setup in any_setup(), moves in any_moves(300)) {
        // What locks above Console's board is lost.
        prop_assume!(setup.mode != Mode::Console);
        let mut game = Game::new(setup);
        let garbage_rows = game.garbage_left();
        for (wait, action) in moves {
            game.advance_to(game.clock() + ms(wait));
            game.play(action);
            let risen = garbage_rows - game.garbage().buried;
            let tally = game.tally();
            if setup.mode == Mode::Classic && tally.stages_passed > 0 {
                break;
            }
            let cleared = tally.lines * setup.area.columns() as u32;
            prop_assert_eq!(filled_cells(&game) + cleared, 4 * tally.pieces + 9 * risen);
        }
    }

    #[test]
    fn a_piece_never_overlaps_or_leaves_the_board(setup in any_setup(), moves in any_moves(300)) {
        let mut game = Game::new(setup);
        for (wait, action) in moves {
            game.advance_to(game.clock() + ms(wait));
            game.play(action);
            let Some(piece) = game.piece() else { continue };
            for (x, y) in piece.cells() {
                prop_assert!((0..setup.area.columns()).contains(&x) && y >= 0);
                // Console's may enter over the stack.
                prop_assert!(game.board().cell(x, y).is_none() || setup.mode == Mode::Console);
            }
        }
    }

    #[test]
    fn slicing_time_changes_nothing(setup in any_setup(), moves in any_moves(200), slice in 997..40_000u64) {
        let mut whole = Game::new(setup);
        let mut sliced = Game::new(setup);
        let mut now = ms(0);
        let mut frame = ms(0);
        for (wait, action) in moves {
            now += ms(wait);
            let mut events = Vec::new();
            while frame < now {
                frame = now.min(frame + Duration::from_micros(slice));
                events.extend(sliced.advance_to(frame));
            }
            prop_assert_eq!(whole.advance_to(now), events);
            prop_assert_eq!(whole.play(action), sliced.play(action));
            prop_assert_eq!(&whole, &sliced);
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(setup in any_setup(), moves in any_moves(200)) {
        let mut game = Game::new(setup);
        for (wait, action) in moves {
            game.advance_to(game.clock() + ms(wait));
            let before = game.clone();
            if game.play(action).is_none() {
                prop_assert_eq!(&game, &before);
            }
        }
    }

    #[test]
    fn turning_and_shifting_cannot_hold_a_piece_up(setup in any_setup(), moves in any_moves(40)) {
        prop_assume!(!setup.rules().undo);
        let stalls = |action: &Move| !matches!(action, Move::HardDrop | Move::Hold);
        let mut stalling = moves.iter().map(|&(_, action)| action).filter(stalls).cycle();
        let mut game = Game::new(setup);
        // At each row: a step, and sixteen delays, each with a fall after a kick of two rows.
        let gravity = game.row_time();
        let has_lock_delay = matches!(setup.rules().locking, Locking::AfterDelay { .. });
        let delays = if has_lock_delay { 16 * (ms(500) + 2 * gravity) } else { ms(0) };
        let first_hang = if setup.mode == Mode::Console { ms(1600) } else { ms(0) };
        let bound = first_hang + (gravity + delays) * (setup.area.rows() as u32 + 1);
        while game.tally().pieces == 0 && game.ending().is_none() {
            prop_assert!(game.clock() < bound);
            if let Some(action) = stalling.next() {
                game.play(action);
            }
            game.advance_to(game.clock() + ms(100));
        }
    }
}
