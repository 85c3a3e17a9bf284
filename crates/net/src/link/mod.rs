//! Carries a room's messages over TCP, sealed. Its threads and sockets end when it is dropped.

mod calls;
mod channel;
mod door;
mod handshake;
mod shared;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::invitation::{Code, Invitation};
use crate::message::{Input, Order, Pass};
use door::Door;
pub use shared::Wake;
use shared::{FAREWELL, Shared, locked, spawn};

const MOST_INPUTS: usize = 256;

pub struct Link {
    shared: Arc<Shared>,
    inputs: Receiver<Input>,
    listens_at: Option<SocketAddr>,
}

impl Link {
    /// `passes` are of those who were in the room before a crash.
    pub fn listen(
        address: SocketAddr,
        code: Code,
        passes: Vec<Pass>,
        wake: Wake,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        let address = listener.local_addr()?;
        let mut link = Self::start(Door::new(code, passes), wake, move |shared| {
            calls::listen(shared, &listener)
        })?;
        link.listens_at = Some(address);
        Ok(link)
    }

    pub fn wait_at_relay(
        address: String,
        room: String,
        code: Code,
        passes: Vec<Pass>,
        wake: Wake,
    ) -> io::Result<Self> {
        Self::start(Door::new(code, passes), wake, move |shared| {
            calls::wait_at_relay(shared, &address, &room)
        })
    }

    /// `passes` has the guest's own, once it has been in the room.
    pub fn call(
        Invitation { code, place }: Invitation,
        passes: Vec<Pass>,
        wake: Wake,
    ) -> io::Result<Self> {
        Self::start(Door::new(code, passes), wake, move |shared| calls::call(shared, &place))
    }

    fn start(
        door: Door,
        wake: Wake,
        work: impl FnOnce(&Arc<Shared>) + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, inputs) = mpsc::sync_channel(MOST_INPUTS);
        let shared = Arc::new(Shared::new(door, sender, wake));
        let for_thread = Arc::clone(&shared);
        spawn(move || work(&for_thread))?;
        Ok(Self { shared, inputs, listens_at: None })
    }

    pub fn listens_at(&self) -> Option<SocketAddr> {
        self.listens_at
    }

    /// A host's changes after too many wrong ones.
    pub fn code(&self) -> Code {
        locked(&self.shared.door).code.clone()
    }

    /// Those that have come, up to a limit. Any more will wake the caller again.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.inputs.try_iter().take(MOST_INPUTS)
    }

    /// It never waits.
    pub fn carry_out(&self, order: Order) {
        let mut outboxes = locked(&self.shared.outboxes);
        match order {
            Order::Send(line, message) => {
                if outboxes.get(&line).is_some_and(|it| it.try_send(message.encode()).is_err()) {
                    outboxes.remove(&line);
                }
            }
            Order::Close(line) => _ = outboxes.remove(&line),
            Order::Admit(passes) => locked(&self.shared.door).passes = passes,
        }
    }

    /// Waits a moment for the last messages to leave, since the program may be about to end.
    pub fn finish(self) {
        let (shared, until) = (Arc::clone(&self.shared), Instant::now() + FAREWELL);
        drop(self);
        while Instant::now() < until && !locked(&shared.writers).iter().all(|it| it.is_finished()) {
            sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.shared.close();
        // Only a connection ends the listener's wait.
        if let Some(mut address) = self.listens_at {
            match &mut address {
                SocketAddr::V4(it) if it.ip().is_unspecified() => it.set_ip(Ipv4Addr::LOCALHOST),
                SocketAddr::V6(it) if it.ip().is_unspecified() => it.set_ip(Ipv6Addr::LOCALHOST),
                _ => {}
            }
            _ = TcpStream::connect_timeout(&address, FAREWELL);
        }
    }
}
