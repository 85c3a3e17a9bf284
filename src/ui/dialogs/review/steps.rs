//! Stepping from piece to piece, by keys and by the buttons that bear their marks.

use egui::accesskit::Role;
use egui::{Button, Context, FocusDirection, Key, Modifiers, RichText, Ui, WidgetInfo, vec2};

use crate::input::KeyName;
use crate::play::Review;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets::{self, theme::SMALL};

const BUTTON: f32 = 26.0;
const GAP: f32 = 3.0;
const GROUP_GAP: f32 = 8.0;

#[derive(Clone, Copy)]
enum Step {
    Previous,
    Next,
    First,
    Last,
    PreviousMistake,
    NextMistake,
}

const KEYS: [(Key, Step); 6] = [
    (Key::ArrowLeft, Step::Previous),
    (Key::ArrowRight, Step::Next),
    (Key::Home, Step::First),
    (Key::End, Step::Last),
    (Key::ArrowUp, Step::PreviousMistake),
    (Key::ArrowDown, Step::NextMistake),
];

type StepButton = (KeyName, Message, Step);

const BUTTONS: [(Message, [StepButton; 2]); 2] = [
    (
        msg!("step-piece"),
        [
            (KeyName::Left, msg!("previous-piece"), Step::Previous),
            (KeyName::Right, msg!("next-piece"), Step::Next),
        ],
    ),
    (
        msg!("step-mistake"),
        [
            (KeyName::Up, msg!("previous-mistake"), Step::PreviousMistake),
            (KeyName::Down, msg!("next-mistake"), Step::NextMistake),
        ],
    ),
];

impl Step {
    /// `None` if there is nowhere to go.
    fn taken_from(self, place: usize, review: &Review) -> Option<usize> {
        let mistakes = review.mistakes.iter().copied();
        match self {
            Self::Previous => place.checked_sub(1),
            Self::Next => Some(place + 1).filter(|&next| next < review.pieces.len()),
            Self::First => Some(0),
            Self::Last => review.pieces.len().checked_sub(1),
            Self::PreviousMistake => mistakes.filter(|&other| other < place).max(),
            Self::NextMistake => mistakes.filter(|&other| other > place).min(),
        }
    }
}

/// The keys work wherever the focus is, and leave it there.
pub fn by_keys(context: &Context, review: &Review, mut place: usize) -> usize {
    for (key, step) in KEYS {
        for _ in 0..context.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
            place = step.taken_from(place, review).unwrap_or(place);
            context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
    place
}

/// What `buttons` takes.
pub fn width(ui: &Ui, text: &Text) -> f32 {
    let name = |(name, _): &(Message, _)| widgets::text_width(ui, &tr!(text, *name), SMALL);
    BUTTONS.iter().map(|group| GROUP_GAP + name(group) + 2.0 * BUTTON + 3.0 * GAP).sum()
}

pub fn buttons(ui: &mut Ui, text: &Text, review: &Review, place: usize) -> Option<usize> {
    ui.spacing_mut().item_spacing.x = GAP;
    ui.spacing_mut().button_padding.x = 0.0;
    let mut asked = None;
    for (name, buttons) in BUTTONS {
        ui.add_space(GROUP_GAP);
        ui.label(RichText::new(tr!(text, name)).size(SMALL).weak());
        for (key, label, step) in buttons {
            let to = step.taken_from(place, review);
            let mark = (egui::Atom::grow(), text.key(key), egui::Atom::grow());
            let button = Button::new(mark).gap(0.0).min_size(vec2(BUTTON, 22.0));
            let response = ui.add_enabled(to.is_some(), button).on_hover_text(tr!(text, label));
            response
                .widget_info(|| WidgetInfo::labeled(Role::Button, to.is_some(), tr!(text, label)));
            widgets::ring_if_focused(ui, &response);
            if response.clicked() {
                asked = to;
            }
        }
    }
    asked
}
