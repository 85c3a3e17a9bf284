//! A row of the form for each setting, by the kind of its control.

use std::ops::RangeInclusive;

use egui::{Button, Slider, Ui};

use crate::engine::{Bag, Goal, Kind, Rules};
use crate::named::Named;
use crate::store::rules::{COUNTED_GOALS, Choice, Control, NAMED_GOALS, Pick, Setting, count_of};
use crate::text::{Message, Text, tr};
use crate::ui::widgets::{self, Form};

const LIST_WIDTH: f32 = 112.0;
const FIELD_WIDTH: f32 = 84.0;
const LEAST_SLIDER_WIDTH: f32 = 60.0;
/// So many words stand side by side, and more go into a list.
const MOST_SIDE_BY_SIDE: usize = 3;
/// A slider with more numbers than this gives most of its length to the small ones.
const MOST_EVEN_NUMBERS: u32 = 200;
const USUAL_COUNT: u32 = 10;

pub fn show(form: &mut Form, setting: &Setting, rules: &mut Rules) {
    let (text, label) = (form.text, Message::of_rule(setting.key));
    let name = tr!(text, label);
    match &setting.control {
        Control::Flag(flag) => {
            let choices =
                [(true, tr!(text, "rule-on")), (false, tr!(text, Message::of_rule_word("off")))];
            form.pick(label, flag(rules), choices);
        }
        Control::Choice(choice) => self::choice(form, label, choice, rules),
        Control::Area => form.row(&name, |ui, _| widgets::area_fields(ui, text, &mut rules.area)),
        Control::Pieces => form.row(&name, |ui, _| pieces(ui, &mut rules.pieces)),
        Control::Goal => form.row(&name, |ui, _| goal(ui, text, &name, rules)),
    }
}

fn choice(form: &mut Form, label: Message, choice: &Choice, rules: &mut Rules) {
    let (text, before) = (form.text, (choice.get)(rules));
    let name = |pick| match pick {
        Pick::Word(word) => tr!(text, Message::of_rule_word(word)),
        Pick::Number(_) => tr!(text, "rule-fixed"),
    };
    let number = choice.numbers.as_ref().map(|numbers| before.number().unwrap_or(numbers.usual));
    let words = choice.own_words(rules).into_iter().map(Pick::Word);
    let picks: Vec<_> = number.map(Pick::Number).into_iter().chain(words).collect();
    let mut pick = before;
    if number.is_none() && picks.len() <= MOST_SIDE_BY_SIDE {
        form.pick(label, &mut pick, picks.into_iter().map(|pick| (pick, name(pick))));
    } else {
        let label = tr!(text, label);
        form.row(&label, |ui, _| {
            if picks.len() > 1 {
                widgets::described_drop_down(ui, &label, LIST_WIDTH, &mut pick, picks, name);
            }
            if let (Pick::Number(number), Some(numbers), Some(range)) =
                (&mut pick, &choice.numbers, choice.range(rules))
            {
                slider(ui, &label, number, range, text.suffix(numbers.unit));
            }
        });
    }
    if pick != before {
        (choice.set)(rules, pick);
    }
}

fn slider(ui: &mut Ui, label: &str, number: &mut u32, range: RangeInclusive<u32>, suffix: String) {
    let most = *range.end();
    let mut slider = Slider::new(number, range).suffix(suffix);
    if most > MOST_EVEN_NUMBERS {
        // With no step, an arrow key moves it by a point of its length.
        slider = slider.logarithmic(true).smallest_positive(1.0).step_by(0.0);
    }
    if ui.available_size_before_wrap().x < FIELD_WIDTH + LEAST_SLIDER_WIDTH {
        ui.end_row();
    }
    ui.spacing_mut().slider_width =
        (ui.available_size_before_wrap().x - FIELD_WIDTH).clamp(LEAST_SLIDER_WIDTH, 220.0);
    ui.name_inputs(label.to_owned(), |ui| {
        let response = ui.add(slider);
        widgets::ring_if_focused(ui, &response);
    });
}

/// The last kind cannot be taken away.
fn pieces(ui: &mut Ui, bag: &mut Bag) {
    for &kind in Kind::ALL {
        let is_in = bag.kinds().any(|dealt| dealt == kind);
        let response = ui.add(Button::new(kind.name()).selected(is_in).min_size([26.0; 2].into()));
        widgets::ring_if_focused(ui, &response);
        if response.clicked() && !(is_in && bag.count() == 1) {
            let others = bag.kinds().filter(|&dealt| dealt != kind);
            *bag = Bag::of(others.chain((!is_in).then_some(kind)));
        }
    }
}

fn goal(ui: &mut Ui, text: &Text, label: &str, rules: &mut Rules) {
    let count = rules.goal.as_mut().and_then(count_of).map_or(USUAL_COUNT, |count| *count);
    let counted = COUNTED_GOALS.map(|goal| Some(goal(count)));
    let is_offered = |goal: &&Option<Goal>| match goal {
        _ if **goal == rules.goal => true,
        Some(Goal::Outlast) => false,
        Some(Goal::Garbage) => true,
        _ => Rules { goal: (*goal).clone(), ..rules.clone() }.check_goal().is_ok(),
    };
    let (none, named) = NAMED_GOALS.split_at(1);
    let offered: Vec<_> = none.iter().chain(&counted).chain(named).filter(is_offered).collect();
    let mut chosen = &rules.goal;
    let has_count = counted.contains(chosen);
    let width = if has_count || chosen.is_none() { LIST_WIDTH } else { 2.0 * LIST_WIDTH };
    widgets::described_drop_down(
        ui,
        label,
        width.min(ui.available_width()),
        &mut chosen,
        offered,
        |goal| text.goal_kind(goal.as_ref()),
    );
    if *chosen != rules.goal {
        rules.goal = chosen.clone();
        if rules.goal == Some(Goal::Garbage) && rules.garbage.rows == 0 {
            rules.garbage.rows = USUAL_COUNT;
        }
    }
    if let Some(count) = rules.goal.as_mut().and_then(count_of) {
        slider(ui, label, count, Rules::GOAL_COUNT, String::new());
    }
}
