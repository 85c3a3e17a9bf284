//! The system's dialogs for opening and saving a record.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::FileDialog;

use super::app::App;
use crate::store::Games;
use crate::store::games::EXTENSION;
use crate::text::tr;

/// rfd gives no reason for an empty answer, but nobody cancels this quickly.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(400);

impl App {
    pub fn choose_replay(&mut self) {
        self.choose_file("open-replay-title", FileDialog::pick_file, App::watch);
    }

    pub fn export(&mut self, record: PathBuf) {
        let name = record.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let ask = |dialog: FileDialog| dialog.set_file_name(name).save_file();
        self.choose_file("export-title", ask, move |app, to| match Games::export(&record, &to) {
            Ok(()) => app.notices.say("exported"),
            Err(problem) => app.report([problem]),
        });
    }

    fn choose_file(
        &mut self,
        title: &str,
        ask: impl FnOnce(FileDialog) -> Option<PathBuf> + Send + 'static,
        then: impl FnOnce(&mut App, PathBuf) + Send + 'static,
    ) {
        if self.is_choosing_file {
            return;
        }
        self.session.pause();
        let dialog = FileDialog::new()
            .set_title(tr!(self.text, title))
            .add_filter(tr!(self.text, "records"), &[EXTENSION])
            .add_filter(tr!(self.text, "all-files"), &["*"]);
        let asked = Instant::now();
        self.is_choosing_file = self.in_background(
            move || (ask(dialog), asked.elapsed()),
            |app, (chosen, waited)| {
                app.is_choosing_file = false;
                match chosen {
                    Some(path) => then(app, path),
                    None if waited < NO_DIALOG_WITHIN => app.notices.say("no-file-dialog"),
                    None => {}
                }
            },
        );
    }
}
