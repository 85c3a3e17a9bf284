//! What is said over the own board: why the round stands still, and how it has ended.

use egui::{Color32, Label, Rect, RichText, Ui};

use crate::input::Action;
use crate::net::Hold;
use crate::play::{Shown, Status};
use crate::text::tr;
use crate::ui::requests::Requests;
use crate::ui::scene::buttons::command_buttons;
use crate::ui::scene::messages::{card, countdown, pause_card, start_prompt, title};
use crate::ui::scene::state::Scene;
use crate::ui::widgets;
use crate::ui::widgets::theme::{GOLD, RED, SKY};

const BUTTON: f32 = 34.0;

pub fn show(ui: &mut Ui, scene: Scene, over: Rect, requests: &mut Requests) {
    let (session, text) = (scene.app.session(), scene.app.text());
    if scene.status == Status::Idle {
        start_prompt(ui, scene, over, requests);
    } else if scene.has_result() {
        let (heading, accent) = verdict(scene);
        say(ui, scene, over, (heading, accent), what_next(scene), requests);
    } else if let Some((heading, note)) = hold(scene) {
        let above_keys = over.with_max_y(over.center().y);
        say(ui, scene, above_keys, (heading, None), Some(note), requests);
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
            Some(tr!(text, "others-play-on")),
            requests,
        );
    }
}

fn say(
    ui: &mut Ui,
    scene: Scene,
    over: Rect,
    (heading, accent): (String, Option<Color32>),
    note: Option<String>,
    requests: &mut Requests,
) {
    let offers = scene.app.offers();
    card(ui, scene, over, 76.0 + BUTTON * offers.len() as f32, accent, |ui| {
        title(ui, scene, heading, accent);
        if let Some(note) = note {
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

fn verdict(scene: Scene) -> (String, Option<Color32>) {
    let text = scene.app.text();
    let is_decided = scene.app.session().shown().is_some_and(Shown::is_match_decided);
    let Some(seat) = scene.state.winner() else {
        return (
            if scene.state.is_draw() { tr!(text, "round-drawn") } else { tr!(text, "no-winner") },
            Some(SKY),
        );
    };
    let name = Scene { seat, ..scene }.name();
    let is_playing = scene.app.players().has_lone_player();
    let accent = if is_playing && seat != scene.seat { RED } else { GOLD };
    let heading = match (is_playing && seat == scene.seat, is_decided) {
        (true, true) => tr!(text, "match-won"),
        (true, false) => tr!(text, "ending-won"),
        (false, true) => tr!(text, "match-won-by", name = name),
        (false, false) => tr!(text, "round-won-by", name = name),
    };
    (heading, Some(accent))
}

fn what_next(scene: Scene) -> Option<String> {
    let (app, text) = (scene.app, scene.app.text());
    let Some(room) = app.session().room().filter(|_| scene.status == Status::Over) else {
        return app
            .rooms()
            .failure()
            .filter(|_| scene.status == Status::Over)
            .map(|it| text.room_failure(it));
    };
    let me = room.me()?;
    Some(match app.key_label(Action::Start) {
        _ if !room.is_in_touch() => tr!(text, "reconnecting"),
        _ if room.view().players().count() < 2 => tr!(text, "waiting-for-players"),
        Some(key) if !me.is_ready && !me.is_watching => tr!(text, "next-round-prompt", key = key),
        _ => tr!(text, "waiting-for-ready"),
    })
}
