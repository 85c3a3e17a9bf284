//! The window follows the desktop's theme, here that of a portal on a private session bus.

use std::fs;
use std::process::Stdio;

use zbus::blocking::{Connection, connection};
use zbus::zvariant::Value;

use super::desktop::{Desktop, Process, eventually};
use super::*;

const PATH: &str = "/org/freedesktop/portal/desktop";
const PREFERS_DARK: u32 = 1;
const PREFERS_LIGHT: u32 = 2;

/// Unlike the usual session bus, it starts none of the machine's services.
const BUS_CONFIG: &str = r#"<busconfig>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>"#;

struct DarkPortal;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl DarkPortal {
    fn read(&self, _namespace: &str, _key: &str) -> Value<'_> {
        Value::U32(PREFERS_DARK)
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and dbus-daemon"]
fn it_starts_in_the_desktops_theme_and_follows_a_change() {
    for desktop in Desktop::for_each_renderer() {
        let (_bus, address) = start_bus(desktop.folder.path());
        let portal = start_portal(&address);
        let mut game = desktop.game();
        let _game = Process(game.env("DBUS_SESSION_BUS_ADDRESS", &address).spawn().unwrap());
        desktop.expect_title("Skyblue");
        // A window is black until it is first drawn.
        eventually("the window is dark", || (1..64).contains(&menu_bar_brightness(&desktop)));

        let change = ("org.freedesktop.appearance", "color-scheme", Value::U32(PREFERS_LIGHT));
        let interface = "org.freedesktop.portal.Settings";
        portal.emit_signal(None::<&str>, PATH, interface, "SettingChanged", &change).unwrap();
        eventually("the window is light", || menu_bar_brightness(&desktop) > 192);
    }
}

fn start_bus(folder: &Path) -> (Process, String) {
    let config = folder.join("bus.conf");
    fs::write(&config, BUS_CONFIG).unwrap();
    let mut daemon = Command::new("dbus-daemon");
    daemon.arg("--print-address").arg("--config-file").arg(config).stdout(Stdio::piped());
    let mut bus = Process(daemon.spawn().unwrap());
    let address = bus.first_line();
    (bus, address)
}

fn start_portal(address: &str) -> Connection {
    let builder = connection::Builder::address(address).unwrap();
    let builder = builder.name("org.freedesktop.portal.Desktop").unwrap();
    builder.serve_at(PATH, DarkPortal).unwrap().build().unwrap()
}

/// The green of a pixel in the first row, beyond the last menu.
fn menu_bar_brightness(desktop: &Desktop) -> u8 {
    desktop.pixels()[4 * 630 + 1]
}
