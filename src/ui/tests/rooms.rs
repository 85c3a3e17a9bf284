//! Two windows in one room, over loopback. Their clocks are simulated, and their sockets real.

use std::time::{Duration, Instant};

use egui::Event;

use super::*;
use crate::engine::{Ending, Mode, Seat};
use crate::input::PadButton;
use crate::net::NearbyRoom;

/// Lets both play on until it holds.
#[track_caller]
fn until<const N: usize>(rigs: &mut [&mut Rig; N], holds: impl Fn(&[&mut Rig; N]) -> bool) {
    let limit = Instant::now() + Duration::from_secs(60);
    while !holds(rigs) {
        assert!(Instant::now() < limit, "{:?}", rigs.each_ref().map(|rig| rig.labels()));
        std::thread::sleep(Duration::from_millis(5));
        for rig in rigs.iter_mut() {
            rig.wait(20);
        }
    }
}

fn entrance(mut rig: Rig) -> Rig {
    rig.select_card("Another machine");
    rig.click("Play");
    rig
}

fn host() -> Rig {
    let mut rig = entrance(Rig::with_options(r#"{"player_name": "Ann"}"#));
    rig.click("Host");
    rig.click("Open a room");
    rig
}

fn invitation(host: &Rig) -> String {
    host.app().session().visit().unwrap().invitations()[0].to_string()
}

fn in_a_room() -> (Rig, Rig) {
    let (mut host, mut guest) = (host(), Rig::with_options(r#"{"player_name": "Bo\u202e"}"#));
    guest.send([Event::Paste(format!("Come and play: {}!", invitation(&host)))]);
    until(&mut [&mut host, &mut guest], |rigs| {
        rigs.iter().all(|rig| rig.mentions("Bo") && rig.mentions("Ann"))
    });
    (host, guest)
}

fn is_on(rig: &&mut Rig) -> bool {
    rig.status() == Status::Playing && rig.app().session().countdown().is_none()
}

fn begin_round(host: &mut Rig, guest: &mut Rig) {
    host.tap(Key::F2);
    guest.tap(Key::F2);
    until(&mut [host, guest], |rigs| rigs.iter().all(is_on));
}

fn in_a_round() -> (Rig, Rig) {
    let (mut host, mut guest) = in_a_room();
    begin_round(&mut host, &mut guest);
    (host, guest)
}

fn lose(loser: &mut Rig, other: &mut Rig) {
    lose_by(loser, other, |loser| loser.tap(Key::Space));
}

fn lose_by(loser: &mut Rig, other: &mut Rig, drop: impl Fn(&mut Rig)) {
    while loser.game().ending().is_none() {
        assert!(loser.game().clock() < Duration::from_secs(20), "the pieces are not dropped");
        drop(loser);
        loser.wait(100);
        other.wait(100);
        std::thread::sleep(Duration::from_millis(2));
    }
    until(&mut [loser, other], |rigs| rigs.iter().all(|rig| rig.status() == Status::Over));
    loser.wait(800);
    other.wait(800);
}

#[test]
fn a_pasted_invitation_leads_to_a_round_its_result_and_the_next_on_one_key() {
    let (mut host, mut guest) = in_a_round();
    assert!(
        !host.is_dialog_open() && host.labels().iter().all(|label| !label.contains('\u{202e}'))
    );
    lose(&mut guest, &mut host);
    host.expect("You win!");
    guest.expect("Ann wins!");
    begin_round(&mut host, &mut guest);
    assert_eq!([host.app().rounds(), guest.app().rounds()], [[1, 0], [1, 0]]);
}

#[test]
fn a_pause_stops_everyone_and_says_who_asked_but_a_menu_or_a_hint_does_not() {
    let (mut host, mut guest) = in_a_round();
    host.send([
        Event::WindowFocused(true),
        Event::WindowFocused(false),
        Event::WindowFocused(true),
    ]);
    host.tap(Key::H);
    host.menu("O");
    assert!(host.status() == Status::Playing && !host.app().session().coaching().is_on());
    host.taps([Key::Escape, Key::P]);
    until(&mut [&mut host, &mut guest], |rigs| rigs.iter().all(|rig| rig.shows("Paused by Ann.")));
    guest.click("Continue");
    until(&mut [&mut host, &mut guest], |rigs| {
        rigs.iter().all(|rig| rig.app().session().countdown().is_some())
    });
}

#[test]
fn the_launch_after_a_crash_offers_to_rejoin_and_the_round_goes_on() {
    let (mut host, mut guest) = in_a_round();
    guest.tap(Key::Space);
    guest.wait(100);
    let mut guest = guest.crash();
    until(&mut [&mut host], |[host]| host.mentions("Nothing is heard from Bo"));
    guest.click("Rejoin");
    until(&mut [&mut host, &mut guest], |rigs| {
        rigs.iter().all(|rig| rig.status() == Status::Playing)
    });
    assert_eq!((guest.game().tally().pieces, guest.is_dialog_open()), (1, false));
}

#[test]
fn after_a_minute_the_host_may_go_on_and_nobody_has_lost() {
    let (mut host, guest) = in_a_round();
    host.tap(Key::Space);
    drop(guest);
    until(&mut [&mut host], |[host]| host.status() == Status::Paused);
    assert!(!host.shows("Go on without them"));
    host.wait(61_000);
    host.click("Go on without them");
    host.wait(6000);
    host.expect("No winner");
    assert_eq!(host.game().ending(), Some(Ending::Abandoned));
}

#[test]
fn a_round_is_watched_from_any_seat_and_played_on_against_the_computer() {
    let (mut host, mut guest) = in_a_round();
    lose(&mut guest, &mut host);
    guest.click("Room…");
    guest.click("Leave");
    guest.click("Watch replay");
    assert_eq!(guest.app().players().own_seat(), Seat::SECOND);
    guest.wait(500);
    guest.tap(Key::N);
    assert_eq!(guest.app().players().own_seat(), Seat::FIRST);
    guest.click("Play from here");
    guest.tap(Key::P);
    guest.wait(6000);
    assert_eq!(guest.status(), Status::Playing);
    assert!(guest.app().players().computer_at(Seat::SECOND).is_some());
}

#[test]
fn the_hosts_rules_and_computers_reach_the_guest_and_clear_its_ready() {
    let (mut host, mut guest) = in_a_room();
    guest.tap(Key::F2);
    until(&mut [&mut host, &mut guest], |[_, guest]| guest.shows("Ready!"));
    host.pick("Usual", "Console");
    until(&mut [&mut host, &mut guest], |[_, guest]| {
        guest.shows("Console") && !guest.shows("Ready!")
    });
    host.pick("Add a computer", "Skilled");
    until(&mut [&mut host, &mut guest], |[_, guest]| guest.mentions("Skilled"));
    begin_round(&mut host, &mut guest);
    assert!(
        guest.game().rules().counts_frames()
            && guest.shows("Your target")
            && guest.shows("Aims at you")
    );
    let third = Seat::all(3).last().unwrap();
    until(&mut [&mut host, &mut guest], |[_, guest]| {
        guest.app().session().shown().unwrap().state.game(third).tally().pieces > 0
    });
}

fn near(host: &Rig) -> (Rig, String) {
    let invitation = invitation(host);
    let (code, address) = invitation.split_once('@').unwrap();
    let room = NearbyRoom { name: "Ann".into(), address: address.parse().unwrap() };
    (Rig::with_rooms_nearby(vec![room]), code.to_owned())
}

/// From the entrance to the second round. `press` works a button, and `drop` drops a piece.
fn visit_with(press: impl Fn(&mut Rig, &str), drop: impl Fn(&mut Rig)) {
    let mut host = host();
    let (guest, code) = near(&host);
    let mut guest = entrance(guest);
    press(&mut guest, "Ann’s room 127.0.0.1");
    let wrong = if code == "111111" { "222222" } else { "111111" };
    for (code, sign) in [(wrong, "The code is wrong"), (&code, "Not ready")] {
        code.chars().for_each(|digit| press(&mut guest, &digit.to_string()));
        press(&mut guest, "Join the room");
        until(&mut [&mut host, &mut guest], |[_, guest]| guest.mentions(sign));
    }
    for round in 0..2 {
        press(&mut guest, "Ready");
        host.tap(Key::F2);
        until(&mut [&mut host, &mut guest], |rigs| rigs.iter().all(is_on));
        assert_eq!(guest.app().rounds(), [round, 0]);
        lose_by(&mut guest, &mut host, &drop);
    }
}

#[test]
fn a_gamepad_alone_joins_a_room_nearby_and_plays_its_rounds() {
    let press = |guest: &mut Rig, label: &str| {
        // The arrows go by rows, and the shoulder through every button.
        let next =
            if guest.is_dialog_open() { PadButton::RightShoulder } else { PadButton::PadDown };
        guest.repeat_until(|rig| rig.push(next), label);
        guest.push(PadButton::South);
    };
    visit_with(press, |guest| guest.push(PadButton::PadUp));
}

#[test]
fn a_mouse_alone_joins_a_room_nearby_and_plays_its_rounds() {
    visit_with(Rig::click, |guest| {
        let board = guest.node("Board: You").rect().center();
        guest.send([Event::PointerMoved(board + egui::vec2(30.0, 0.0))]);
        guest.wait(400);
        guest.click_at(board);
    });
}

#[test]
fn closing_the_window_in_a_round_asks_first() {
    let (mut host, mut guest) = in_a_round();
    guest.ask_to_close();
    guest.send([]);
    guest.expect("Exit in the middle of the round?");
    guest.tap(Key::Enter);
    assert!(guest.app().session().is_in_round());
    guest.ask_to_close();
    guest.send([]);
    guest.click("Exit anyway");
    assert!(guest.commands.contains(&egui::ViewportCommand::Close));
    until(&mut [&mut host], |[host]| host.shows("You win!"));
}

#[test]
fn once_the_room_is_closed_nothing_is_left_to_wake_or_to_rejoin() {
    let (mut host, mut guest) = in_a_room();
    host.click("Close the room");
    until(&mut [&mut guest], |[guest]| guest.mentions("The host has closed the room"));
    host.wait(5000);
    assert_eq!(host.timer(), None);
    let guest = guest.crash();
    assert!(!guest.is_dialog_open() && guest.app().options().mode == Mode::Classic);
}

#[test]
fn nothing_but_leaving_takes_a_player_out_of_the_room() {
    let (mut host, mut guest) = in_a_round();
    lose(&mut guest, &mut host);
    guest.click("Review");
    guest.click("Play from here");
    guest.expect_words("Leave the room first");
    guest.tap(Key::F2);
    until(&mut [&mut host, &mut guest], |[_, guest]| guest.shows("Waiting for Ann."));
}
