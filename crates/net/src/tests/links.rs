//! Real sockets, on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Instant;

use super::*;

fn host(passes: Vec<Pass>) -> Link {
    let code = Code::parse("123456").unwrap();
    Link::listen("127.0.0.1:0".parse().unwrap(), code, passes, Arc::new(|| {})).unwrap()
}

fn guest(host: &Link, code: &str, passes: Vec<Pass>) -> Link {
    let invitation = Invitation::find(&format!("{code}@{}", host.listens_at().unwrap())).unwrap();
    Link::call(invitation, passes, Arc::new(|| {})).unwrap()
}

#[track_caller]
fn next(link: &Link) -> Input {
    let until = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(input) = link.inputs().next() {
            return input;
        }
        assert!(Instant::now() < until);
        std::thread::sleep(ms(1));
    }
}

#[track_caller]
fn opened(link: &Link) -> LineId {
    match next(link) {
        Input::Opened(line) => line,
        other => panic!("{other:?}"),
    }
}

#[test]
fn messages_pass_both_ways_and_the_last_ones_outlive_their_link() {
    let host = host(Vec::new());
    let guest = guest(&host, "123456", Vec::new());
    let (down, up) = (opened(&host), opened(&guest));
    host.carry_out(Order::Send(down, Message::Ping(7)));
    assert_eq!(next(&guest), Input::Received(up, Message::Ping(7)));
    guest.carry_out(Order::Send(up, Message::Bye));
    guest.finish();
    assert_eq!(
        [next(&host), next(&host)],
        [Input::Received(down, Message::Bye), Input::Closed(down)]
    );
}

#[test]
fn five_wrong_codes_bring_a_new_one_and_a_pass_still_gets_in() {
    let pass = Pass::random();
    let host = host(vec![pass]);
    let first = host.code();
    for _ in 0..5 {
        assert_eq!(host.code(), first);
        assert_eq!(next(&guest(&host, "654321", Vec::new())), Input::Failed(Trouble::WrongCode));
    }
    assert_ne!(host.code(), first);
    assert_eq!(next(&guest(&host, "123456", Vec::new())), Input::Failed(Trouble::WrongCode));
    assert_eq!(host.inputs().next(), None);
    opened(&guest(&host, "123456", vec![pass]));
}

#[test]
fn strangers_who_fill_the_handshakes_or_send_anything_keep_nobody_out() {
    let pass = Pass::random();
    let host = host(vec![pass]);
    let mut random = skyblue_engine::Random::new(1);
    let mut strangers = Vec::new();
    for count in 0..100 {
        let mut stranger = TcpStream::connect(host.listens_at().unwrap()).unwrap();
        let noise: Vec<_> = (0..count).map(|_| random.below(3) as u8 * 17).collect();
        if count % 2 == 0 {
            _ = stranger.write_all(&[&[0, count + 7], &b"skyblue"[..], &noise].concat());
        }
        strangers.push(stranger);
    }
    opened(&guest(&host, "000000", vec![pass]));
    opened(&host);
    // The first that said nothing has had to make way.
    assert!(!matches!(strangers[1].read(&mut [0]), Ok(1)));
}

#[test]
fn a_link_that_is_dropped_stops_listening() {
    let host = host(Vec::new());
    let address = host.listens_at().unwrap();
    drop(host);
    let until = Instant::now() + Duration::from_secs(30);
    while TcpStream::connect(address).is_ok() {
        assert!(Instant::now() < until);
    }
}
