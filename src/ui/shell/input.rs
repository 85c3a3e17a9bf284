//! Takes each key, button and event of the platform, and acts on its route.

use egui::{Event, ViewportCommand};

use super::Shell;
use crate::app::{Notice, Request};
use crate::engine::Seat;
use crate::input::{KeyName, PadEvent};
use crate::net::Invitation;
use crate::play::Status;
use crate::store::source::Source;
use crate::ui::chrome::menu;
use crate::ui::input::{
    Controls, Humans, KeyPress, Layer, NameEntry, Route, Situation, Target, name_field,
};
use crate::ui::platform::PlatformEvent;

impl Shell {
    pub(super) fn handle_platform_event(&mut self, event: PlatformEvent) {
        match event {
            PlatformEvent::Pad(event) => self.handle_pad_event(event),
            PlatformEvent::FileChosen(request, path) => self.handle_chosen_file(request, path),
            PlatformEvent::NoFileDialog => self.tell_of_no_file_dialog(),
            PlatformEvent::NoSound => self.app.handle(Request::Say(Notice::NoSound)),
            PlatformEvent::Layout(layout) => self.app.handle(Request::SetLayout(layout)),
            PlatformEvent::DrawnBy(renderer) => self.dialogs.renderer = Some(renderer),
            PlatformEvent::ScreenSize(size) => self.window.set_screen_size(size),
            PlatformEvent::Slept => self.pause_and_release(),
            PlatformEvent::LatinTitleOnly => self.window.keep_title_latin(),
        }
    }

    fn handle_pad_event(&mut self, event: PadEvent) {
        let route = match event {
            // A pad reaches every program, whichever has the focus.
            PadEvent::Pressed(..) if !self.is_in_front => return,
            PadEvent::Pressed(pad, button) => {
                self.uses_gamepad = true;
                self.pointer.note_key();
                self.router.button_down(pad, button, &self.situation())
            }
            PadEvent::Released(pad, button) => self.router.button_up(pad, button),
            PadEvent::Unplugged => {
                self.pause_and_release();
                self.app.handle(Request::Say(Notice::PadUnplugged));
                return;
            }
        };
        self.handle_route(route);
    }

    /// Leaves those that egui should see too.
    pub(super) fn handle_egui_events(&mut self, events: &mut Vec<Event>) {
        if events.iter().any(|it| matches!(it, Event::Key { .. } | Event::PointerButton { .. })) {
            self.uses_gamepad = false;
        }
        events.append(&mut self.pad_keys);
        events.retain(|event| self.handle_egui_event(event));
    }

    fn handle_egui_event(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key { key, physical_key, pressed, modifiers, .. } => {
                let press =
                    KeyPress { logical: key, physical: physical_key.unwrap_or(key), modifiers };
                let route = if pressed {
                    self.has_had_focus = true;
                    self.pointer.note_key();
                    self.router.key_down(press, &self.situation())
                } else {
                    self.router.key_up(press.physical)
                };
                self.handle_route(route);
                if pressed && self.layer() == Layer::NameField {
                    self.name_entry.note_key(press, &self.situation());
                }
                if pressed && route == Route::Dialog {
                    self.use_clipboard(press);
                }
                return route.goes_to_egui();
            }
            Event::Text(_) => {
                let is_typed = self.router.lets_text_through(self.layer());
                if is_typed {
                    self.name_entry.note_text();
                }
                return is_typed;
            }
            // egui would paint frames to scroll what is not there.
            Event::MouseWheel { .. } if self.seat_for_pointer().is_some() => {
                self.steer_by_pointer(event);
                return false;
            }
            Event::PointerMoved(_) => {
                self.is_pointer_idle = false;
                self.steer_by_pointer(event);
            }
            Event::PointerButton { pos, .. } => {
                self.router.cancel_alt();
                self.name_entry.confirm();
                self.steer_by_pointer(event);
                self.pointer.note_click(pos);
            }
            Event::Paste(ref pasted) if self.opens_pasted(pasted) => {
                self.menus.close();
                self.app.handle(Request::Open(Source::Text(pasted.clone())));
                return false;
            }
            Event::Paste(_) | Event::Ime(egui::ImeEvent::Commit(_)) => self.name_entry.confirm(),
            Event::WindowFocused(true) => self.has_had_focus = true,
            Event::WindowFocused(false) if self.has_had_focus => {
                self.menus.close();
                self.router.forget_held();
                self.pause_and_release();
            }
            _ => {}
        }
        true
    }

    /// Nothing stays held across a pause. What is down as a game or a countdown begins counts.
    pub(super) fn sync_held_keys(&mut self, is_new_match: bool) {
        let session = self.app.session();
        let was_playing = self.status == Status::Playing;
        self.status = session.status();
        let humans = Humans::of(self.app.players());
        if humans != self.humans {
            // What is held was pressed for a seat that may be gone, or be the computer's.
            self.humans = humans;
            self.router.disarm_held();
        }
        if is_new_match && self.status == Status::Playing {
            self.pointer.note_new_game(session.now());
        } else if is_new_match {
            self.pointer.let_go();
        } else if self.status == Status::Playing && !was_playing {
            self.pointer.note_resumption(&self.context, session.now());
        }
        let is_beginning = is_new_match || (!was_playing && session.countdown().is_some());
        if self.status == Status::Playing && is_beginning {
            for route in self.router.lasting_presses() {
                if let Route::Press(Target::Seat(seat), action) = route {
                    self.app.handle(Request::Press(seat, action));
                }
            }
        } else if was_playing && matches!(self.status, Status::Paused | Status::Watching) {
            self.router.note_pause(session.now());
        }
    }

    /// The editors have their own use for what is pasted. A text field gets all but an invitation.
    fn opens_pasted(&mut self, pasted: &str) -> bool {
        let is_for_field = self.context.text_edit_focused() && Invitation::find(pasted).is_none();
        !self.is_editing() && !is_for_field
    }

    fn is_editing(&mut self) -> bool {
        self.dialogs.editor().is_some() || self.dialogs.rules_editor().is_some()
    }

    fn use_clipboard(&mut self, press: KeyPress) {
        let command = match press.chord().map(|chord| chord.key) {
            Some(KeyName::X) => ViewportCommand::RequestCut,
            Some(KeyName::C) => ViewportCommand::RequestCopy,
            Some(KeyName::V) => ViewportCommand::RequestPaste,
            _ => return,
        };
        if self.context.text_edit_focused()
            || (command == ViewportCommand::RequestPaste && !self.is_editing())
        {
            self.context.send_viewport_cmd(command);
        }
    }

    /// For when the releases of what is held will never come.
    fn pause_and_release(&mut self) {
        self.app.handle(Request::Pause);
        if let Some(settings) = self.dialogs.settings() {
            settings.preview().release_all();
        }
    }

    pub(super) fn layer(&self) -> Layer {
        let main_window = if self.menus.is_open() {
            Layer::Menu
        } else if name_field::has_focus(&self.context) && self.app.name_field().is_some() {
            Layer::NameField
        } else {
            Layer::Board
        };
        self.dialogs.layer(&self.context).unwrap_or(main_window)
    }

    fn situation(&self) -> Situation {
        let session = self.app.session();
        let layer = self.layer();
        let humans = match layer {
            Layer::HandlingPreview(Some(_)) => Humans::Two,
            Layer::HandlingPreview(None) => Humans::One(Seat::FIRST),
            _ => Humans::of(self.app.players()),
        };
        Situation {
            controls: Controls::new(self.app.options(), humans, self.app.setup().turning),
            now: session.now(),
            has_undo: self.app.setup().rules().undo,
            menu_letters: menu::mnemonics(self.app.text()),
            layer,
            status: session.status(),
            is_demo: session.is_demo(),
            on_enter: self.app.offers().first().map(|&(_, command)| command),
            has_name_field: self.app.name_field().is_some(),
            is_asking_name: self.name_entry.is_unsure(),
            has_puzzle_keys: self.app.kind().is_solvable(),
            has_just_ended: session.has_just_ended(),
            is_full_screen: self.app.options().full_screen,
            is_ctrl_steering: self.router.is_ctrl_steering(),
            is_right_modifier_down: self.router.is_right_modifier_down(),
            has_focused_widget: self.context.memory(|memory| memory.focused().is_some()),
            is_typing: self.context.text_edit_focused(),
        }
    }

    pub(super) fn begin_name_entry(&mut self) {
        name_field::focus(&self.context);
        self.name_entry = NameEntry::in_place_of(self.app.name_field());
    }

    /// Once the field is left, a name that was not meant gives way to the earlier one.
    pub(super) fn finish_name_entry(&mut self) {
        let is_left = self.layer() != Layer::NameField || self.after_typing.is_some();
        if is_left
            && let Some(earlier) = self.name_entry.finish()
            && self.app.name_field().is_some_and(|typed| typed != earlier)
        {
            self.app.handle(Request::TypeName(earlier));
        }
    }

    fn handle_route(&mut self, route: Route) {
        let is_typing = self.layer() == Layer::NameField;
        match (route, self.dialogs.settings()) {
            (Route::Command(command), _) if is_typing => self.after_typing = Some(command),
            (Route::Press(Target::Seat(seat), action), _) => {
                self.is_pointer_idle = true;
                self.pointer.let_go();
                self.app.handle(Request::Press(seat, action));
            }
            (Route::Release(Target::Seat(seat), action), _) => {
                self.app.handle(Request::Release(seat, action))
            }
            (Route::Command(command), _) => {
                self.menus.close();
                self.run(command);
            }
            (Route::Menu(key), _) => {
                if let Some(command) = self.menus.press(key, &self.app) {
                    self.run(command);
                }
            }
            (Route::BeginName, _) => self.begin_name_entry(),
            (Route::AsKey(key, modifiers), _) => {
                let event = |pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                };
                self.pad_keys.extend([event(true), event(false)]);
            }
            (Route::CloseDialog, _) => self.dialogs.close(),
            (Route::Press(Target::HandlingPreview, action), Some(settings)) => {
                settings.preview().press(action)
            }
            (Route::Release(Target::HandlingPreview, action), Some(settings)) => {
                settings.preview().release(action)
            }
            (Route::BindKey(chord), Some(settings)) => settings.bind_key(chord),
            (Route::BindButton(button), Some(settings)) => settings.bind_button(button),
            // Settings has closed since the key went down.
            (
                Route::Press(..) | Route::Release(..) | Route::BindKey(_) | Route::BindButton(_),
                None,
            ) => {}
            (
                Route::AwaitChord(_)
                | Route::AwaitAltRelease
                | Route::Dialog
                | Route::Widget
                | Route::Nowhere,
                _,
            ) => return,
        }
        // The next key of this frame must find any dialog that this one has opened.
        self.settle();
    }
}
