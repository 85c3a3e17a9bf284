//! Draws a position or takes one in, to play it or to share it.

mod canvas;
mod draft;
mod fields;
mod palette;
mod tools;

use std::path::Path;

use egui::{
    Context, Event, Key, Modifiers, Popup, RichText, ScrollArea, Ui, UiBuilder, Vec2,
    ViewportCommand, vec2,
};

use super::{Answer, Nameable};
use crate::app::{App, FileOutcome, Notice, Reach, Request};
use crate::engine::{Goal, Position, StartPosition, Turning};
use crate::play::random_seed;
use crate::store::positions::{self, Drawing, Pages, PlayedBy, Shared};
use crate::store::source;
use crate::store::{Fault, Problem};
use crate::text::{Text, msg, plain, tr};
use crate::ui::board::{Look, whole_cell};
use crate::ui::platform::FileRequest;
use crate::ui::widgets::{self, DialogFrame};
use canvas::{BORDER, Canvas};
use draft::Draft;
use fields::Fields;
use tools::Tool;

const SIDE_WIDTH: f32 = 266.0;
const GAP: f32 = 12.0;
const TALLEST: f32 = 720.0;
/// The window's height that the dialog's title, buttons and margins take.
const AROUND_BODY: f32 = 124.0;

#[derive(Default)]
pub struct Editor {
    draft: Draft,
    canvas: Canvas,
    fields: Fields,
    /// What the screen showed at the last opening.
    seen: Option<Drawing>,
    /// It lasts until the drawing that it was given with changes.
    remark: Option<(Remark, Drawing)>,
    /// The clipboard has been asked. If it holds no text, no answer comes.
    is_awaiting_paste: bool,
}

#[derive(Clone)]
enum Remark {
    News(String),
    Failure(String),
}

#[derive(Clone, Copy)]
enum Button {
    Play,
    Drill,
    Keep,
    AskCoach,
    Close,
}

impl Editor {
    /// Takes the position on screen, unless the draft was made since that was last taken.
    pub fn open(&mut self, app: &App) {
        self.remark = None;
        self.canvas.wants_focus = true;
        self.draft.start_from(app.kept_drawing());
        let on_screen = drawing_on_screen(app);
        let before = std::mem::replace(&mut self.seen, on_screen.clone());
        let Some(drawing) = on_screen else { return };
        let draft = self.draft.drawing();
        let is_draft = (drawing.area, &drawing.position) == (draft.area, &draft.position);
        if is_draft || before.as_ref() == Some(&drawing) {
            return;
        }
        let had_draft = !self.draft.is_blank();
        self.draft.replace(drawing);
        if had_draft {
            self.say(Remark::News(tr!(app.text(), "editor-from-screen")));
        }
    }

    pub fn drawing(&self) -> &Drawing {
        self.draft.drawing()
    }

    /// The player's own work, if it has changed. The position on screen is not worth a draft.
    pub fn drawing_to_keep(&self, app: &App) -> Option<Drawing> {
        let drawing = self.draft.drawing();
        (drawing != app.kept_drawing() && Some(drawing) != self.seen.as_ref())
            .then(|| drawing.clone())
    }

    pub fn handle_file(&mut self, outcome: FileOutcome, text: &Text) {
        match outcome {
            FileOutcome::Read(path, pages) => {
                if let Err(fault) = self.import(pages) {
                    self.tell_of_problem(&fault.of(&path), text);
                }
            }
            FileOutcome::Saved(path) => {
                let name = plain(&path.file_name().unwrap_or_default().to_string_lossy());
                self.say(Remark::News(tr!(text, "editor-saved", name = name)));
            }
            FileOutcome::Failed(problem) => self.tell_of_problem(&problem, text),
        }
    }

    pub fn tell_of(&mut self, notice: Notice, text: &Text) {
        let remark = if notice == Notice::PuzzleKept { Remark::News } else { Remark::Failure };
        self.say(remark(tr!(text, notice.message())));
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let text = app.text();
        self.handle_paste(context, text);
        let mut answer = None;
        for tool in Tool::pressed(context) {
            answer = self.use_tool(tool, context, text).or(answer);
        }
        let is_playable = self.draft.drawing().check().is_ok();
        let size = self.body_size(context);
        let frame = DialogFrame::new(text, msg!("editor-title"), size.x, Button::Close)
            .button_if(is_playable, msg!("editor-play"), Button::Play)
            .button(msg!("drill"), Button::Drill)
            .button_if(is_playable, msg!("keep-puzzle"), Button::Keep)
            .button_if(is_playable, msg!("editor-ask-coach"), Button::AskCoach)
            .button(msg!("close"), Button::Close)
            .filled(size.y);

        let is_enter = context.input(|input| input.key_pressed(Key::Enter));
        let is_on_board = context.memory(|memory| memory.has_focus(Canvas::id()));
        let ends_typing = widgets::ends_typing(context);
        let mut clicked = None;
        let button = frame.show(context, |ui| clicked = self.body(ui, app));
        if let Some(tool) = clicked {
            answer = self.use_tool(tool, context, text);
        }
        // A click on a tool, or the greying of one, leaves the keys with nowhere to go.
        if context.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(context) {
            self.canvas.wants_focus = true;
            context.request_repaint();
        }
        match button {
            // Enter in a field only ends the typing. On the board, a second one plays.
            Some(Button::Play) if ends_typing => answer,
            Some(button) => self.answer_of(button, text),
            None if is_on_board && is_enter => self.answer_of(Button::Play, text),
            None => answer,
        }
    }

    fn answer_of(&mut self, button: Button, text: &Text) -> Option<Answer> {
        let drawing = self.draft.drawing();
        let start_position = || drawing.start_position(random_seed()).ok().map(Box::new);
        let failure = match button {
            Button::Play => return start_position().map(Request::Practise).map(Answer::Ask),
            Button::AskCoach => return start_position().map(Request::AskCoach).map(Answer::Ask),
            Button::Close => return Some(Answer::Close),
            Button::Drill => match self.draft.drill() {
                Ok(drill) => return Some(Answer::Ask(Request::Drill(Box::new(drill)))),
                Err(refusal) => format!("{}: {}", tr!(text, "no-deal"), text.refusal(&refusal)),
            },
            Button::Keep
                if drawing.position.goal.is_none() || drawing.queue_as_typed().is_empty() =>
            {
                tr!(text, "puzzle-needs-goal")
            }
            Button::Keep => {
                return Some(Answer::Name(
                    Nameable::NewPuzzle(Box::new(drawing.fitted())),
                    String::new(),
                ));
            }
        };
        self.say(Remark::Failure(failure));
        None
    }

    fn use_tool(&mut self, tool: Tool, context: &Context, text: &Text) -> Option<Answer> {
        if !tool.is_enabled(&self.draft) {
            return None;
        }
        context.request_repaint();
        let page = self.draft.page_number().map_or(1, |(page, _)| page);
        match tool {
            Tool::Undo => self.draft.undo(),
            Tool::Redo => self.draft.redo(),
            Tool::Mirror => self.draft.mirror(),
            Tool::Clear => self.draft.clear(),
            Tool::PreviousPage => self.draft.turn_to(page - 1),
            Tool::NextPage => self.draft.turn_to(page + 1),
            Tool::Open => return Some(Answer::ChooseFile(FileRequest::OpenPosition)),
            Tool::Save => {
                let drawing = Box::new(self.draft.drawing().clone());
                return Some(Answer::ChooseFile(FileRequest::SavePosition(drawing)));
            }
            Tool::Copy => {
                let shared = Shared::of_drawing(self.draft.drawing());
                context.copy_text(shared.to_string());
                self.say(Remark::News(tr!(text, Notice::of_copy(&shared).message())));
            }
            Tool::Paste => {
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.is_awaiting_paste = true;
            }
        }
        None
    }

    /// A text field gets only what could not be a position.
    fn handle_paste(&mut self, context: &Context, text: &Text) {
        let is_typing = context.text_edit_focused();
        let is_ours = |event: &mut Event| {
            matches!(event, Event::Paste(pasted)
                if !is_typing || pasted.trim().contains('\n') || positions::has_code(pasted))
        };
        let paste = context.input_mut(|input| input.events.extract_if(.., is_ours).last());
        let was_asked = std::mem::take(&mut self.is_awaiting_paste);
        if let Some(Event::Paste(pasted)) = paste {
            if let Err(fault) = source::parse(&pasted).and_then(|pages| self.import(pages)) {
                self.tell_of_problem(&fault.of(Path::new(&tr!(text, "editor-clipboard"))), text);
            }
        } else if was_asked {
            self.say(Remark::Failure(tr!(text, "editor-nothing-to-paste")));
        }
    }

    fn import(&mut self, pages: Pages) -> Result<(), Fault> {
        let page = pages.first_playable()?;
        self.draft.import(pages, page);
        self.remark = None;
        Ok(())
    }

    fn tell_of_problem(&mut self, problem: &Problem, text: &Text) {
        self.say(Remark::Failure(text.problem(&problem.by_name())));
    }

    fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, self.draft.drawing().clone()));
    }

    /// A standard board sets the height, and the least width, so that little moves under the
    /// pointer as the board's size is changed.
    fn body_size(&self, context: &Context) -> Vec2 {
        let (standard, drawing) = (Drawing::default(), self.draft.drawing());
        let room = (context.content_rect().height() - AROUND_BODY).min(TALLEST) - 2.0 * BORDER;
        let rows = standard.visible_rows() as f32;
        let height = whole_cell(context, room / rows) * rows;
        let shape = |of: &Drawing| of.area.columns() as f32 / of.visible_rows() as f32;
        let width = (height * shape(drawing).max(shape(&standard))).ceil();
        vec2(width + GAP + SIDE_WIDTH, height) + Vec2::splat(2.0 * BORDER)
    }

    /// Returns the tool that was clicked.
    fn body(&mut self, ui: &mut Ui, app: &App) -> Option<Tool> {
        let text = app.text();
        let look = Look::new(app.options(), Turning::Modern);
        let whole = ui.max_rect();
        let (board, side) = whole.split_left_right_at_x(whole.right() - SIDE_WIDTH);
        let board = board.with_max_x(board.right() - GAP);
        self.canvas.show(ui, board, text, look, &mut self.draft);

        let ui = &mut ui.new_child(UiBuilder::new().max_rect(side));
        let is_roomy = side.height() > 420.0;
        ui.spacing_mut().item_spacing = vec2(4.0, if is_roomy { 10.0 } else { 4.0 });
        palette::show(ui, text, look.skin, &mut self.canvas.brush);
        self.fields.show(ui, app, look, is_roomy, &mut self.draft);
        let editing = tools::row(ui, text, &self.draft, tools::EDITING);
        let sharing = tools::row(ui, text, &self.draft, tools::SHARING);
        let paging = tools::pages(ui, text, &self.draft);
        let words = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
        words.show(ui, |ui| {
            self.words(ui, app);
            scroll_by_keys(ui);
        });
        editing.or(sharing).or(paging)
    }

    /// What is wrong or new, and the page's comment. With neither, how to paint.
    fn words(&mut self, ui: &mut Ui, app: &App) {
        let (text, drawing) = (app.text(), self.draft.drawing());
        self.remark.take_if(|(_, about)| about != drawing);
        let unplayable = drawing
            .check()
            .err()
            .map(|refusal| tr!(text, "editor-unplayable", cause = text.refusal(&refusal)));
        let remark = (self.fields.complaint(text).map(Remark::Failure))
            .or(self.remark.as_ref().map(|(remark, _)| remark.clone()))
            .or(unplayable.map(Remark::Failure))
            .or(app.reach_of(drawing).map(|reach| match reach {
                Reach::Possible => Remark::News(tr!(text, "goal-possible")),
                Reach::Impossible => Remark::Failure(tr!(text, "goal-impossible")),
                Reach::Unknown => Remark::Failure(tr!(text, "goal-unknown")),
            }));
        let comment = self.draft.page().map(|page| page.comment).unwrap_or_default();
        let comment = comment.trim();
        if let Some(remark) = &remark {
            let (words, color) = match remark {
                Remark::News(words) => (words, widgets::accent(ui)),
                Remark::Failure(words) => (words, ui.visuals().error_fg_color),
            };
            widgets::announce(&ui.label(RichText::new(words).small().color(color)));
        }
        if !comment.is_empty() {
            ui.label(comment.lines().map(plain).collect::<Vec<_>>().join("\n"));
        } else if remark.is_none() {
            ui.label(RichText::new(tr!(text, "editor-help")).small().weak());
        }
    }
}

/// The plain arrows and the page keys have other work here.
fn scroll_by_keys(ui: &Ui) {
    for (key, distance) in [(Key::ArrowUp, 20.0), (Key::ArrowDown, -20.0)] {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

/// A position that is yet to be played comes as it was given, with its goal and its own queue.
fn drawing_on_screen(app: &App) -> Option<Drawing> {
    let shown = app.session().shown()?;
    let (header, game) = (shown.header, shown.studied_game()?);
    let here = StartPosition::of(game);
    let is_unplayed = game.tally().pieces == 0;
    let (setup, position) = match &header.position {
        Some(given) if is_unplayed && !given.goal.as_ref().is_some_and(Goal::takes_one_piece) => {
            (header.setup(), Position::clone(given))
        }
        _ => (here.setup, here.position),
    };
    let is_seedless = is_unplayed && header.start_position().is_some_and(|start| !start.keeps_seed);
    let seed = if header.puzzle.is_some() || is_seedless { None } else { Some(setup.seed) };
    Some(
        Drawing { area: setup.area, position, seed, rules: PlayedBy::of(header) }.without_answers(),
    )
}
