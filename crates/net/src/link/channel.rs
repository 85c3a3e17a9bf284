//! Frames on a socket: plain for the handshake, and then sealed by Noise.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use snow::StatelessTransportState;

use crate::message::LONGEST_MESSAGE;

const TAG: usize = 16;

/// A socket that gives up at a fixed time, however slowly the bytes come.
pub struct Timed<'a> {
    pub socket: &'a TcpStream,
    pub until: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.until.checked_duration_since(Instant::now()).filter(|it| !it.is_zero());
        self.socket.set_read_timeout(Some(left.ok_or(ErrorKind::TimedOut)?))?;
        self.socket.read(buffer)
    }
}

pub fn read_frame(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 2];
    from.read_exact(&mut length)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > LONGEST_MESSAGE + TAG {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut frame = vec![0; length];
    from.read_exact(&mut frame)?;
    Ok(frame)
}

pub fn write_frame(mut to: &TcpStream, frame: &[u8]) -> io::Result<()> {
    let length = u16::try_from(frame.len()).map_err(invalid)?;
    // In one write, so that it is one packet.
    to.write_all(&[&length.to_be_bytes(), frame].concat())
}

/// Each direction counts its frames from 0, and uses the count as its nonce.
pub fn read_sealed(
    from: &mut impl Read,
    keys: &StatelessTransportState,
    count: u64,
) -> io::Result<Vec<u8>> {
    let frame = read_frame(from)?;
    let mut plain = vec![0; frame.len()];
    let length = keys.read_message(count, &frame, &mut plain).map_err(invalid)?;
    plain.truncate(length);
    Ok(plain)
}

pub fn write_sealed(
    to: &TcpStream,
    keys: &StatelessTransportState,
    count: u64,
    plain: &[u8],
) -> io::Result<()> {
    let mut frame = vec![0; plain.len() + TAG];
    let length = keys.write_message(count, plain, &mut frame).map_err(invalid)?;
    write_frame(to, &frame[..length])
}

pub fn invalid<Cause>(_: Cause) -> io::Error {
    ErrorKind::InvalidData.into()
}
