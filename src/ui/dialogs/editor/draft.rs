//! The position being edited, the ways to change it, and their undoing.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::engine::{Area, Block, Board, Position, Stack, Target};
use crate::store::positions::{Drawing, Field, Page, Pages, Refusal};
use crate::store::puzzles::Puzzle;

const MOST_STEPS: usize = 500;

#[derive(Default)]
pub struct Draft {
    state: State,
    earlier: VecDeque<State>,
    undone: Vec<State>,
    /// What made the last change, while it goes on.
    gesture: Option<Gesture>,
}

#[derive(Clone, Default, PartialEq)]
struct State {
    drawing: Drawing,
    /// The pages that it was read from, and the number of its own.
    origin: Option<(Rc<Pages>, usize)>,
}

/// A run of changes that is undone as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Stroke,
    Typing(Field),
    TurningPages,
}

impl Draft {
    pub fn drawing(&self) -> &Drawing {
        &self.state.drawing
    }

    /// Does nothing once there has been a change.
    pub fn start_from(&mut self, drawing: &Drawing) {
        if !self.can_undo() && !self.can_redo() {
            self.state.drawing = drawing.fitted();
        }
    }

    pub fn board(&self) -> Board {
        self.drawing().position.stack.on(self.drawing().area)
    }

    /// The number of the page that it was read from, and how many there are.
    pub fn page_number(&self) -> Option<(usize, usize)> {
        let (pages, number) = self.state.origin.as_ref()?;
        Some((*number, pages.count()))
    }

    pub fn page(&self) -> Option<Page> {
        let (pages, number) = self.state.origin.as_ref()?;
        pages.get(*number).ok()
    }

    /// Where a quiz's page puts the piece that is still to be played, until the stack is changed.
    pub fn quiz_piece(&self) -> Option<Target> {
        let page = self.page().filter(|page| page.is_quiz)?;
        page.piece.filter(|_| page.drawing.position.stack == self.drawing().position.stack)
    }

    /// Of the pages that it was read from, or once its stack is changed, of its coloured cells.
    pub fn drill(&self) -> Result<Puzzle, Refusal> {
        let drawing = self.drawing();
        let is_as_read = self
            .page()
            .is_some_and(|page| page.to_play().fitted().position.stack == drawing.position.stack);
        let (drill, title) = match &self.state.origin {
            Some((pages, number)) if is_as_read => (pages.drill(*number)?, pages.title(*number)),
            _ => (Pages::of_drawing(drawing.clone()).drill(1)?, String::new()),
        };
        Ok(Puzzle::new(drill.on_terms_of(drawing), &title))
    }

    pub fn is_blank(&self) -> bool {
        self.drawing().position == Position::default()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.earlier.pop_back() {
            self.undone.push(std::mem::replace(&mut self.state, state));
        }
        self.end_gesture();
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.undone.pop() {
            self.earlier.push_back(std::mem::replace(&mut self.state, state));
        }
        self.end_gesture();
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn edit(&mut self, gesture: Option<Gesture>, edit: impl FnOnce(&mut Drawing)) {
        let mut state = self.state.clone();
        edit(&mut state.drawing);
        self.go_to(state, gesture);
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = (i32, i32)>, brush: Option<Block>) {
        let mut board = self.board();
        for (x, y) in cells {
            board.set(x, y, brush);
        }
        self.edit(Some(Gesture::Stroke), |drawing| drawing.position.stack = Stack::of(&board));
    }

    pub fn mirror(&mut self) {
        self.edit(None, |drawing| drawing.position = drawing.position.mirrored(drawing.area));
    }

    /// What no longer fits is cut off, on the right and at the top.
    pub fn resize(&mut self, area: Area) {
        self.edit(Some(Gesture::Typing(Field::Area)), |drawing| {
            drawing.area = area;
            let mut board = Board::new(area);
            for ((x, y), block) in drawing.position.stack.blocks() {
                if y < drawing.visible_rows() {
                    board.set(x, y, Some(block));
                }
            }
            drawing.position.stack = Stack::of(&board);
        });
    }

    /// The board keeps its size and its rules.
    pub fn clear(&mut self) {
        let Drawing { area, rules, .. } = self.drawing().clone();
        self.replace(Drawing { area, rules, ..Drawing::default() });
    }

    pub fn replace(&mut self, drawing: Drawing) {
        self.go_to(State { drawing, origin: None }, None);
    }

    pub fn import(&mut self, pages: Pages, number: usize) {
        self.go_to_page(Rc::new(pages), number, None);
    }

    /// Does nothing if there is no such page.
    pub fn turn_to(&mut self, number: usize) {
        if let Some((pages, _)) = self.state.origin.clone() {
            self.go_to_page(pages, number, Some(Gesture::TurningPages));
        }
    }

    fn go_to_page(&mut self, pages: Rc<Pages>, number: usize, gesture: Option<Gesture>) {
        let Ok(page) = pages.get(number) else { return };
        let drawing = page.to_play().fitted();
        self.go_to(State { drawing, origin: Some((pages, number)) }, gesture);
    }

    fn go_to(&mut self, state: State, gesture: Option<Gesture>) {
        if state == self.state {
            return;
        }
        let before = std::mem::replace(&mut self.state, state);
        if gesture.is_none() || gesture != self.gesture {
            self.earlier.push_back(before);
        }
        if self.earlier.len() > MOST_STEPS {
            self.earlier.pop_front();
        }
        self.undone.clear();
        self.gesture = gesture;
    }
}
