//! The system's dialogs for opening and saving records and positions.

use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use super::{FileRequest, PlatformEvent};
use crate::app::{Executor, Job};
use crate::store::{games, source};
use crate::text::{Text, msg, tr};

#[derive(Default)]
pub struct FileDialog {
    /// Its answer is `None` if the player cancels.
    job: Option<Job<Option<PlatformEvent>>>,
}

impl FileDialog {
    /// Does nothing while one is open.
    pub fn open(
        &mut self,
        request: FileRequest,
        text: &Text,
        parent: &(impl HasWindowHandle + HasDisplayHandle),
        executor: &dyn Executor,
    ) {
        if self.job.is_some() {
            return;
        }
        let records = (msg!("record-files"), games::EXTENSION);
        let positions = (msg!("position-files"), source::EXTENSION);
        let rules = (msg!("rules-files"), "json");
        let (title, filters) = match request {
            FileRequest::OpenReplay => (msg!("open-replay-title"), vec![records, positions, rules]),
            FileRequest::OpenRules => (msg!("open-rules-title"), vec![rules]),
            FileRequest::Export(_) => (msg!("export-title"), vec![records]),
            FileRequest::OpenPosition => (msg!("open-position-title"), vec![positions]),
            FileRequest::SavePosition(_) => (msg!("save-position-title"), vec![positions]),
        };
        let mut dialog = rfd::FileDialog::new().set_parent(parent).set_title(tr!(text, title));
        for (name, extension) in filters.into_iter().chain([(msg!("all-files"), "*")]) {
            dialog = dialog.add_filter(tr!(text, name), &[extension]);
        }
        self.job = Some(Job::start(executor, move |_| ask(dialog, request)));
    }

    pub fn poll(&mut self) -> Option<PlatformEvent> {
        Job::poll(&mut self.job)?.unwrap_or(Some(PlatformEvent::NoFileDialog))
    }
}

fn ask(dialog: rfd::FileDialog, request: FileRequest) -> Option<PlatformEvent> {
    let chosen = match &request {
        FileRequest::OpenReplay | FileRequest::OpenPosition | FileRequest::OpenRules => {
            dialog.pick_file()
        }
        FileRequest::SavePosition(_) => {
            dialog.set_file_name(format!("position.{}", source::EXTENSION)).save_file()
        }
        FileRequest::Export(record) => {
            let name = record.file_name().unwrap_or_default().to_string_lossy();
            dialog.set_file_name(name).save_file()
        }
    };
    match chosen {
        Some(path) => Some(PlatformEvent::FileChosen(request, path)),
        #[cfg(target_os = "linux")]
        None if !has_portal() && !has_zenity() => Some(PlatformEvent::NoFileDialog),
        None => None,
    }
}

/// rfd answers as for Cancel where it has found neither this nor zenity.
#[cfg(target_os = "linux")]
fn has_portal() -> bool {
    use super::desktop_theme::{PATH, PORTAL};

    let Ok(bus) = zbus::blocking::Connection::session() else { return false };
    let properties = Some("org.freedesktop.DBus.Properties");
    let version = ("org.freedesktop.portal.FileChooser", "version");
    bus.call_method(Some(PORTAL), PATH, properties, "Get", &version).is_ok()
}

#[cfg(target_os = "linux")]
fn has_zenity() -> bool {
    std::process::Command::new("zenity").arg("--version").output().is_ok()
}
