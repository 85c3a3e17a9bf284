//! Saving the options, over whatever their file holds.

use super::*;

#[test]
fn a_save_keeps_comments_unknown_keys_bad_values_and_edits_made_meanwhile() {
    let (_folder, path) = file_with("{}");
    let mut file = OptionsFile::open(path.clone());
    let edited =
        "{\r\n  // mine\r\n  \"Music_Volume\": 2, \"x\": [1], \"grid\": false, \"mode\": 7,\r\n}";
    fs::write(&path, edited).unwrap();
    choose(&mut file, |options| options.music_volume = 5);
    assert_eq!(fs::read_to_string(&path).unwrap(), edited.replace('2', "5"));
}

#[test]
fn a_save_writes_utf8() {
    let (_folder, path) = file_with(utf16("\u{feff}// 天\n{\"grid\": true}", u16::to_be_bytes));
    choose(&mut OptionsFile::open(path.clone()), |options| options.grid = false);
    assert_eq!(fs::read_to_string(&path).unwrap(), "// 天\n{\"grid\": false}");
}

#[test]
fn bad_bytes_cost_only_their_value_and_the_original_is_kept() {
    let gbk = b"{\"player_name\": \"\xd0\xa1\xc0\xb6\", \"level\": 3}";
    let (_folder, path) = file_with(gbk);
    let mut file = OptionsFile::open(path.clone());
    assert_eq!(*file.get(), Options { level: level(3), ..Options::default() });
    assert_eq!(faults(&mut file), [Fault::BadBytes]);
    let warnings = choose(&mut file, |options| options.grid = false);
    let [Fault::CopiedAside { to }] = &warnings[..] else { panic!() };
    assert_eq!(fs::read(to).unwrap(), gbk);
    assert_eq!(inspect(&path).unwrap(), (file.get().clone(), vec![]));
}

#[test]
fn a_broken_file_is_moved_aside_and_never_overwritten() {
    let (folder, path) = file_with("");
    for (number, text) in [(1, "{\n  \"level\": oops\n}"), (2, "{\n  \"level\": nope\n}")] {
        fs::write(&path, text).unwrap();
        let mut file = OptionsFile::open(path.clone());
        file.set_aside_if_broken();
        choose(&mut file, |options| options.grid = false);
        let [Fault::MovedAside { fault, to }] = &faults(&mut file)[..] else { panic!() };
        assert!(matches!(**fault, Fault::Syntax { line: 2, column: 12, .. }), "{fault:?}");
        assert_eq!(*to, folder.path().join(format!("options.broken-{number}.json")));
        assert_eq!(fs::read_to_string(to).unwrap(), text);
    }
    assert!(!saved(&path).grid);
}

#[test]
fn a_file_broken_while_the_game_runs_loses_no_choice() {
    let (_folder, path) = file_with(r#"{"level": 4}"#);
    let mut file = OptionsFile::open(path.clone());
    fs::write(&path, "\n [1]").unwrap();
    let warnings = choose(&mut file, |options| options.grid = false);
    let [Fault::StartedAfresh { fault, .. }] = &warnings[..] else { panic!() };
    assert_eq!(**fault, Fault::NotAnObject { line: 2, column: 2 });
    assert_eq!(saved(&path), Options { level: level(4), grid: false, ..Options::default() });
}

#[test]
fn a_newer_file_is_used_and_not_downgraded() {
    let newer = r#"{"version": 9, "level": 4, "grid": true, "hologram": true}"#;
    let (_folder, path) = file_with(newer);
    let mut file = OptionsFile::open(path.clone());
    assert_eq!((file.get().level, faults(&mut file)), (level(4), vec![Fault::NewerOptions]));
    file.adopt(Options { level: level(1), ..Options::default() });
    save(&mut file).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), newer.replace('4', "1"));
}

#[test]
fn an_unwritable_folder_is_reported_and_saving_catches_up() {
    let (_folder, obstacle) = file_with("");
    let path = obstacle.join("options.json");
    let mut file = OptionsFile::open(path.clone());
    file.choose(|options| options.grid = false);
    let refused = file.take_save().unwrap();
    assert!(matches!(refused.write(&mut Vec::new()), Err(Fault::Unwritable(_))));
    assert!(!file.get().grid);
    fs::remove_file(obstacle).unwrap();
    file.choose(|options| options.music = false);
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, r#"{"ghost": false}"#).unwrap();
    file.take_save().unwrap().after(&refused).write(&mut Vec::new()).unwrap();
    assert_eq!(
        saved(&path),
        Options { grid: false, music: false, ghost: false, ..Options::default() }
    );
}

#[test]
fn an_override_is_saved_only_when_it_is_chosen() {
    let (_folder, path) = file_with("");
    let mut file = OptionsFile::open(path.clone());
    file.override_with(|options| options.level = level(3));
    choose(&mut file, |options| options.grid = false);
    file.adopt(Options { ghost: false, ..file.get().clone() });
    save(&mut file).unwrap();
    assert_eq!(saved(&path).level, level(1));
    choose(&mut file, |options| options.level = level(3));
    assert_eq!(saved(&path), *file.get());
}

#[test]
fn two_copies_keep_each_others_changes() {
    let (_folder, path) = file_with("{}");
    let mut one = OptionsFile::open(path.clone());
    let mut other = OptionsFile::open(path.clone());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for volume in 1..=20 {
                choose(&mut one, |options| options.music_volume = volume);
            }
        });
        for volume in 1..=20 {
            choose(&mut other, |options| options.effects_volume = volume);
        }
    });
    let saved = saved(&path);
    assert_eq!((saved.music_volume, saved.effects_volume), (20, 20));
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let (folder, real) = file_with("{}");
    let link = folder.path().join("link.json");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    choose(&mut OptionsFile::open(link.clone()), |options| options.grid = false);
    assert!(link.is_symlink() && !saved(&real).grid);
}

#[test]
fn two_copies_never_give_one_games_level_to_another() {
    let sixth = GameOption::Level(Level::LAST);
    for first in [0, 1] {
        let (_folder, path) = file_with("{}");
        let mut copies = [0, 1].map(|_| OptionsFile::open(path.clone()));
        for copy in [first, 1 - first] {
            choose(&mut copies[copy], |options| match copy {
                0 => options.choose_mode(Mode::Dig),
                _ => options.set_up(Mode::Classic, sixth.clone()),
            });
        }
        let levels = [Mode::Classic, Mode::Dig].map(|mode| saved(&path).setup_of(mode, 0).level);
        assert_eq!(levels, [Level::LAST, Level::FIRST]);
    }
}

#[test]
fn setting_a_game_up_saves_nothing_of_the_command_line() {
    let (_folder, path) = file_with("{}");
    let mut file = OptionsFile::open(path.clone());
    file.override_with(|options| {
        options.choose_mode(Mode::Marathon);
        options.level = Level::LAST;
    });
    let area = Area::new(12, 12).unwrap();
    choose(&mut file, |options| options.set_up(Mode::Marathon, GameOption::Area(area)));
    let marathon = saved(&path).setup_of(Mode::Marathon, 0);
    assert_eq!(
        (saved(&path).mode, marathon.level, marathon.area),
        (Mode::Classic, Level::FIRST, area)
    );
}
