//! The editor of a player's own rules: the few settings that most people want, the rest one step
//! further, and a small board that plays them.

mod draft;
mod preview;
mod rows;

use std::time::Duration;

use egui::{
    Context, Event, Key, Label, Modifiers, Rect, RichText, TextEdit, Ui, UiBuilder, ViewportCommand,
};

use super::Answer;
use crate::app::{App, Request};
use crate::engine::Mode;
use crate::named::Named;
use crate::play::RulesPreview;
use crate::store::rules::{self, Group, LONGEST_RULES_NAME, RulesFile, SETTINGS, StartingPoint};
use crate::text::{Message, msg, plain_json, tr};
use crate::ui::board::BoardPainter;
use crate::ui::platform::FileRequest;
use crate::ui::widgets::theme::{BODY, SMALL};
use crate::ui::widgets::{self, DialogFrame, Form};
pub use draft::RulesDraft;

const SIDE_WIDTH: f32 = 210.0;
/// Under the board, for what a setting means.
const HINT_HEIGHT: f32 = 96.0;

#[derive(Clone, Copy)]
enum Button {
    Play,
    Save,
    Discard,
    /// By Esc. What has been changed is saved already.
    Leave,
}

pub struct RulesEditor {
    draft: RulesDraft,
    shows_all: bool,
    wants_focus: bool,
    /// The key of the setting that was last pointed at, or had the focus.
    explained: Option<&'static str>,
    /// With whether it is of a failure.
    remark: Option<(String, bool)>,
    is_awaiting_paste: bool,
    preview: RulesPreview,
    board: BoardPainter,
}

impl RulesEditor {
    pub fn new(draft: RulesDraft, app: &App) -> Self {
        Self {
            shows_all: draft.file().changes().any(|setting| setting.group != Group::Main),
            wants_focus: true,
            explained: None,
            remark: None,
            is_awaiting_paste: false,
            preview: RulesPreview::new(&draft.rules(), app.session().now()),
            board: BoardPainter::default(),
            draft,
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.preview.deadline()
    }

    pub fn tell_of_failure(&mut self, words: String) {
        self.remark = Some((words, true));
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let mut answer = self.handle_clipboard(context, app);
        let ends_typing = widgets::ends_typing(context);
        let frame = DialogFrame::new(app.text(), msg!("rules-title"), 760.0, Button::Leave)
            .button(msg!("play"), Button::Play)
            .button(msg!("rules-save"), Button::Save)
            .button(msg!("rules-discard"), Button::Discard)
            .body_height(440.0);
        let button = frame.show_with_header(
            context,
            self,
            |ui, editor| answer = editor.tools(ui, app).or(answer.take()),
            |ui, editor| editor.body(ui, app),
        );
        self.preview.advance_to(app.session().now(), &self.draft.rules());
        answer.or(button.filter(|_| !ends_typing).map(|button| match button {
            Button::Play => Answer::AskAndClose(Request::PlayRules(Box::new(self.draft.file()))),
            Button::Save => Answer::AskAndClose(self.draft.save()),
            Button::Discard => Answer::AskAndClose(self.draft.discard()),
            Button::Leave => Answer::Close,
        }))
    }

    /// What has changed in this frame, to be saved before any answer is acted on.
    pub fn take_change(&mut self) -> Option<Request> {
        let save = self.draft.save_if_changed()?;
        self.remark = None;
        Some(save)
    }

    /// Pasted rules are a draft of their own, so they never replace a saved game.
    fn handle_clipboard(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let is_typing = context.text_edit_focused();
        let is_pressed = |key| {
            !is_typing && context.input_mut(|input| input.consume_key(Modifiers::COMMAND, key))
        };
        let is_ours = |event: &mut Event| matches!(event, Event::Paste(pasted) if !is_typing || pasted.contains('{'));
        let paste = context.input_mut(|input| input.events.extract_if(.., is_ours).last());
        let was_asked = std::mem::take(&mut self.is_awaiting_paste);
        if let Some(Event::Paste(pasted)) = paste {
            match rules::parse_pasted(&pasted) {
                Ok(file) => return Some(Answer::EditRules(Box::new(RulesDraft::new(file, app)))),
                Err(fault) => self.tell_of_failure(tr!(
                    app.text(),
                    "rules-not-pasted",
                    fault = app.text().fault(&fault)
                )),
            }
        } else if was_asked {
            self.tell_of_failure(tr!(app.text(), "editor-nothing-to-paste"));
        }
        if is_pressed(Key::C) {
            self.copy(context, app);
        } else if is_pressed(Key::V) {
            self.ask_for_paste(context);
        }
        None
    }

    fn copy(&mut self, context: &Context, app: &App) {
        context.copy_text(plain_json(&self.draft.file().brief()));
        self.remark = Some((tr!(app.text(), "rules-copied"), false));
    }

    fn ask_for_paste(&mut self, context: &Context) {
        context.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.is_awaiting_paste = true;
    }

    fn tools(&mut self, ui: &mut Ui, app: &App) -> Option<Answer> {
        let (text, mut answer) = (app.text(), None);
        ui.horizontal(|ui| {
            if widgets::button(ui, &tr!(text, "editor-copy"), false, 64.0).clicked() {
                self.copy(ui.ctx(), app);
            }
            if widgets::button(ui, &tr!(text, "editor-paste"), false, 64.0).clicked() {
                self.ask_for_paste(ui.ctx());
            }
            if widgets::button(ui, &tr!(text, "editor-open"), false, 64.0).clicked() {
                answer = Some(Answer::ChooseFile(FileRequest::OpenRules));
            }
            if let Some((words, false)) = &self.remark {
                widgets::announce(&ui.weak(words));
            }
        });
        if let Some((words, true)) = &self.remark {
            let words = RichText::new(words).size(SMALL).color(ui.visuals().error_fg_color);
            widgets::announce(&ui.add(Label::new(words).wrap()));
        }
        ui.separator();
        answer
    }

    /// The form scrolls, and the board stays where it is.
    fn body(&mut self, ui: &mut Ui, app: &App) {
        let whole = ui.max_rect();
        let side_width = SIDE_WIDTH.min(0.28 * whole.width()).round();
        let in_view = ui.clip_rect();
        let side =
            Rect::from_x_y_ranges(whole.right() - side_width..=whole.right(), in_view.y_range());
        ui.scope_builder(UiBuilder::new().max_rect(whole.with_max_x(side.left() - 8.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            self.form(&mut Form { ui, text: app.text() }, app);
        });
        let hint_height = if side.height() > 3.0 * HINT_HEIGHT { HINT_HEIGHT } else { 0.0 };
        let (board, hint) = side.split_top_bottom_at_y(side.bottom() - hint_height);
        preview::show(ui, app, self.preview.game(), &mut self.board, board);
        if let Some(key) = self.explained.filter(|_| hint_height > 0.0) {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(hint.shrink(4.0)));
            widgets::note(&mut ui, tr!(app.text(), Message::of_rule(key).hint()));
        }
    }

    fn form(&mut self, form: &mut Form, app: &App) {
        self.name(form);
        if self.draft.is_new() {
            self.start_from(form, app);
        }
        self.group(form, Group::Main);
        form.switch(msg!("rules-more"), &mut self.shows_all);
        for &group in Group::ALL.iter().filter(|&&group| group != Group::Main) {
            if self.shows_all {
                form.ui.add_space(4.0);
                form.ui.label(widgets::strong(form.text.name(group), BODY));
                self.group(form, group);
            }
        }
    }

    fn name(&mut self, form: &mut Form) {
        let path = self.draft.path().to_owned();
        let (text, typed) = (form.text, &mut self.draft.wanted.name);
        form.row(&tr!(text, "rules-name"), |ui, name| {
            // Each draft has its own history of typing, so that undo never brings another's name.
            let edit = TextEdit::singleline(typed).id_salt(path);
            let edit = edit.char_limit(LONGEST_RULES_NAME).margin(4);
            let edit =
                edit.desired_width(ui.available_width().min(2.0 * SIDE_WIDTH) - 16.0).show(ui);
            let response = edit.response.response.clone().labelled_by(name.id);
            if self.wants_focus && !ui.is_sizing_pass() {
                self.wants_focus = false;
                response.request_focus();
                widgets::select_all(ui, edit);
            }
        });
        widgets::fonts::missing_font_note(form.ui, text, typed);
    }

    fn start_from(&mut self, form: &mut Form, app: &App) {
        let (text, origin) = (form.text, self.draft.origin());
        let modes = Mode::ALL.iter().filter(|&&mode| mode.seats() == 1 && mode != Mode::Custom);
        let modes: Vec<_> = modes
            .map(|&base| RulesFile { name: String::new(), base, rules: base.rules() })
            .collect();
        let points = StartingPoint::ALL.iter().map(|point| point.file());
        let saved =
            app.rules_library().saved().iter().filter(|saved| saved.path != self.draft.path());
        let all = modes.iter().chain(points).chain(saved.map(|saved| &saved.file));
        let mut chosen = None;
        let name = |file: Option<&RulesFile>| {
            file.map_or_else(|| origin.to_owned(), |file| text.rules_name(file))
        };
        let label = tr!(text, "rules-start-from");
        form.row(&label, |ui, _| {
            widgets::described_drop_down(
                ui,
                &label,
                ui.available_width().min(224.0),
                &mut chosen,
                all.map(Some),
                name,
            );
        });
        if let Some(file) = chosen {
            self.draft = self.draft.started_from(file, app);
        }
    }

    fn group(&mut self, form: &mut Form, group: Group) {
        for setting in SETTINGS.iter().filter(|setting| setting.group == group) {
            if !(setting.applies)(&self.draft.wanted.rules) {
                continue;
            }
            let row = form.ui.push_id(setting.key, |ui| {
                rows::show(
                    &mut Form { ui, text: form.text },
                    setting,
                    &mut self.draft.wanted.rules,
                );
            });
            let rect = row.response.rect;
            let focused = form
                .ui
                .memory(|memory| memory.focused())
                .and_then(|id| form.ui.ctx().read_response(id));
            if form.ui.rect_contains_pointer(rect)
                || focused.is_some_and(|it| rect.contains_rect(it.rect))
            {
                self.explained = Some(setting.key);
            }
        }
        if group == Group::Main && self.draft.wanted.rules.goal != self.draft.rules().goal {
            form.note(msg!("rules-goal-dropped"));
        }
    }
}
