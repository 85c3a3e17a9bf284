//! Linux's session bus. It is reached early, so that its answers come while the window opens.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use egui::Context;
use zbus::Message;
use zbus::blocking::Connection;

use super::desktop_theme;

/// The window's context goes into the sender, once there is one.
pub fn connect() -> Sender<Context> {
    let (sender, window) = mpsc::channel();
    // Without a bus, the theme is light.
    _ = thread::Builder::new().name("desktop".into()).spawn(move || serve(&window));
    sender
}

fn serve(window: &Receiver<Context>) -> zbus::Result<()> {
    let connection = Connection::session()?;
    // AccessKit calls this service later. If that had to start it, the first frame would suffer.
    let ping = Message::method_call("/", "Ping")?.interface("org.freedesktop.DBus.Peer")?;
    connection.send(&ping.destination("org.a11y.Bus")?.build(&())?)?;
    desktop_theme::follow(&connection, window)
}
