//! Programs that play each other on loopback, directly and through the real relay.

use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use tempfile::TempDir;

use super::desktop::{Desktop, Process, eventually};
use super::*;

/// A round by them is over in seconds.
const QUICK: &str = r#"{"base": "versus", "area": "6x8", "garbage": {"every": 1}}"#;

fn free_address() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

/// It writes its round to `NAME.jsonl`.
fn bot(folder: &Path, name: &str, flags: &[&str]) -> Process {
    fs::write(folder.join(format!("{name}.json")), QUICK).unwrap();
    let mut command = skyblue(folder);
    command.current_dir(folder).args(["bot", "--json", "--rules", &format!("{name}.json")]);
    command.args(["--record", &format!("{name}.jsonl")]).args(flags);
    Process(command.stdout(Stdio::piped()).spawn().unwrap())
}

/// Leaves the rest of the output to be read.
fn invitation_of(host: &mut Process) -> String {
    let (mut line, mut byte) = (String::new(), [0]);
    while byte != *b"\n" {
        host.0.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        line.push(byte[0].into());
    }
    line.trim().to_owned()
}

fn totals_of(mut bot: Process) -> Value {
    let output = std::io::read_to_string(bot.0.stdout.take().unwrap()).unwrap();
    assert!(bot.0.wait().unwrap().success());
    serde_json::from_str(output.lines().last().unwrap()).unwrap()
}

fn verdict(folder: &Path, record: &Path) -> Value {
    Outcome::of(skyblue(folder).arg("verify").arg(record)).json()
}

#[track_caller]
fn assert_agree(folder: &Path, bots: Vec<(&str, Process)>) {
    let (names, totals): (Vec<_>, Vec<_>) =
        bots.into_iter().map(|(name, bot)| (name, totals_of(bot))).unzip();
    let verdicts: Vec<_> =
        names.iter().map(|name| verdict(folder, &folder.join(format!("{name}.jsonl")))).collect();
    assert!(verdicts.iter().all(|verdict| *verdict == verdicts[0]), "{verdicts:?}");
    assert_eq!(verdicts[0]["seats"].as_array().unwrap().len(), names.len());
    assert_eq!(totals.iter().filter(|totals| totals["won"] == 1).count(), 1);
    assert!(verdicts[0]["finished"] == true && verdicts[0]["winner"].is_u64());
}

fn records_in(games: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(games).into_iter().flatten().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "jsonl")).collect()
}

fn lines_in(games: &Path) -> usize {
    records_in(games)
        .iter()
        .map(|path| fs::read_to_string(path).unwrap_or_default().lines().count())
        .sum()
}

#[test]
fn three_bots_play_a_round_and_every_record_has_the_same_verdict() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let mut host = bot(folder, "host", &["--host", "127.0.0.1:0", "--seats", "3", "--level", "5"]);
    let invitation = invitation_of(&mut host);
    let guests = ["one", "two"].map(|name| (name, bot(folder, name, &["--join", &invitation])));
    assert_agree(folder, [("host", host)].into_iter().chain(guests).collect());
    let record = fs::read_to_string(folder.join("one.jsonl")).unwrap();
    assert!(!record.contains("127.0.0.1") && records_in(&folder.join("bots/games")).is_empty());
    Outcome::of(skyblue(folder).args(["review", "--json"]).arg(folder.join("one.jsonl"))).json();
}

#[test]
fn a_round_goes_on_after_a_guest_and_then_the_host_have_been_killed() {
    let (folder, address) = (TempDir::new().unwrap(), free_address());
    let (folder, games) = (folder.path(), folder.path().join("bots/games"));
    // They seldom attack, so the round outlasts the kills.
    let start_host = || bot(folder, "host", &["--host", &address, "--level", "1", "--seed", "1"]);
    let mut host = start_host();
    let invitation = invitation_of(&mut host);
    let start_guest = || bot(folder, "guest", &["--join", &invitation, "--level", "1"]);
    let play_a_little = || {
        let before = lines_in(&games);
        eventually("moves are recorded", || lines_in(&games) > before + 8);
    };

    let guest = start_guest();
    play_a_little();
    drop(guest);
    let guest = start_guest();
    play_a_little();
    drop((host, guest));
    // A try that comes too soon must not cost the seat.
    assert_eq!(start_guest().0.wait().unwrap().code(), Some(1));
    let guest = start_guest();
    let mut host = start_host();
    assert_eq!(invitation_of(&mut host), invitation);
    assert_agree(folder, vec![("host", host), ("guest", guest)]);
}

#[test]
fn each_failure_to_join_or_host_has_its_cause() {
    let folder = TempDir::new().unwrap();
    let mut host = bot(folder.path(), "host", &["--host", "127.0.0.1:0"]);
    let invitation = invitation_of(&mut host);
    let (code, address) = invitation.split_once('@').unwrap();
    let wrong = format!("{:06}@{address}", (code.parse::<u32>().unwrap() + 1) % 1_000_000);
    let nowhere = free_address();
    for (flag, value, status, cause) in [
        ("--join", wrong, 1, "The code is wrong"),
        ("--join", format!("123456@{nowhere}"), 1, "The host does not answer"),
        ("--join", format!("abcdefghjkmn-123456@relay/{nowhere}"), 1, "The relay does not answer"),
        ("--join", "123456".into(), 2, "an invitation is"),
        ("--host", address.into(), 1, "Another program is using"),
    ] {
        Outcome::of(skyblue(folder.path()).args(["bot", flag, &value]))
            .assert_failed(status, cause);
    }
}

#[test]
#[ignore = "needs magic-wormhole-transit-relay"]
fn two_guests_reach_a_host_through_the_relay() {
    let (folder, address) = (TempDir::new().unwrap(), free_address());
    let folder = folder.path();
    let port = format!("--port=tcp:{}:interface=127.0.0.1", address.rsplit(':').next().unwrap());
    let _relay = Process(
        Command::new("twist3").args(["transitrelay", &port]).stdout(Stdio::null()).spawn().unwrap(),
    );
    eventually("the relay listens", || TcpStream::connect(&address).is_ok());
    let mut host = bot(folder, "host", &["--relay", &address, "--seats", "3", "--level", "5"]);
    let invitation = invitation_of(&mut host).to_uppercase();
    let guests = ["one", "two"].map(|name| (name, bot(folder, name, &["--join", &invitation])));
    assert_agree(folder, [("host", host)].into_iter().chain(guests).collect());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_joins_plays_and_takes_its_seat_again_after_a_kill() {
    for desktop in Desktop::for_each_renderer() {
        let (folder, games) = (desktop.folder.path(), desktop.folder.path().join("games"));
        let mut host = bot(folder, "host", &["--host", "127.0.0.1:0", "--level", "5"]);
        let invitation = invitation_of(&mut host);
        let join = || Process(desktop.game().args(["--join", &invitation]).spawn().unwrap());
        let window = join();
        eventually("the round begins", || {
            desktop.keys("F2");
            lines_in(&games) > 3
        });
        drop(window);
        let _window = join();
        eventually("the round ends", || {
            desktop.keys("space");
            desktop.title() == "Skyblue — Game over"
        });
        assert_eq!(totals_of(host)["won"], 1);
        let [record] = &records_in(&games)[..] else { unreachable!("one round has one record") };
        assert_eq!(verdict(folder, record), verdict(folder, &folder.join("host.jsonl")));
    }
}
