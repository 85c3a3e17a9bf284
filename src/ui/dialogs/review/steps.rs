//! Stepping from piece to piece, by keys and by the buttons that bear their marks.

use egui::accesskit::Role;
use egui::{Button, Context, FocusDirection, Key, Modifiers, RichText, Ui, WidgetInfo, vec2};

use crate::input::KeyName;
use crate::play::Review;
use crate::text::{Message, Text, msg, tr};
use crate::ui::widgets;
use crate::ui::widgets::theme::{BODY, SMALL};

const BUTTON: f32 = 26.0;
const PADDING: f32 = 5.0;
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
    PreviousFault,
    NextFault,
}

const KEYS: [(Key, Step); 8] = [
    (Key::ArrowLeft, Step::Previous),
    (Key::ArrowRight, Step::Next),
    (Key::Home, Step::First),
    (Key::End, Step::Last),
    (Key::ArrowUp, Step::PreviousMistake),
    (Key::ArrowDown, Step::NextMistake),
    (Key::PageUp, Step::PreviousFault),
    (Key::PageDown, Step::NextFault),
];

type StepButton = (KeyName, Message, Step);

/// Two buttons, after the name of what they step through.
pub struct Group(Message, [StepButton; 2]);

pub const OF_COACH: &[Group] = &[
    Group(
        msg!("step-piece"),
        [
            (KeyName::Left, msg!("previous-piece"), Step::Previous),
            (KeyName::Right, msg!("next-piece"), Step::Next),
        ],
    ),
    Group(
        msg!("step-mistake"),
        [
            (KeyName::Up, msg!("previous-mistake"), Step::PreviousMistake),
            (KeyName::Down, msg!("next-mistake"), Step::NextMistake),
        ],
    ),
];

pub const OF_FINESSE: &[Group] = &[Group(
    msg!("step-fault"),
    [
        (KeyName::PageUp, msg!("previous-fault"), Step::PreviousFault),
        (KeyName::PageDown, msg!("next-fault"), Step::NextFault),
    ],
)];

impl Step {
    /// `None` if there is nowhere to go.
    fn taken_from(self, place: usize, review: &Review) -> Option<usize> {
        let mistakes = review.mistakes.iter().copied();
        let faults = review.faults.iter().copied();
        match self {
            Self::Previous => place.checked_sub(1),
            Self::Next => Some(place + 1).filter(|&next| next < review.pieces.len()),
            Self::First => Some(0),
            Self::Last => review.pieces.len().checked_sub(1),
            Self::PreviousMistake => mistakes.filter(|&other| other < place).max(),
            Self::NextMistake => mistakes.filter(|&other| other > place).min(),
            Self::PreviousFault => faults.filter(|&other| other < place).max(),
            Self::NextFault => faults.filter(|&other| other > place).min(),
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
pub fn width(ui: &Ui, text: &Text, groups: &[Group]) -> f32 {
    let of_group = |Group(name, buttons): &Group| {
        let buttons: f32 = buttons.iter().map(|&(key, ..)| button_width(ui, text, key)).sum();
        GROUP_GAP + widgets::text_width(ui, &tr!(text, *name), SMALL) + buttons + 3.0 * GAP
    };
    groups.iter().map(of_group).sum()
}

fn button_width(ui: &Ui, text: &Text, key: KeyName) -> f32 {
    (widgets::text_width(ui, &text.key(key), BODY) + 2.0 * PADDING).ceil().max(BUTTON)
}

pub fn buttons(
    ui: &mut Ui,
    text: &Text,
    groups: &[Group],
    review: &Review,
    place: usize,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.x = GAP;
    ui.spacing_mut().button_padding.x = 0.0;
    let mut asked = None;
    for &Group(name, buttons) in groups {
        ui.add_space(GROUP_GAP);
        ui.label(RichText::new(tr!(text, name)).size(SMALL).weak());
        for (key, label, step) in buttons {
            let to = step.taken_from(place, review);
            let mark = (egui::Atom::grow(), text.key(key), egui::Atom::grow());
            let button =
                Button::new(mark).gap(0.0).min_size(vec2(button_width(ui, text, key), 22.0));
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
