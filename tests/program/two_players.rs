//! Two players' real keys at once.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::desktop::Desktop;
use super::*;

const COUNTDOWN: Duration = Duration::from_millis(3500);

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_players_hold_and_tap_keys_at_once() {
    for desktop in Desktop::for_each_renderer() {
        let folder = desktop.folder.path();
        fs::write(folder.join("options.json"), r#"{"mode": "two_players"}"#).unwrap();
        let _game = desktop.launch("Skyblue");
        desktop.keys("F2");
        sleep(COUNTDOWN);
        // Each holds a direction while the other drops. With the right player's palm on Ctrl, the
        // left player's Q and R would be Exit and Restart.
        let script = "keydown a keydown Right sleep 0.3 key Return sleep 0.3 key space \
        keydown Control_R key q r sleep 0.1 key space keyup Control_R keyup a keyup Right sleep 0.1 \
        key Return sleep 0.1 key Return p Return";
        desktop.xdotool(&script.split(' ').collect::<Vec<_>>());
        desktop.expect_title("Skyblue — Paused");

        let record = fs::read_dir(folder.join("games")).unwrap().next().unwrap().unwrap().path();
        let result = Outcome::of(desktop.game().arg("verify").arg(record)).json();
        assert_eq!([0, 1].map(|seat| result["seats"][seat]["pieces"].clone()), [2, 3]);
    }
}
