//! Making and taking connections, directly or through a relay. Each loop has a thread of its own.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::channel::Timed;
use super::handshake;
use super::shared::{Shared, locked, spawn};
use crate::invitation::Place;
use crate::message::{Input, Pass, Trouble};

const HANDSHAKE_TIME: Duration = Duration::from_secs(5);
const CONNECT_TIME: Duration = Duration::from_secs(4);
const RETRY_WAIT: Duration = Duration::from_millis(400);
/// A router forgets a connection that is idle for long.
const LONGEST_WAIT_AT_RELAY: Duration = Duration::from_secs(100);
/// The relay pairs two different sides, so guests never meet each other.
const HOST_SIDE: &str = "0000000000000000";
const GUEST_SIDE: &str = "1111111111111111";

pub fn listen(shared: &Arc<Shared>, listener: &TcpListener) {
    for socket in listener.incoming().take_while(|_| !shared.is_closed()) {
        if socket.and_then(|socket| greet(shared, socket)).is_err() {
            // Out of files or threads, for now.
            sleep(Duration::from_millis(10));
        }
    }
}

/// Keeps one connection waiting there, and opens the next when it is taken.
pub fn wait_at_relay(shared: &Arc<Shared>, address: &str, room: &str) {
    while !shared.is_closed() {
        let Ok(socket) = connect(address) else {
            shared.report(Input::Failed(Trouble::NoRelay));
            sleep(RETRY_WAIT);
            continue;
        };
        shared.report(Input::Reachable);
        let until = Instant::now() + LONGEST_WAIT_AT_RELAY;
        let paired = meet_at_relay(shared, &socket, room, HOST_SIDE, until);
        if let Err(error) = paired.and_then(|()| greet(shared, socket)) {
            if error.kind() == ErrorKind::InvalidData {
                shared.report(Input::Failed(Trouble::NoRelay));
            }
            sleep(RETRY_WAIT);
        }
    }
}

/// Calls the host, and again whenever the line is lost.
pub fn call(shared: &Arc<Shared>, place: &Place) {
    let mut may_use_code = true;
    while !shared.is_closed() {
        let pass = locked(&shared.door).passes.first().copied();
        let outcome = match call_once(shared, place, pass) {
            // The host has forgotten this guest, but the code may still hold. Each try gives
            // whoever answers a guess at it, so there is one.
            Err(Trouble::WrongCode) if pass.is_some() && std::mem::take(&mut may_use_code) => {
                call_once(shared, place, None)
            }
            outcome => outcome,
        };
        if let Err(trouble) = outcome {
            shared.report(Input::Failed(trouble));
            // A second try would only count against the room's code.
            if trouble == Trouble::WrongCode {
                return;
            }
        }
        sleep(RETRY_WAIT);
    }
}

fn call_once(shared: &Arc<Shared>, place: &Place, pass: Option<Pass>) -> Result<(), Trouble> {
    let socket = match place {
        Place::Direct(address) => connect(address)?,
        Place::Relay { address, room } => reach_through_relay(shared, address, room)?,
    };
    let code = locked(&shared.door).code.clone();
    let served = shared.keep_waiting(&socket, false).and_then(|waiting| {
        let mut line = Timed { socket: &socket, until: Instant::now() + HANDSHAKE_TIME };
        let keys = handshake::knock(&mut line, &code, pass)?;
        shared.serve(waiting, socket, keys)
    });
    served.map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied => Trouble::WrongCode,
        ErrorKind::InvalidData => Trouble::NotSkyblue,
        _ => Trouble::NoAnswer,
    })
}

/// Of two guests that wait together, the relay drops one.
fn reach_through_relay(
    shared: &Arc<Shared>,
    address: &str,
    room: &str,
) -> Result<TcpStream, Trouble> {
    let until = Instant::now() + HANDSHAKE_TIME;
    while Instant::now() < until && !shared.is_closed() {
        let socket = connect(address).map_err(|_| Trouble::NoRelay)?;
        match meet_at_relay(shared, &socket, room, GUEST_SIDE, until) {
            Ok(()) => return Ok(socket),
            Err(error) if error.kind() == ErrorKind::InvalidData => return Err(Trouble::NoRelay),
            Err(_) => sleep(RETRY_WAIT / 4),
        }
    }
    Err(Trouble::NoRoomAtRelay)
}

fn meet_at_relay(
    shared: &Arc<Shared>,
    mut socket: &TcpStream,
    room: &str,
    side: &str,
    until: Instant,
) -> io::Result<()> {
    let _waiting = shared.keep_waiting(socket, false)?;
    socket.write_all(format!("please relay {room:_<64} for side {side}\n").as_bytes())?;
    let mut answer = [0; 3];
    Timed { socket, until }.read_exact(&mut answer)?;
    if &answer == b"ok\n" { Ok(()) } else { Err(ErrorKind::InvalidData.into()) }
}

fn greet(shared: &Arc<Shared>, socket: TcpStream) -> io::Result<()> {
    let (waiting, shared) = (shared.keep_waiting(&socket, true)?, Arc::clone(shared));
    let work = move || {
        let mut line = Timed { socket: &socket, until: Instant::now() + HANDSHAKE_TIME };
        match handshake::answer(&mut line, &shared.door, || waiting.note_proof()) {
            Ok(keys) => _ = shared.serve(waiting, socket, keys),
            // The room may have a new code to show.
            Err(error) if error.kind() == ErrorKind::PermissionDenied => (shared.wake)(),
            Err(_) => {}
        }
    };
    spawn(work).map(drop)
}

fn connect(address: &str) -> Result<TcpStream, Trouble> {
    let found: Vec<_> = address.to_socket_addrs().map_err(|_| Trouble::UnknownHost)?.collect();
    let time = CONNECT_TIME / found.len().clamp(1, 4) as u32;
    found.iter().find_map(|it| TcpStream::connect_timeout(it, time).ok()).ok_or(Trouble::NoAnswer)
}
