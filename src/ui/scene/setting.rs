//! What the boards stand in front of, and the ink that goes with it.

use egui::{Rect, Ui};

use super::sky;
use super::state::Scene;
use crate::ui::board::Backdrop;
use crate::ui::widgets::theme;

/// `front` holds the fields and the panels.
pub fn paint(ui: &mut Ui, scene: Scene, front: Rect) {
    match scene.look.backdrop {
        Backdrop::Plain if scene.look.monochrome => *ui.visuals_mut() = theme::retro(),
        Backdrop::Plain => {}
        Backdrop::Sky => paint_sky(ui, scene, front),
        Backdrop::Console(level) => {
            *ui.visuals_mut() = theme::on_sky(true);
            sky::paint_console(ui.painter(), ui.max_rect(), front, level);
        }
        Backdrop::Arcade(level) => {
            *ui.visuals_mut() = theme::on_sky(true);
            sky::paint_arcade(ui.painter(), ui.max_rect(), level);
        }
    }
    if scene.scale.is_small() {
        theme::compact(ui.style_mut());
    }
}

fn paint_sky(ui: &mut Ui, scene: Scene, front: Rect) {
    let (is_dark, veil) = sky::nightfall(scene.game, ui.visuals().dark_mode);
    *ui.visuals_mut() = theme::on_sky(is_dark);
    sky::paint(ui.painter(), ui.max_rect(), front, sky::time_of_day(scene.game), is_dark);
    if veil > 0.0 {
        let night = sky::SkyColors::at(1.0, true).horizon;
        ui.painter().rect_filled(ui.max_rect(), 0, night.gamma_multiply(veil));
    }
}
