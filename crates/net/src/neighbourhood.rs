//! The local network: this machine's addresses on it, and the rooms that are announced there.

use std::any::Any;
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::thread;

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use rand::RngExt;

use crate::invitation::secure_random;
use crate::link::Wake;
use crate::view::Profile;

const SERVICE: &str = "_skyblue._tcp.local.";
const MOST_ROOMS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyRoom {
    /// The host's. It may be empty.
    pub name: String,
    pub address: SocketAddr,
}

/// The program is handed one, so that tests can keep off the network.
pub trait Neighbourhood {
    /// Where a room listens, unless the player says otherwise.
    fn usual_ip(&self) -> IpAddr;
    /// Those that others may reach this machine at, the likeliest first.
    fn own_ips(&self) -> Vec<IpAddr>;
    /// Until the result is dropped.
    fn announce(&self, name: &str, address: SocketAddr) -> Option<Box<dyn Any>>;
    fn browse(&self, wake: Wake) -> Browsing;
}

/// A search for rooms, which ends when it is dropped.
#[derive(Default)]
pub struct Browsing {
    rooms: Arc<Mutex<BTreeMap<String, NearbyRoom>>>,
    _daemon: Option<Daemon>,
}

impl Browsing {
    pub fn rooms(&self) -> Vec<NearbyRoom> {
        self.rooms.lock().map(|rooms| rooms.values().cloned().collect()).unwrap_or_default()
    }
}

/// The real one. It sends multicast on every interface while it announces or browses.
pub struct Mdns;

/// A machine that is alone, but for these rooms.
#[derive(Default)]
pub struct Loopback(pub Vec<NearbyRoom>);

struct Daemon {
    daemon: ServiceDaemon,
    announced: Option<String>,
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Some(name) = &self.announced {
            _ = self.daemon.unregister(name);
        }
        _ = self.daemon.shutdown();
    }
}

impl Neighbourhood for Mdns {
    fn usual_ip(&self) -> IpAddr {
        Ipv4Addr::UNSPECIFIED.into()
    }

    fn own_ips(&self) -> Vec<IpAddr> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|it| it.is_oper_up() || it.is_p2p());
        let mut ips: Vec<_> = usable.map(|it| it.ip()).filter(IpAddr::is_ipv4).collect();
        // Homes use 192.168, and containers 172.
        ips.sort_by_key(|ip| match ip {
            IpAddr::V4(ip) if ip.is_link_local() => 3,
            IpAddr::V4(ip) if ip.octets()[0] == 192 => 0,
            IpAddr::V4(ip) if ip.octets()[0] == 172 => 2,
            _ => 1,
        });
        ips.retain(|ip| !ip.is_loopback());
        ips
    }

    fn announce(&self, name: &str, address: SocketAddr) -> Option<Box<dyn Any>> {
        let instance = format!("skyblue-{:08x}", secure_random().random::<u32>());
        let is_everywhere = address.ip().is_unspecified();
        let ips = if is_everywhere { self.own_ips() } else { vec![address.ip()] };
        let (host, properties) = (format!("{instance}.local."), [("name", name)]);
        let service =
            ServiceInfo::new(SERVICE, &instance, &host, &ips[..], address.port(), &properties[..])
                .ok()?;
        let announced = Some(service.get_fullname().to_owned());
        let daemon = Daemon { daemon: ServiceDaemon::new().ok()?, announced };
        daemon.daemon.register(service).ok()?;
        Some(Box::new(daemon))
    }

    fn browse(&self, wake: Wake) -> Browsing {
        let Ok(daemon) = ServiceDaemon::new() else { return Browsing::default() };
        let events = daemon.browse(SERVICE);
        let browsing =
            Browsing { _daemon: Some(Daemon { daemon, announced: None }), rooms: Arc::default() };
        let rooms = Arc::clone(&browsing.rooms);
        _ = thread::Builder::new().name("network".into()).spawn(move || {
            for event in events.into_iter().flatten() {
                let Ok(mut rooms) = rooms.lock() else { return };
                match event {
                    ServiceEvent::ServiceResolved(service) if rooms.len() < MOST_ROOMS => {
                        rooms.extend(room_of(&service).map(|room| (service.fullname, room)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => _ = rooms.remove(&name),
                    _ => continue,
                }
                wake();
            }
        });
        browsing
    }
}

fn room_of(service: &ResolvedService) -> Option<NearbyRoom> {
    let ip = service.get_addresses_v4().into_iter().min()?;
    let name = Profile::new(service.get_property_val_str("name").unwrap_or_default(), None).name;
    Some(NearbyRoom { name, address: (ip, service.port).into() })
}

impl Neighbourhood for Loopback {
    fn usual_ip(&self) -> IpAddr {
        Ipv4Addr::LOCALHOST.into()
    }

    fn own_ips(&self) -> Vec<IpAddr> {
        Vec::new()
    }

    fn announce(&self, _: &str, _: SocketAddr) -> Option<Box<dyn Any>> {
        None
    }

    fn browse(&self, _: Wake) -> Browsing {
        let rooms = self.0.iter().map(|room| (room.address.to_string(), room.clone())).collect();
        Browsing { rooms: Arc::new(Mutex::new(rooms)), _daemon: None }
    }
}
