//! Puts a problem with a file into words.

use std::io::ErrorKind;
use std::path::Path;

use super::untrusted::quoted;
use super::{Text, excerpt, plain, tr};
use crate::engine::{AreaPreset, Mode, Rules};
use crate::input::PadButton;
use crate::named::Named;
use crate::store::{Allowed, BadRule, Cause, Damage, Fault, LEVEL_NAMES, Problem};

impl Text {
    pub fn problem(&self, problem: &Problem) -> String {
        tr!(
            self,
            "problem",
            file = plain(&problem.file.to_string_lossy()),
            fault = self.fault(&problem.fault)
        )
    }

    pub fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::Unreadable(cause) => tr!(self, "unreadable", cause = self.cause(cause)),
            Fault::Unwritable(cause) => tr!(self, "unwritable", cause = self.cause(cause)),
            Fault::NotWritten(cause) => tr!(self, "not-written", cause = self.cause(cause)),
            Fault::Undeletable(cause) => tr!(self, "undeletable", cause = self.cause(cause)),
            Fault::NotARecord => tr!(self, "not-a-record"),
            Fault::BadHeader { key } => {
                tr!(self, "bad-header", detail = self.bad_key(key.as_deref()))
            }
            Fault::BadContent { key } => {
                tr!(self, "bad-content", detail = self.bad_key(key.as_deref()))
            }
            Fault::Newer => tr!(self, "newer-record"),
            Fault::LongLine { line } => tr!(self, "long-line", line = line),
            Fault::Torn { line } => tr!(self, "torn", line = line),
            Fault::Damaged { line, damage, pieces } => {
                let damage = match damage {
                    Damage::Garbled => tr!(self, "damage-garbled"),
                    Damage::Impossible => tr!(self, "damage-impossible"),
                    Damage::Mismatch => tr!(self, "damage-mismatch"),
                };
                tr!(self, "damaged", line = line, damage = damage, pieces = pieces)
            }
            Fault::Position(refusal) => self.refusal(refusal),
            Fault::Rules(bad) => self.bad_rule(bad),
            Fault::InOption { key, fault } => {
                tr!(self, "in-option", key = key, fault = self.fault(fault))
            }
            Fault::InUse => tr!(self, "in-use"),
            Fault::TooLarge { mebibytes } => tr!(self, "too-large", mebibytes = mebibytes),
            Fault::TooDeep { levels } => tr!(self, "too-deep", levels = levels),
            Fault::Syntax { line, column, slip } => {
                tr!(self, "syntax", line = line, column = column, detail = self.name(*slip))
            }
            Fault::NotAnObject { line, column } => {
                tr!(self, "not-an-object", line = line, column = column)
            }
            Fault::MovedAside { fault, to } => {
                tr!(self, "moved-aside", fault = self.fault(fault), name = file_name(to))
            }
            Fault::StartedAfresh { fault, to } => {
                tr!(self, "started-afresh", fault = self.fault(fault), name = file_name(to))
            }
            Fault::TooCrowded => tr!(self, "too-crowded"),
            Fault::CopiedAside { to } => tr!(self, "copied-aside", name = file_name(to)),
            Fault::BadBytes => tr!(self, "bad-bytes"),
            Fault::NotUtf8(fault) => tr!(self, "not-utf8", fault = self.fault(fault)),
            Fault::More { count } => tr!(self, "more-faults", count = count),
            Fault::Displaced { to } => tr!(self, "displaced", name = file_name(to)),
            Fault::EndedInCopy { copy } => tr!(self, "ended-in-copy", name = file_name(copy)),
            Fault::RecordFull { mebibytes } => tr!(self, "record-full", mebibytes = mebibytes),
            Fault::Misspelt { key, nearest } => {
                tr!(self, "misspelt-key", key = quoted(key), nearest = nearest)
            }
            Fault::NewerOptions => tr!(self, "newer-options"),
            Fault::BadValue { key, found, allowed } => {
                tr!(
                    self,
                    "bad-value",
                    key = key,
                    found = quoted(found),
                    allowed = self.allowed(allowed)
                )
            }
            Fault::Clash { input, winner, loser } => {
                tr!(self, "clash", input = input, winner = winner, loser = loser)
            }
            Fault::UnknownKey { key } => tr!(self, "unknown-key", key = quoted(key)),
        }
    }

    fn bad_rule(&self, bad: &BadRule) -> String {
        match bad {
            BadRule::NoBase => {
                tr!(self, "no-base", allowed = self.allowed(&Allowed::Choice(Mode::NAMES)))
            }
            BadRule::Value { key, found, allowed } => {
                tr!(
                    self,
                    "bad-rule",
                    key = key,
                    found = quoted(found),
                    allowed = self.allowed(allowed)
                )
            }
            BadRule::UnknownKey { key, known } if known.len() == 1 => {
                tr!(self, "misspelt-rule", key = quoted(key), nearest = known.concat())
            }
            BadRule::UnknownKey { key, known } => {
                tr!(self, "unknown-rule", key = quoted(key), keys = known.join(", "))
            }
            &BadRule::Clash { key, other } => tr!(self, "rules-clash", key = key, other = other),
        }
    }

    fn bad_key(&self, key: Option<&str>) -> String {
        match key {
            Some(key) => tr!(self, "bad-key", key = plain(&excerpt(key, 60))),
            None => tr!(self, "bad-some-value"),
        }
    }

    fn allowed(&self, allowed: &Allowed) -> String {
        match allowed {
            Allowed::Flag => tr!(self, "allowed-flag"),
            Allowed::Number(range) => {
                tr!(self, "allowed-number", least = range.start(), most = range.end())
            }
            Allowed::Choice([name]) => format!("\"{name}\""),
            Allowed::Choice(names) => tr!(self, "allowed-choice", names = names.join(", ")),
            Allowed::Level => {
                tr!(self, "allowed-level", most = LEVEL_NAMES.len(), names = LEVEL_NAMES.join(", "))
            }
            Allowed::Area => tr!(self, "allowed-area", names = AreaPreset::NAMES.join(", ")),
            Allowed::NumberOr(range, names) => {
                let [number, choice] = [Allowed::Number(range.clone()), Allowed::Choice(names)]
                    .map(|it| self.allowed(&it));
                tr!(self, "allowed-either", one = number, other = choice)
            }
            Allowed::Pieces => tr!(self, "allowed-pieces"),
            Allowed::Goal => tr!(self, "allowed-rules-goal", most = Rules::GOAL_COUNT.end()),
            Allowed::Rules => tr!(self, "allowed-rules"),
            Allowed::Buttons => tr!(self, "allowed-buttons", names = PadButton::NAMES.join(", ")),
            Allowed::Colour => tr!(self, "allowed-colour"),
            Allowed::Keys => tr!(self, "allowed-keys"),
            Allowed::Name(longest) => tr!(self, "allowed-name", most = longest),
            Allowed::Address => tr!(self, "allowed-address"),
            Allowed::Group => tr!(self, "allowed-group"),
        }
    }

    fn cause(&self, cause: &Cause) -> String {
        match cause.kind {
            ErrorKind::NotFound => tr!(self, "cause-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                tr!(self, "cause-denied")
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(self, "cause-full"),
            ErrorKind::IsADirectory => tr!(self, "cause-folder"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!(self, "cause-no-folder"),
            ErrorKind::ResourceBusy | ErrorKind::WouldBlock | ErrorKind::ExecutableFileBusy => {
                tr!(self, "cause-busy")
            }
            ErrorKind::InvalidFilename => tr!(self, "cause-bad-name"),
            ErrorKind::FileTooLarge => tr!(self, "cause-too-large"),
            ErrorKind::OutOfMemory => tr!(self, "cause-no-memory"),
            ErrorKind::Unsupported => tr!(self, "cause-no-file"),
            ErrorKind::TimedOut
            | ErrorKind::StaleNetworkFileHandle
            | ErrorKind::NotConnected
            | ErrorKind::HostUnreachable
            | ErrorKind::NetworkUnreachable
            | ErrorKind::NetworkDown => tr!(self, "cause-unreachable"),
            // Such as a failing disk, for which the standard library has no kind.
            _ => tr!(self, "cause-other", message = plain(&cause.message)),
        }
    }
}

fn file_name(path: &Path) -> String {
    plain(&path.file_name().unwrap_or_default().to_string_lossy())
}
