//! A private X server with a window manager, and real keys to send to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::*;

/// Dropping it kills it without warning, as `kill -9` does.
pub struct Process(pub Child);

impl Process {
    /// A server prints where it listens, once it does. Its output must be piped.
    pub fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    pub folder: TempDir,
    pub display: String,
    renderer: &'static str,
    /// The window manager and the server.
    pub processes: [Process; 2],
}

impl Desktop {
    /// One after the other. A failed test's output names the renderer that it failed with.
    pub fn for_each_renderer() -> impl Iterator<Item = Self> {
        ["software", "opengl"].into_iter().map(|renderer| Self::new(renderer, &[]))
    }

    pub fn new(renderer: &'static str, server_flags: &[&str]) -> Self {
        println!("--renderer {renderer}");
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"])
            .args(server_flags);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let display = format!(":{}", server.first_line());
        let folder = TempDir::new().unwrap();
        // A window that opens before openbox has wholly started never gets the focus.
        let ready = folder.path().join("openbox-is-ready");
        let mut manager = Command::new("openbox");
        manager.arg("--startup").arg(format!("touch '{}'", ready.display()));
        manager.env("DISPLAY", &display).stdout(Stdio::null()).stderr(Stdio::null());
        let processes = [Process(manager.spawn().unwrap()), server];
        eventually("the window manager starts", || ready.exists());
        Self { folder, display, renderer, processes }
    }

    /// The game on this desktop, out of reach of the real one's speakers and session bus.
    pub fn game(&self) -> Command {
        self.game_in(self.folder.path())
    }

    pub fn game_in(&self, folder: &Path) -> Command {
        let mut game = skyblue(folder);
        game.env("DISPLAY", &self.display).env("ALSA_CONFIG_PATH", "/dev/null");
        game.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").args(["--renderer", self.renderer]);
        game
    }

    pub fn launch(&self, title: &str) -> Process {
        eventually("the last window is gone", || {
            self.xdotool(&["getactivewindow", "getwindowname"]).is_empty()
        });
        let game = Process(self.game().spawn().unwrap());
        self.expect_title(title);
        game
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(
            &["key", "--delay", "50"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>(),
        );
    }

    pub fn expect_title(&self, title: &str) {
        eventually(title, || self.title() == title);
    }

    /// The id of the window whose title that is. The active one may lag behind it.
    pub fn focused_window(&self) -> String {
        self.xdotool(&["getwindowfocus"])
    }

    pub fn title(&self) -> String {
        // The window manager calls a window active a moment before keys reach it.
        self.xdotool(&["getwindowfocus", "-f", "getwindowname"])
    }

    /// Of the focused window, at the usual size. Each is blue, green, red and padding.
    pub fn pixels(&self) -> Vec<u8> {
        let window = self.focused_window().parse().unwrap();
        let (connection, _) = x11rb::connect(Some(&self.display)).unwrap();
        let image = connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, 640, 660, u32::MAX);
        image.unwrap().reply().unwrap().data
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.run("xdotool", arguments)
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let mut tool = Command::new(program);
        tool.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").args(arguments);
        Outcome::of(&mut tool).output.trim().to_owned()
    }
}

/// Waits for something, for far longer than a busy machine needs.
#[expect(clippy::panic, reason = "a test fails by panicking")]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while Instant::now() < deadline {
        if holds() {
            return;
        }
        sleep(Duration::from_millis(50));
    }
    panic!("gave up waiting: {what}");
}
