//! Follows the desktop's light or dark theme on Linux, where winit does not report it.

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// With no desktop portal the theme stays light. The thread sleeps until the setting changes.
pub fn follow(context: Context) {
    let apply = move |theme| {
        if context.options(|options| options.fallback_theme) != theme {
            context.options_mut(|options| options.fallback_theme = theme);
            context.request_repaint();
        }
    };
    _ = std::thread::Builder::new().name("theme".into()).spawn(move || watch(apply));
}

fn watch(apply: impl Fn(Theme)) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let value: OwnedValue = portal.call("Read", &SETTING)?;
    apply(theme(&value));
    for change in
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?
    {
        let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(theme(&value));
    }
    Ok(())
}

fn theme(color_scheme: &Value) -> Theme {
    match color_scheme {
        Value::Value(inner) => theme(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}
