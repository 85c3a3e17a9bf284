//! The browser of puzzles: every pack in one scrolling grid, with one puzzle selected.

pub mod thumbnail;

use egui::{Context, Key, Label, Modifiers, RichText, ScrollArea, Ui};

use super::{Answer, Confirmation, Nameable};
use crate::app::{App, Request};
use crate::named::Named;
use crate::store::puzzles::{Pack, Place, Progress};
use crate::text::{msg, tr};
use crate::ui::widgets::{self, DialogFrame, Grid};

const GAP: f32 = 3.0;
/// Under the grid, for the name and the goal of the selected puzzle.
const CAPTION_HEIGHT: f32 = 30.0;

const SHORTCUTS: [(Modifiers, Key, Reply); 3] = [
    (Modifiers::NONE, Key::F2, Reply::Rename),
    (Modifiers::COMMAND, Key::C, Reply::Share),
    (Modifiers::NONE, Key::Delete, Reply::Delete),
];

pub struct PuzzleBrowser {
    /// Its id. Until the player chooses, it is the first that is not solved.
    selected: Option<String>,
    /// As of the last frame.
    columns: usize,
    must_scroll: bool,
    /// The id of the last one that was copied.
    shared: Option<String>,
}

#[derive(Clone, Copy)]
enum Reply {
    Play,
    Rename,
    Share,
    Delete,
    Close,
}

impl PuzzleBrowser {
    pub fn new(app: &App) -> Self {
        let selected = app.puzzle().map(|place| place.puzzle.id.clone());
        Self { selected, columns: 1, must_scroll: true, shared: None }
    }

    pub fn at(pack: Pack, app: &App) -> Self {
        let selected = app.puzzle_library().next_in(pack).map(|place| place.puzzle.id.clone());
        Self { selected, ..Self::new(app) }
    }

    pub fn show(&mut self, context: &Context, app: &App) -> Option<Answer> {
        let progress = app.puzzle_library().progress();
        let places: Vec<_> = app.puzzles().all().collect();
        let selected = self.handle_keys(context, &places, progress)?;

        // An empty pack comes after the last puzzle, and the keys must show it too.
        let is_last = places.last().is_some_and(|last| last.puzzle.id == selected.puzzle.id);
        let shows_end = self.must_scroll && is_last;
        let is_players = selected.pack.is_players();
        let by_key = SHORTCUTS.into_iter().find(|&(modifiers, key, reply)| {
            (is_players || matches!(reply, Reply::Share))
                && context.input_mut(|input| input.consume_key(modifiers, key))
        });
        let mut is_opened = false;
        let frame = DialogFrame::new(app.text(), msg!("puzzles-title"), 760.0, Reply::Close)
            .filled(640.0)
            .button(msg!("play"), Reply::Play)
            .button_if(is_players, msg!("rename"), Reply::Rename)
            .button(msg!("share"), Reply::Share)
            .button_if(is_players, msg!("delete"), Reply::Delete)
            .button(msg!("close"), Reply::Close);
        let reply = frame.show(context, |ui| {
            let height = ui.available_height() - CAPTION_HEIGHT;
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.auto_shrink(false).animated(false).show(ui, |ui| {
                widgets::label_list(ui, || tr!(app.text(), "puzzles-title"));
                for &pack in Pack::ALL {
                    is_opened |= self.show_pack(ui, app, pack, progress, selected);
                }
                if shows_end {
                    ui.scroll_to_cursor(None);
                }
            });
            caption(ui, app, selected, self.shared.as_ref() == Some(&selected.puzzle.id));
        });
        let id = selected.puzzle.id.clone();
        Some(
            match if is_opened { Reply::Play } else { reply.or(by_key.map(|(.., reply)| reply))? } {
                Reply::Play => {
                    Answer::Ask(Request::Practise(Box::new(selected.puzzle.start_position())))
                }
                Reply::Rename => Answer::Name(Nameable::Puzzle(id), selected.puzzle.title.clone()),
                Reply::Share => {
                    self.shared = Some(id.clone());
                    Answer::Ask(Request::SharePuzzle(id))
                }
                Reply::Delete => Answer::Confirm(Confirmation::DeletePuzzle {
                    id,
                    name: app.text().puzzle_name(selected),
                }),
                Reply::Close => Answer::Close,
            },
        )
    }

    /// Returns the selected puzzle.
    fn handle_keys<'a>(
        &mut self,
        context: &Context,
        places: &[Place<'a>],
        progress: &Progress,
    ) -> Option<Place<'a>> {
        let is_wanted = |place: &Place| match &self.selected {
            Some(id) => place.puzzle.id == *id,
            None => progress.solved(&place.puzzle.id).is_none(),
        };
        // One that has been deleted was near the end.
        let fallback = if self.selected.is_some() { places.len().saturating_sub(1) } else { 0 };
        let mut index = places.iter().position(is_wanted).unwrap_or(fallback);
        let packs = places.chunk_by(|one, other| one.pack == other.pack).map(<[_]>::len);
        if let Some(to) = Grid::new(packs, self.columns).handle_keys(context, index) {
            index = to;
            self.selected = Some(places[index].puzzle.id.clone());
            self.must_scroll = true;
        }
        places.get(index).copied()
    }

    /// Returns whether the selected puzzle was double-clicked.
    fn show_pack(
        &mut self,
        ui: &mut Ui,
        app: &App,
        pack: Pack,
        progress: &Progress,
        selected: Place,
    ) -> bool {
        let places: Vec<_> = app.puzzles().of(pack).collect();
        let heading = pack_heading(ui, app, pack, &places);
        self.columns = (((ui.available_width() + GAP) / (thumbnail::SIZE.x + GAP)) as usize).max(1);
        let mut is_opened = false;
        for (line, row) in places.chunks(self.columns).enumerate() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for &place in row {
                    let is_selected = place.puzzle.id == selected.puzzle.id;
                    let solved = progress.solved(&place.puzzle.id);
                    let response = thumbnail::show(ui, app, place, solved, is_selected);
                    if response.clicked() {
                        self.selected = Some(place.puzzle.id.clone());
                        ui.ctx().request_repaint();
                    }
                    is_opened |= is_selected && response.double_clicked();
                    if is_selected && self.must_scroll && !ui.is_sizing_pass() {
                        self.must_scroll = false;
                        let seen =
                            if line == 0 { response.rect.union(heading) } else { response.rect };
                        ui.scroll_to_rect(seen.expand(GAP), None);
                    }
                }
            });
        }
        ui.add_space(2.0 * GAP);
        is_opened
    }
}

fn pack_heading(ui: &mut Ui, app: &App, pack: Pack, places: &[Place]) -> egui::Rect {
    let text = app.text();
    let (solved, total) = app.puzzle_library().solved_in(pack);
    let heading = ui.horizontal(|ui| {
        ui.label(widgets::strong(text.name(pack), 15.0));
        if !places.is_empty() {
            ui.weak(tr!(text, "pack-progress", solved = solved, total = total));
        }
    });
    if places.is_empty() {
        let why = match pack {
            Pack::Made => msg!("no-made-puzzles"),
            _ if app.puzzle_library().was_last_review_in_vain() => msg!("no-puzzle-in-review"),
            _ => msg!("no-own-puzzles"),
        };
        ui.add(Label::new(RichText::new(tr!(text, why)).weak()).wrap());
    }
    heading.response.rect
}

fn caption(ui: &mut Ui, app: &App, selected: Place, was_shared: bool) {
    let (text, position) = (app.text(), &selected.puzzle.position);
    let mut words = Vec::from_iter(position.goal.as_ref().map(|goal| text.goal(goal)));
    let tries = app.tries(&selected.puzzle.id);
    if position.is_dealt_afresh() && tries.count > 0 {
        words.push(format!("{} {}", tr!(text, "successes"), text.tries(tries)));
    }
    if let Some(notice) = app.notices().current().filter(|_| was_shared) {
        words = vec![tr!(text, notice.message())];
    }
    ui.horizontal(|ui| {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() / 2.0);
            ui.add(widgets::one_line(ui, widgets::strong(text.puzzle_name(selected), 14.0)));
        });
        widgets::announce(&ui.add(widgets::one_line(ui, words.join(" · "))));
    });
}
