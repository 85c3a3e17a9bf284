//! Above each board: whose it is, the rounds that they have won, and how they stand to you.

use egui::{Align, Layout, RichText, StrokeKind, Ui, UiBuilder};

use super::layout::Place;
use crate::engine::{Ending, Exit};
use crate::text::{Message, msg, tr};
use crate::ui::scene::state::Scene;
use crate::ui::widgets::{self, theme::AMBER};

pub fn show(ui: &mut Ui, scene: Scene, place: &Place) {
    let text = scene.app.text();
    let size = if scene.is_own() { 15.0 } else { 12.5 };
    let size = (size * scene.scale.height).round().max(11.0);
    let (upper, lower) = place.caption.split_top_bottom_at_fraction(0.54);
    let line = |ui: &mut Ui, rect| {
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
    };

    let mut names = line(ui, upper);
    let wins = scene.app.rounds().get(scene.seat.index()).copied().unwrap_or(0);
    let score = names.label(widgets::strong(wins.to_string(), size).color(widgets::accent(ui)));
    let label = tr!(text, "rounds-won", wins = wins);
    ui.ctx().accesskit_node_builder(score.id, |node| node.set_value(label));
    names.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(
            widgets::one_line(ui, widgets::strong(scene.name(), size))
                .show_tooltip_when_elided(false),
        );
    });

    let words = match standing(scene) {
        Some(standing) => tr!(text, standing),
        None if scene.is_own() => own_line(scene),
        None => String::new(),
    };
    let words = RichText::new(words).size((12.0 * scene.scale.height).round().max(10.0));
    line(ui, lower).with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(widgets::one_line(ui, words).show_tooltip_when_elided(false))
    });
    if is_target(scene) {
        let ring = (3.0, scene.look.accent(AMBER));
        ui.painter().rect_stroke(place.field.frame(), 2, ring, StrokeKind::Middle);
    }
}

fn own_line(scene: Scene) -> String {
    let time = scene.app.text().clock(scene.game.clock(), 0);
    match scene.app.setup().rounds_to_win {
        _ if is_watching_live(scene) => tr!(scene.app.text(), "you-watch"),
        0 => time,
        rounds => tr!(scene.app.text(), "clock-and-rounds", time = time, rounds = rounds),
    }
}

fn standing(scene: Scene) -> Option<Message> {
    let Scene { state, seat, game, .. } = scene;
    Some(match (state.exit_of(seat), game.ending()) {
        _ if is_ready(scene) => msg!("member-ready"),
        _ if state.winner() == Some(seat) => msg!("seat-winner"),
        (Some(Exit::GaveUp), _) => msg!("seat-gave-up"),
        (Some(Exit::Absent), _) => msg!("member-away"),
        (Some(Exit::Foul), _) => msg!("seat-foul"),
        (None, Some(Ending::TopOut)) => msg!("seat-out"),
        _ if is_target(scene) && is_attacker(scene) => msg!("seat-both"),
        _ if is_target(scene) => msg!("seat-target"),
        _ if is_attacker(scene) => msg!("seat-attacker"),
        _ => return None,
    })
}

fn is_ready(scene: Scene) -> bool {
    let session = scene.app.session();
    let Some(room) = session.room().filter(|_| session.result().is_some()) else { return false };
    let seated = room.round().and_then(|round| round.setup.seats.get(scene.seat.index()));
    let member = seated.and_then(|seated| room.view().member(seated.member));
    member.is_some_and(|member| member.is_ready && !member.is_added_computer())
}

fn is_watching_live(scene: Scene) -> bool {
    scene.app.players().is_onlooker() && scene.app.session().is_in_round()
}

/// Between two boards there is nothing to tell.
fn is_contested(scene: Scene) -> bool {
    let own = scene.app.players().own_seat();
    !is_watching_live(scene)
        && scene.state.living().count() > 2
        && scene.state.is_living(own)
        && scene.state.is_living(scene.seat)
}

fn is_target(scene: Scene) -> bool {
    is_contested(scene) && scene.state.target_of(scene.app.players().own_seat()) == Some(scene.seat)
}

fn is_attacker(scene: Scene) -> bool {
    is_contested(scene) && scene.state.target_of(scene.seat) == Some(scene.app.players().own_seat())
}
