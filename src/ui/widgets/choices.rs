//! Rows of choices and tables of buttons, each one stop for Tab. The arrows move within them.

use egui::{
    Button, Context, FocusDirection, Id, Key, Modifiers, Response, Sense, TextWrapMode, Ui,
};

/// Names the pass in which Up or Down last moved the focus.
const ROW_STEP: &str = "row step";

/// Only the chosen one takes the focus.
pub fn sense(is_stop: bool) -> Sense {
    if is_stop { Sense::click() } else { Sense::CLICK }
}

/// −1 for Left and 1 for Right. The focus then stays where it is.
pub fn arrow_step(ui: &Ui) -> Option<isize> {
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let steps = [(Key::ArrowLeft, -1), (Key::ArrowRight, 1)];
    let (_, step) = steps.into_iter().find(|&(key, _)| is_pressed(key))?;
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(step)
}

/// The place of the one that has been clicked, or that an arrow leads to while the row has the focus.
pub fn picked_in_row(ui: &Ui, responses: &[Response], stop: usize) -> Option<usize> {
    let step = if responses.get(stop)?.has_focus() { arrow_step(ui) } else { None };
    picked(ui, responses, stop, step)
}

/// The place of the one that has been clicked, or that `step` leads to from the stop, round and round.
pub fn picked(ui: &Ui, responses: &[Response], stop: usize, step: Option<isize>) -> Option<usize> {
    let stepped =
        step.map(|step| (stop as isize + step).rem_euclid(responses.len() as isize) as usize);
    let place = stepped.or(responses.iter().position(Response::clicked))?;
    if responses[stop].has_focus() {
        responses[place].request_focus();
    }
    ui.ctx().request_repaint();
    Some(place)
}

/// Up and Down go to the stop before and after. egui would look for one that lies in that
/// direction, and miss any that is off to the side.
pub fn move_focus_by_rows(context: &Context) {
    let steps = [(Key::ArrowUp, FocusDirection::Previous), (Key::ArrowDown, FocusDirection::Next)];
    for (key, direction) in steps {
        if context.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            context.memory_mut(|memory| memory.move_focus(direction));
            let pass = context.cumulative_pass_nr();
            context.data_mut(|data| data.insert_temp(Id::unique(ROW_STEP), pass));
        }
    }
}

/// A table of buttons. Tab stops at the one that last had the focus, and Up and Down at the first
/// of each row.
pub struct TableStop {
    table: Id,
    stop: Option<Id>,
    is_tabbing: bool,
    is_changing_rows: bool,
}

impl TableStop {
    pub fn new(ui: &Ui) -> Self {
        let table = ui.next_auto_id().with("table");
        let (stop, row_step) =
            ui.data(|data| (data.get_temp(table), data.get_temp(Id::unique(ROW_STEP))));
        Self {
            table,
            // It may have been removed since.
            stop: stop.filter(|&id| ui.ctx().read_response(id).is_some()),
            is_tabbing: ui.input(|input| input.key_pressed(Key::Tab)),
            is_changing_rows: row_step == Some(ui.ctx().cumulative_pass_nr()),
        }
    }

    pub fn add(&mut self, ui: &mut Ui, button: Button, starts_row: bool) -> Response {
        let id = ui.next_auto_id();
        let is_stop = if self.is_changing_rows {
            starts_row || ui.memory(|memory| memory.has_focus(id))
        } else {
            *self.stop.get_or_insert(id) == id || !self.is_tabbing
        };
        let response = ui.add(button.sense(sense(is_stop)).wrap_mode(TextWrapMode::Extend));
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(self.table, id));
        }
        response
    }
}
