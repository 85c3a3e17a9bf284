use super::*;
use crate::engine::Ending;
use crate::store::options::inspect;

#[test]
fn every_action_either_steers_or_runs_a_command_that_shows_it_as_its_shortcut() {
    for &action in Action::ALL {
        let command = Command::of_action(action);
        assert_ne!(action.steers(), command.is_some(), "{action:?}");
        assert!(command.is_none_or(|command| command.shortcut() == Some(action)), "{action:?}");
    }
}

#[test]
fn only_end_and_restart_end_a_game() {
    for command in every_command() {
        let mut bench = Bench::started("{}");
        bench.tap(&[Action::HardDrop]);
        let path = bench.app.session().records().latest_path().unwrap().to_owned();
        bench.run(command);
        bench.finish_jobs();
        let ends = matches!(command, Command::End | Command::Restart);
        let sets_aside = match command {
            Command::Mode(mode) => mode != Mode::Classic,
            Command::Play(_) => true,
            Command::PlayPack(pack) => !pack.is_players(),
            _ => false,
        };
        let goes_on = !ends && !sets_aside;
        assert_eq!(bench.app.session().records().is_in_use(&path), goes_on, "{command:?}");
        let ending = crate::store::record::read(&path).unwrap().record.ending;
        assert_eq!(ending.is_some(), ends, "{command:?}");
    }
}

#[test]
fn every_choice_and_switch_changes_its_tick_and_is_saved() {
    for command in every_command().into_iter().filter(|&command| command != Command::CustomArea) {
        let mut bench = Bench::new("{}", None);
        let expected = match bench.app.row(command).tick {
            _ if !bench.app.row(command).enabled
                && matches!(command, Command::FadeOutlines | Command::Playback(_)) =>
            {
                continue;
            }
            Tick::None => continue,
            Tick::Switch(is_on) => Tick::Switch(!is_on),
            Tick::Choice(_) => Tick::Choice(true),
        };
        bench.run(command);
        bench.finish_jobs();
        assert_eq!(bench.app.row(command).tick, expected, "{command:?}");
        let saved = inspect(&bench.folder.path().join("options.json")).unwrap().0;
        assert_eq!(&saved, bench.app.options(), "{command:?}");
    }
}

#[test]
fn a_greyed_command_does_nothing() {
    let mut bench = Bench::new(r#"{"mode": "sprint"}"#, None);
    for command in [Command::Restart, Command::Level(Level::LAST), Command::CustomArea] {
        assert_eq!(bench.run(command), []);
    }
    assert_eq!((bench.status(), bench.app.options().level), (Status::Idle, Level::FIRST));
}

#[test]
fn a_dialog_is_asked_of_the_view_and_pauses_the_game() {
    let mut bench = Bench::started("{}");
    assert_eq!(bench.run(Command::About), [Signal::Open(DialogKind::About)]);
    assert_eq!(bench.status(), Status::Paused);
}

#[test]
fn a_new_area_waits_for_the_next_game_but_clears_a_result_away() {
    let mut bench = Bench::started("{}");
    bench.run(Command::Area(AreaPreset::Small));
    assert!(bench.app.has_change_for_next_game() && bench.app.setup().area.rows() == 20);
    bench.run(Command::End);
    assert_eq!(bench.app.session().game().unwrap().ending(), Some(Ending::Abandoned));
    bench.run(Command::Area(AreaPreset::Tall));
    assert_eq!((bench.status(), bench.app.setup().area.rows()), (Status::Idle, 30));
}

#[test]
fn a_draft_shows_at_once_and_is_not_kept() {
    let mut bench = Bench::new(r#"{"language": "en"}"#, None);
    let mut draft = bench.app.options().clone();
    draft.language = Language::Zh;
    for (draft, title) in [(Some(draft), "天蓝方块"), (None, "Skyblue")] {
        _ = bench.app.settle(false, draft);
        assert_eq!(bench.app.text().get(crate::text::msg!("title"), None), title);
        assert_eq!(bench.app.kept_options().language, Language::En);
    }
}

#[test]
fn a_notice_lasts_until_the_next_command_and_a_problem_until_it_is_dismissed() {
    let mut bench = Bench::new(r#"{"level": 9}"#, None);
    bench.app.handle(Request::Say(Notice::NoSound));
    bench.wait(60_000);
    assert_eq!(bench.app.notices().current(), Some(Notice::NoSound));
    bench.run(Command::Grid);
    assert_eq!((bench.app.notices().current(), bench.app.notices().problems().len()), (None, 1));
    bench.app.handle(Request::DismissProblems(2));
    assert_eq!(bench.app.notices().problems(), []);
}

fn offered(bench: &Bench) -> Vec<Command> {
    bench.app.offers().into_iter().map(|(_, command)| command).collect()
}

#[test]
fn each_state_offers_its_ways_on() {
    let mut bench = Bench::new(r#"{"mode": "practice"}"#, Some(1));
    assert_eq!(offered(&bench), [Command::Start]);
    bench.run(Command::Start);
    assert_eq!(offered(&bench), []);
    bench.tap(&[Action::HardDrop; 30]);
    assert_eq!(offered(&bench), [Command::Undo, Command::Restart]);
    bench.run(Command::Pause);
    assert_eq!(offered(&bench), [Command::Pause, Command::Start]);
    bench.run(Command::End);
    assert_eq!(offered(&bench), [Command::Start, Command::WatchLastGame, Command::Review]);
}

#[test]
fn start_asks_before_it_sets_a_game_aside() {
    let mut bench = Bench::started("{}");
    bench.tap(&[Action::HardDrop]);
    bench.run(Command::Pause);
    assert_eq!(
        (bench.run(Command::Start), bench.status()),
        (vec![Signal::ConfirmStart], Status::Paused)
    );
    bench.app.handle(Request::StartAnyway);
    bench.end_frame();
    assert_eq!(
        (bench.status(), bench.app.notices().current()),
        (Status::Playing, Some(Notice::SetAside))
    );
}

#[test]
fn the_score_of_rounds_goes_on_after_a_launch_until_another_game_is_chosen() {
    let mut bench = Bench::new(r#"{"mode": "two_players"}"#, None);
    for lost in 1..=2 {
        bench.run(Command::Start);
        bench.wait(3000);
        bench.tap(&[Action::HardDrop; 30]);
        bench.wait(10);
        bench = bench.relaunch();
        assert_eq!((bench.status(), bench.app.rounds()), (Status::Idle, vec![0, lost]));
    }
    bench.run(Command::Level(Level::new(2).unwrap()));
    bench.run(Command::Level(Level::FIRST));
    bench.run(Command::Start);
    assert_eq!(bench.app.rounds(), [0, 0]);
}
