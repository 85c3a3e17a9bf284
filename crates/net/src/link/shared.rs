//! What a link's threads share, and the two threads of an open connection.

use std::collections::HashMap;
use std::io::{self, BufReader};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use snow::StatelessTransportState;

use super::channel::{read_sealed, write_sealed};
use super::door::Door;
use crate::message::{Input, LineId, Message};

/// Called from any thread when there is an input to take.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Frame 0 belongs to the handshake.
const FIRST_FRAME: u64 = 1;
/// A line that falls this many messages behind is dropped.
const LONGEST_QUEUE: usize = 1024;
const MOST_HANDSHAKES: usize = 16;
const WRITE_TIME: Duration = Duration::from_secs(5);
/// How long the other end gets to read the last words.
pub const FAREWELL: Duration = Duration::from_millis(700);

pub struct Shared {
    pub door: Mutex<Door>,
    pub outboxes: Mutex<HashMap<LineId, SyncSender<Vec<u8>>>>,
    pub writers: Mutex<Vec<JoinHandle<()>>>,
    /// The sockets that are not open lines yet, the oldest first.
    unopened: Mutex<Vec<Unopened>>,
    inputs: SyncSender<Input>,
    pub wake: Wake,
    last_id: AtomicU64,
    is_closed: AtomicBool,
}

struct Unopened {
    id: LineId,
    socket: TcpStream,
    is_stranger: bool,
}

/// Keeps a socket among the unopened ones, from where it can be shut.
pub struct Waiting {
    shared: Arc<Shared>,
    id: LineId,
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().name("network".into()).spawn(work)
}

impl Shared {
    pub fn new(door: Door, inputs: SyncSender<Input>, wake: Wake) -> Self {
        Self {
            door: Mutex::new(door),
            outboxes: Mutex::default(),
            writers: Mutex::default(),
            unopened: Mutex::default(),
            inputs,
            wake,
            last_id: AtomicU64::new(0),
            is_closed: AtomicBool::new(false),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::SeqCst)
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::SeqCst);
        locked(&self.outboxes).clear();
        for unopened in locked(&self.unopened).iter() {
            _ = unopened.socket.shutdown(Shutdown::Both);
        }
    }

    /// It waits while the room is behind, and so does the other end.
    pub fn report(&self, input: Input) {
        if self.inputs.send(input).is_ok() {
            (self.wake)();
        }
    }

    /// When the handshakes are full the oldest stranger makes way, so strangers cannot hold the door.
    pub fn keep_waiting(
        self: &Arc<Self>,
        socket: &TcpStream,
        is_stranger: bool,
    ) -> io::Result<Waiting> {
        socket.set_nodelay(true)?;
        socket.set_write_timeout(Some(WRITE_TIME))?;
        let mut unopened = locked(&self.unopened);
        if self.is_closed() {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        if unopened.len() >= MOST_HANDSHAKES {
            let oldest = unopened.iter().position(|it| it.is_stranger).unwrap_or(0);
            _ = unopened.remove(oldest).socket.shutdown(Shutdown::Both);
        }
        let id = LineId(self.last_id.fetch_add(1, Ordering::Relaxed));
        unopened.push(Unopened { id, socket: socket.try_clone()?, is_stranger });
        Ok(Waiting { shared: Arc::clone(self), id })
    }

    /// Carries messages both ways, and returns when the line has closed.
    pub fn serve(
        &self,
        waiting: Waiting,
        socket: TcpStream,
        keys: StatelessTransportState,
    ) -> io::Result<()> {
        let (id, line) = (waiting.id, Arc::new((socket, keys)));
        let (socket, keys) = &*line;
        socket.set_read_timeout(None)?;
        let (outbox, queue) = mpsc::sync_channel(LONGEST_QUEUE);
        let (_reading, end_of_reading) = mpsc::channel();
        let for_writer = Arc::clone(&line);
        let writer =
            spawn(move || write_all(&for_writer.0, &for_writer.1, queue, &end_of_reading))?;
        locked(&self.writers).retain(|writer| !writer.is_finished());
        locked(&self.writers).push(writer);
        locked(&self.outboxes).insert(id, outbox);
        drop(waiting);

        self.report(Input::Opened(id));
        let mut reader = BufReader::new(socket);
        for count in (FIRST_FRAME..).take_while(|_| !self.is_closed()) {
            let bytes = read_sealed(&mut reader, keys, count).ok();
            let Some(message) = bytes.and_then(|bytes| Message::decode(&bytes)) else { break };
            self.report(Input::Received(id, message));
        }
        locked(&self.outboxes).remove(&id);
        self.report(Input::Closed(id));
        // To close with bytes unread would throw away what has not been sent yet.
        if self.is_closed() {
            _ = io::copy(&mut reader, &mut io::sink());
        }
        Ok(())
    }
}

fn write_all(
    socket: &TcpStream,
    keys: &StatelessTransportState,
    queue: Receiver<Vec<u8>>,
    end_of_reading: &Receiver<()>,
) {
    let mut frames = (FIRST_FRAME..).zip(queue);
    if frames.try_for_each(|(count, bytes)| write_sealed(socket, keys, count, &bytes)).is_ok() {
        _ = socket.shutdown(Shutdown::Write);
        _ = end_of_reading.recv_timeout(FAREWELL);
    }
    _ = socket.shutdown(Shutdown::Both);
}

impl Waiting {
    pub fn note_proof(&self) {
        for unopened in locked(&self.shared.unopened).iter_mut().filter(|it| it.id == self.id) {
            unopened.is_stranger = false;
        }
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        locked(&self.shared.unopened).retain(|unopened| unopened.id != self.id);
    }
}
