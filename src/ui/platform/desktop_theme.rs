//! Keeps to the desktop's light or dark theme on Linux, where winit does not report it.

use std::thread;

use egui::{Context, Theme};
use zbus::blocking::fdo::DBusProxy;
use zbus::blocking::{Connection, MessageIterator};
use zbus::message::Type;
use zbus::zvariant::{OwnedValue, Value};
use zbus::{MatchRule, Message};

pub const PORTAL: &str = "org.freedesktop.portal.Desktop";
pub const PATH: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

#[derive(Debug, PartialEq)]
enum PortalEvent {
    /// It has started, or been replaced, under this unique name.
    Appeared(String),
    Theme(Theme),
}

/// The theme is light until a desktop portal answers. The thread sleeps until there is a change.
pub fn watch(context: Context) {
    _ = thread::Builder::new().name("theme".into()).spawn(move || listen(&context));
}

/// Replies and signals are taken from one queue, so an old answer never overrides a newer change.
fn listen(context: &Context) -> zbus::Result<()> {
    let connection = Connection::session()?;
    let messages = MessageIterator::from(&connection);
    subscribe(&connection)?;
    connection.send(&read_request(PORTAL)?)?;
    for message in messages {
        match event_of(&message?) {
            // Asking by the unique name cannot restart a portal that keeps crashing.
            Some(PortalEvent::Appeared(owner)) => connection.send(&read_request(&owner)?)?,
            Some(PortalEvent::Theme(theme)) => apply(theme, context),
            None => {}
        }
    }
    Ok(())
}

fn apply(theme: Theme, context: &Context) {
    if context.options(|options| options.fallback_theme) != theme {
        context.options_mut(|options| options.fallback_theme = theme);
        context.request_repaint();
    }
}

fn subscribe(connection: &Connection) -> zbus::Result<()> {
    let owner_changes = MatchRule::builder()
        .msg_type(Type::Signal)
        .sender("org.freedesktop.DBus")?
        .member("NameOwnerChanged")?
        .add_arg(PORTAL)?;
    let setting_changes = MatchRule::builder()
        .msg_type(Type::Signal)
        .sender(PORTAL)?
        .interface(INTERFACE)?
        .member("SettingChanged")?
        .add_arg(SETTING.0)?
        .add_arg(SETTING.1)?;
    let bus = DBusProxy::new(connection)?;
    bus.add_match_rule(owner_changes.build())?;
    bus.add_match_rule(setting_changes.build())?;
    Ok(())
}

fn read_request(destination: &str) -> zbus::Result<Message> {
    Message::method_call(PATH, "Read")?
        .destination(destination)?
        .interface(INTERFACE)?
        .build(&SETTING)
}

/// `None` for any other message, such as the error that there is no portal yet.
fn event_of(message: &Message) -> Option<PortalEvent> {
    let body = message.body();
    // Of the calls on this connection, only `Read` returns a variant.
    if message.message_type() == Type::MethodReturn {
        let value: OwnedValue = body.deserialize().ok()?;
        return Some(PortalEvent::Theme(theme(&value)));
    }
    match message.header().member()?.as_str() {
        "SettingChanged" => {
            let (_namespace, _key, value): (String, String, OwnedValue) =
                body.deserialize().ok()?;
            Some(PortalEvent::Theme(theme(&value)))
        }
        "NameOwnerChanged" => {
            let (_name, _old_owner, owner): (String, String, String) = body.deserialize().ok()?;
            if owner.is_empty() { None } else { Some(PortalEvent::Appeared(owner)) }
        }
        _ => None,
    }
}

fn theme(color_scheme: &Value) -> Theme {
    match color_scheme {
        Value::Value(inner) => theme(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}

#[cfg(test)]
mod tests {
    use zbus::message::Builder;

    use super::*;

    fn signal(name: &'static str) -> Builder<'static> {
        Message::signal(PATH, INTERFACE, name).unwrap()
    }

    #[test]
    fn a_portal_is_read_when_it_appears_but_not_when_it_leaves() {
        let appears = signal("NameOwnerChanged").build(&(PORTAL, "", ":1.7")).unwrap();
        let leaves = signal("NameOwnerChanged").build(&(PORTAL, ":1.7", "")).unwrap();
        assert_eq!(event_of(&appears), Some(PortalEvent::Appeared(":1.7".into())));
        assert_eq!(event_of(&leaves), None);
    }

    #[test]
    fn an_answer_and_a_change_both_give_the_theme() {
        let request = read_request(PORTAL).unwrap();
        let dark = Value::Value(Box::new(Value::U32(1)));
        let answer = Message::method_return(&request.header()).unwrap().build(&dark).unwrap();
        let change = signal("SettingChanged").build(&(SETTING.0, SETTING.1, Value::U32(2)));
        assert_eq!(event_of(&answer), Some(PortalEvent::Theme(Theme::Dark)));
        assert_eq!(event_of(&change.unwrap()), Some(PortalEvent::Theme(Theme::Light)));
    }

    #[test]
    fn errors_and_other_messages_are_passed_over() {
        let request = read_request(PORTAL).unwrap();
        let error = Message::error(&request.header(), "org.freedesktop.DBus.Error.ServiceUnknown");
        let messages = [
            error.unwrap().build(&"no portal"),
            Message::method_return(&request.header()).unwrap().build(&()),
            Message::method_return(&request.header()).unwrap().build(&":1.7"),
            signal("SettingChanged").build(&"malformed"),
        ];
        for message in messages {
            assert_eq!(event_of(&message.unwrap()), None);
        }
    }
}
