//! Stepping from piece to piece by keys. They work wherever the focus is, and leave it there.

use egui::{Context, FocusDirection, Key, Modifiers};

use super::list;
use super::view::View;

/// How often the second key was pressed more than the first.
fn steps(context: &Context, back: Key, on: Key) -> isize {
    let count = |key| context.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    let (back, on) = (count(back), count(on));
    if back + on > 0 {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    on as isize - back as isize
}

/// From a place that is not among them, a step leads to the first.
fn along(places: &[usize], place: usize, steps: isize) -> usize {
    match places.iter().position(|&other| other == place) {
        _ if steps == 0 => place,
        Some(at) => places[at.saturating_add_signed(steps).min(places.len() - 1)],
        None => places.first().copied().unwrap_or(place),
    }
}

pub fn through_moments(context: &Context, moments: &[usize], place: usize) -> usize {
    let across = steps(context, Key::ArrowLeft, Key::ArrowRight);
    along(moments, place, across + steps(context, Key::ArrowUp, Key::ArrowDown))
}

pub fn through_game(context: &Context, view: View) -> usize {
    let pieces = view.review.pieces.len();
    let to_end = steps(context, Key::Home, Key::End) * pieces as isize;
    let across = to_end + steps(context, Key::ArrowLeft, Key::ArrowRight);
    let place = view.place.saturating_add_signed(across).min(pieces - 1);
    match steps(context, Key::ArrowUp, Key::ArrowDown) {
        0 => place,
        down => along(&list::places(view), place, down),
    }
}
