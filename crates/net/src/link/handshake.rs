//! From a code or a pass to the keys of a channel.
//!
//! SPAKE2 turns the code into a key that allows one guess for each connection. Noise then fails if
//! the two keys differ. The guest speaks first in it, so a wrong guess is always counted.

use std::io::{self, ErrorKind};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::channel::{Timed, invalid, read_frame, read_sealed, write_frame, write_sealed};
use super::door::Door;
use super::shared::locked;
use crate::invitation::Code;
use crate::message::Pass;

const PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const GREETING: &[u8] = b"skyblue";
const NOISE_MESSAGE: usize = 64;

#[derive(Serialize, Deserialize)]
enum Knock {
    Code { spake: Vec<u8> },
    Pass { id: u64, noise: Vec<u8> },
}

/// A guest's side. A wrong code or pass gives `PermissionDenied`.
pub fn knock(
    line: &mut Timed,
    code: &Code,
    pass: Option<Pass>,
) -> io::Result<StatelessTransportState> {
    let mut noise = match pass {
        Some(Pass { id, key }) => {
            let mut noise = builder(&key)?.build_initiator().map_err(invalid)?;
            send_knock(line, &Knock::Pass { id, noise: speak(&mut noise)? })?;
            noise
        }
        None => {
            let (guest, host) = identities();
            let (spake, sent) = Spake2::<Ed25519Group>::start_a(&password(code), &guest, &host);
            send_knock(line, &Knock::Code { spake: sent })?;
            let key = key_of(spake, &read_frame(line)?)?;
            let mut noise = builder(&key)?.build_initiator().map_err(invalid)?;
            write_frame(line.socket, &speak(&mut noise)?)?;
            noise
        }
    };
    let answer = read_frame(line)?;
    if answer.is_empty() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    noise.read_message(&answer, &mut []).map_err(invalid)?;
    let keys = noise.into_stateless_transport_mode().map_err(invalid)?;
    // A knock can be replayed by whoever has seen it, but this cannot.
    write_sealed(line.socket, &keys, 0, &[])?;
    Ok(keys)
}

/// The host's side. `on_proof` is called as soon as the other end has shown a key.
pub fn answer(
    line: &mut Timed,
    door: &Mutex<Door>,
    on_proof: impl FnOnce(),
) -> io::Result<StatelessTransportState> {
    let frame = read_frame(line)?;
    let knock = frame.strip_prefix(GREETING).ok_or(ErrorKind::InvalidData)?;
    let noise = match postcard::from_bytes(knock).map_err(invalid)? {
        Knock::Pass { id, noise } => {
            let pass = locked(door).passes.iter().find(|pass| pass.id == id).copied();
            pass.and_then(|pass| listen(&pass.key, &noise))
        }
        Knock::Code { spake: received } => {
            let (code, (guest, host)) = (locked(door).code.clone(), identities());
            let (spake, sent) = Spake2::<Ed25519Group>::start_b(&password(&code), &guest, &host);
            let key = key_of(spake, &received)?;
            write_frame(line.socket, &sent)?;
            let noise = listen(&key, &read_frame(line)?);
            let is_let_in = locked(door).judge(&code, noise.is_some());
            noise.filter(|_| is_let_in)
        }
    };
    let Some(mut noise) = noise else {
        write_frame(line.socket, &[])?;
        return Err(ErrorKind::PermissionDenied.into());
    };
    on_proof();
    write_frame(line.socket, &speak(&mut noise)?)?;
    let keys = noise.into_stateless_transport_mode().map_err(invalid)?;
    read_sealed(line, &keys, 0)?;
    Ok(keys)
}

fn send_knock(line: &Timed, knock: &Knock) -> io::Result<()> {
    write_frame(line.socket, &postcard::to_extend(knock, GREETING.to_vec()).map_err(invalid)?)
}

fn password(code: &Code) -> Password {
    Password::new(code.to_string())
}

fn identities() -> (Identity, Identity) {
    (Identity::new(b"skyblue guest"), Identity::new(b"skyblue host"))
}

fn key_of(spake: Spake2<Ed25519Group>, received: &[u8]) -> io::Result<[u8; 32]> {
    spake.finish(received).map_err(invalid)?.try_into().map_err(invalid)
}

fn builder(key: &[u8; 32]) -> io::Result<Builder<'_>> {
    Builder::new(PATTERN.parse().map_err(invalid)?).psk(0, key).map_err(invalid)
}

fn speak(noise: &mut HandshakeState) -> io::Result<Vec<u8>> {
    let mut message = [0; NOISE_MESSAGE];
    let length = noise.write_message(&[], &mut message).map_err(invalid)?;
    Ok(message[..length].to_vec())
}

/// `None` unless the message was made with this key.
fn listen(key: &[u8; 32], message: &[u8]) -> Option<HandshakeState> {
    let mut noise = builder(key).ok()?.build_responder().ok()?;
    noise.read_message(message, &mut []).ok()?;
    Some(noise)
}
