//! The keys that move through a grid of cards, in which each shelf starts a new row.

use egui::{Context, FocusDirection, Key, Modifiers};

const KEYS: [Key; 8] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];

/// Cards are counted through all shelves, from 0.
pub struct Grid {
    /// The number of each card on its own shelf, from 0.
    numbers: Vec<usize>,
    columns: usize,
}

impl Grid {
    /// `shelves` has the number of cards on each.
    pub fn new(shelves: impl IntoIterator<Item = usize>, columns: usize) -> Self {
        Self { numbers: shelves.into_iter().flat_map(|count| 0..count).collect(), columns }
    }

    /// Where this frame's keys lead, if any of them was pressed.
    pub fn handle_keys(&self, context: &Context, from: usize) -> Option<usize> {
        let is_pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut place = None;
        for key in KEYS.into_iter().filter(|&key| is_pressed(key)) {
            let from = place.unwrap_or(from);
            place = self.step(from, key).or(Some(from));
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        place
    }

    /// Up and down keep the column as far as they can. The page keys go from shelf to shelf.
    fn step(&self, from: usize, key: Key) -> Option<usize> {
        let count = self.numbers.len();
        let column = |place: usize| self.numbers[place] % self.columns;
        let (mut before, mut after) = ((0..from).rev(), from + 1..count);
        match key {
            Key::ArrowLeft => before.next(),
            Key::ArrowRight => after.next(),
            Key::ArrowUp => before.skip(column(from)).find(|&place| column(place) <= column(from)),
            Key::ArrowDown => {
                let row = after.find(|&place| column(place) == 0)?;
                let in_row = (row..count).take_while(|&place| column(place) == place - row);
                in_row.take(column(from) + 1).last()
            }
            Key::PageUp => before.find(|&place| self.numbers[place] == 0),
            Key::PageDown => after.find(|&place| self.numbers[place] == 0),
            Key::Home => Some(0),
            _ => after.last(),
        }
    }
}
