use super::*;

fn answer(session: &mut Session, question: Question) {
    let advice = question.answer(&Default::default()).unwrap();
    session.handle_advice(question, Some(advice));
}

fn is_ranked(session: &Session) -> bool {
    session.summary().unwrap().unranked.is_none()
}

#[test]
fn the_first_hint_of_a_ranked_game_takes_two_presses_within_six_seconds() {
    let mut session = playing();
    session.ask_for_hint(false);
    wait(&mut session, 5999);
    assert!(matches!(session.coaching(), Coaching::Confirming));
    wait(&mut session, 1);
    session.ask_for_hint(false);
    assert!(session.questions().is_empty());
    session.ask_for_hint(false);
    assert!(session.questions().len() == 1 && !matches!(session.coaching(), Coaching::Confirming));
}

#[test]
fn a_hint_unranks_the_game_only_once_it_shows_and_lasts_for_one_piece() {
    let mut session = playing();
    session.ask_for_hint(false);
    session.ask_for_hint(false);
    let question = session.questions().remove(0);
    assert!(is_ranked(&session));
    answer(&mut session, question);
    assert!(
        !is_ranked(&session)
            && session.coaching().advice().is_some()
            && session.questions().is_empty()
    );

    session.press(Seat::FIRST, Left);
    assert!(session.coaching().advice().is_some() && session.questions().len() == 1);
    session.press(Seat::FIRST, HardDrop);
    assert!(!session.coaching().is_on());
    session.ask_for_hint(false);
    assert!(session.coaching().is_on());
}

#[test]
fn an_answer_that_comes_too_late_is_not_shown_and_costs_nothing() {
    let interruptions: [fn(&mut Session); 2] =
        [|session| session.press(Seat::FIRST, HardDrop), Session::pause];
    for interrupt in interruptions {
        let mut session = playing();
        session.apply_options(&Options { always_hint: true, ..Options::default() });
        let question = session.questions().remove(0);
        interrupt(&mut session);
        answer(&mut session, question);
        assert!(session.coaching().advice().is_none() && is_ranked(&session));
    }
}
