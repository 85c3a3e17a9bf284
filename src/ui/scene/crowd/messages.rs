//! What is said over the own board: why the round stands still, and how it has ended.

use egui::{Color32, Label, Rect, RichText, Ui};

use crate::engine::Seat;
use crate::input::Action;
use crate::net::Hold;
use crate::play::Status;
use crate::text::{msg, tr};
use crate::ui::requests::Requests;
use crate::ui::scene::buttons::command_buttons;
use crate::ui::scene::messages::{card, countdown, pause_card, start_prompt, title};
use crate::ui::scene::state::Scene;
use crate::ui::widgets;
use crate::ui::widgets::theme::{GOLD, RED, SKY};

const HEADING: f32 = 50.0;
const NOTE: f32 = 28.0;
const BUTTON: f32 = 34.0;

pub fn show(ui: &mut Ui, scene: Scene, over: Rect, requests: &mut Requests) {
    let (session, text) = (scene.app.session(), scene.app.text());
    if scene.status == Status::Idle && session.room().is_some() {
        say(
            ui,
            scene,
            over,
            (tr!(text, "in-the-room"), None),
            Vec::from_iter(what_next(scene)),
            requests,
        );
    } else if scene.status == Status::Idle {
        start_prompt(ui, scene, over, requests);
    } else if scene.has_result() {
        let notes = winner(scene).into_iter().chain(what_next(scene)).collect();
        say(ui, scene, over, verdict(scene), notes, requests);
    } else if let Some((heading, note)) = hold(scene) {
        let above_keys = over.with_max_y(over.center().y);
        say(ui, scene, above_keys, (heading, None), vec![note], requests);
    } else if scene.status == Status::Paused {
        pause_card(ui, scene, over, requests);
    } else if let Some(seconds) = session.countdown() {
        countdown(ui, scene, over.lerp_inside([0.5, 0.4]), seconds);
    } else if scene.game.ending().is_some()
        && scene.status == Status::Playing
        && !scene.app.players().is_onlooker()
    {
        say(
            ui,
            scene,
            over,
            (tr!(text, "you-are-out"), None),
            vec![tr!(text, "others-play-on")],
            requests,
        );
    }
}

fn say(
    ui: &mut Ui,
    scene: Scene,
    over: Rect,
    (heading, accent): (String, Option<Color32>),
    notes: Vec<String>,
    requests: &mut Requests,
) {
    let mut offers = scene.app.offers();
    if scene.scale.is_reduced() {
        // The menus have the rest.
        offers.truncate(3);
    }
    let height = HEADING + NOTE * notes.len() as f32 + BUTTON * offers.len() as f32;
    card(ui, scene, over, height, accent, |ui| {
        title(ui, scene, heading, accent);
        for note in notes {
            let words = RichText::new(note).size(12.5 * scene.scale.width.max(0.9));
            widgets::announce(&ui.add(Label::new(words).wrap()));
        }
        command_buttons(ui, scene.app, requests, &offers);
    });
}

fn hold(scene: Scene) -> Option<(String, String)> {
    let (session, text) = (scene.app.session(), scene.app.text());
    let room = session.room().filter(|room| room.is_in_round())?;
    let waiting = |name: String| (tr!(text, "waiting"), tr!(text, "waiting-for", name = name));
    match room.view().hold {
        _ if !room.is_in_touch() => Some((tr!(text, "waiting"), tr!(text, "reconnecting"))),
        Some(Hold::PausedBy(member)) => Some((
            tr!(text, "paused"),
            tr!(text, "paused-by", name = text.member_name(room.view(), member)),
        )),
        Some(Hold::WaitingFor(member)) => Some(waiting(text.member_name(room.view(), member))),
        None if scene.status == Status::Paused => {
            Some((tr!(text, "waiting"), tr!(text, "about-to-begin")))
        }
        None => session.waits_for().map(|seat| waiting(Scene { seat, ..scene }.name())),
    }
}

/// A name may be long, so it is no part of this.
fn verdict(scene: Scene) -> (String, Option<Color32>) {
    let is_playing = scene.app.players().has_lone_player();
    let (heading, accent) = match scene.state.winner() {
        None if scene.state.is_draw() => (msg!("round-drawn"), SKY),
        None => (msg!("no-winner"), SKY),
        Some(_) if !is_playing => (msg!("round-over"), GOLD),
        Some(seat) if seat != scene.seat => (msg!("round-lost"), RED),
        Some(_) if scene.is_match_decided() => (msg!("match-won"), GOLD),
        Some(_) => (msg!("ending-won"), GOLD),
    };
    (tr!(scene.app.text(), heading), Some(accent))
}

/// Unless it is you.
fn winner(scene: Scene) -> Option<String> {
    let is_other = |&seat: &Seat| seat != scene.seat || !scene.app.players().has_lone_player();
    let name = Scene { seat: scene.state.winner().filter(is_other)?, ..scene }.name();
    let message =
        if scene.is_match_decided() { msg!("match-won-by") } else { msg!("round-won-by") };
    Some(tr!(scene.app.text(), message, name = name))
}

fn what_next(scene: Scene) -> Option<String> {
    let (app, text) = (scene.app, scene.app.text());
    if scene.status == Status::Watching {
        return None;
    }
    let Some(room) = app.session().room() else {
        return app.rooms().failure().map(|failure| text.room_failure(failure));
    };
    let me = room.me()?;
    let is_next_round = scene.has_result() && !scene.is_match_decided();
    let prompt = if is_next_round { msg!("next-round-prompt") } else { msg!("start-prompt") };
    Some(match app.key_label(Action::Start) {
        _ if !room.is_in_touch() => tr!(text, "reconnecting"),
        _ if room.view().players().count() < 2 => tr!(text, "waiting-for-players"),
        Some(key) if !me.is_ready && !me.is_watching => tr!(text, prompt, key = key),
        _ => {
            let unready = room.view().players().filter(|member| !member.is_ready);
            let names: Vec<_> =
                unready.map(|member| text.member_name(room.view(), member.id)).collect();
            tr!(text, "waiting-for-ready", names = names.join(&tr!(text, "comma")))
        }
    })
}
