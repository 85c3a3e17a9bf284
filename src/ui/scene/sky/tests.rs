use egui::epaint::Primitive;
use egui::{Color32, Context, RawInput, Rect, Rgba, pos2, vec2};

use super::*;
use crate::engine::testing::{ms, setup};
use crate::engine::{Game, Mode, Setup};
use crate::ui::widgets::theme;

/// As WCAG 2 defines it.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

/// The colour of every corner of every triangle that reaches behind the panels.
fn colors_behind(whole: Rect, front: Rect, time_of_day: f32, is_dark: bool) -> Vec<Color32> {
    let context = Context::default();
    context.tessellation_options_mut(|options| options.feathering = false);
    let input = RawInput { screen_rect: Some(whole), ..RawInput::default() };
    let mut output =
        context.run_ui(input, |ui| paint(ui.painter(), whole, front, time_of_day, is_dark));
    output.textures_delta.clear();
    let mut colors = Vec::new();
    for clipped in context.tessellate(output.shapes, 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            if Rect::from_points(&corners.map(|corner| corner.pos)).intersects(front) {
                colors.extend(corners.map(|corner| corner.color));
            }
        }
    }
    colors
}

#[test]
fn text_has_a_contrast_of_4_5_to_1_on_everything_that_any_sky_puts_behind_it() {
    for (size, width) in
        [(vec2(640.0, 580.0), 480.0), (vec2(1920.0, 1000.0), 1200.0), (vec2(480.0, 380.0), 470.0)]
    {
        let whole = Rect::from_min_size(pos2(0.0, 0.0), size);
        let front = Rect::from_center_size(whole.center(), vec2(width, size.y - 16.0));
        for is_dark in [false, true] {
            let visuals = theme::on_sky(is_dark);
            let inks = [
                visuals.text_color(),
                visuals.weak_text_color(),
                visuals.hyperlink_color,
                visuals.warn_fg_color,
            ];
            for time_of_day in (0..=40).map(|step| step as f32 / 40.0) {
                let colors = colors_behind(whole, front, time_of_day, is_dark);
                assert!(colors.len() > 100);
                for color in colors {
                    let least =
                        inks.map(|ink| contrast(ink, color)).into_iter().fold(f32::MAX, f32::min);
                    assert!(
                        color.is_opaque() && least >= 4.5,
                        "{color:?} has {least} at {time_of_day}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_day_goes_by_classics_stages_and_by_progress_in_other_modes() {
    let classic = |level| time_of_day(&Game::new(setup(Mode::Classic, level, 10, 20)));
    assert_eq!([1, 2, 6].map(classic), [0.0, 0.2, 1.0]);
    let mut ultra = Game::new(Setup::new(Mode::Ultra, 1));
    ultra.advance_to(ms(30_000));
    assert_eq!(time_of_day(&ultra), 0.25);
    assert_eq!(time_of_day(&Game::new(setup(Mode::Marathon, 6, 10, 20))), 0.0);
}

#[test]
fn only_the_last_stage_is_night_in_the_light_theme() {
    let sky = |mode, level| nightfall(&Game::new(setup(mode, level, 10, 20)), false);
    assert_eq!(sky(Mode::Classic, 5), (false, 0.0));
    assert_eq!(sky(Mode::Classic, 6), (true, 0.0));
    assert_eq!(sky(Mode::Marathon, 6), (false, 0.0));
}

#[test]
fn the_sky_stands_still_between_two_readings_of_the_clock() {
    for (mode, step) in [(Mode::Ultra, 100), (Mode::Versus, 1000), (Mode::Network, 1000)] {
        let mut game = Game::new(Setup::new(mode, 1));
        let [first, last, next] = [step, 2 * step - 1, 2 * step].map(|time| {
            game.advance_to(ms(time));
            time_of_day(&game)
        });
        assert!(first == last && last < next, "{mode:?}");
    }
}
