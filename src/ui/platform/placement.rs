//! The window opens as it was left, and always on a screen. Sizes are in logical pixels.

use egui::{Pos2, Rect, Vec2, ViewportBuilder, pos2, vec2};
use winit::dpi::PhysicalPosition;
use winit::monitor::MonitorHandle;
use winit::window::Window;

use crate::store::WindowPlace;

/// With a title bar and a task bar, it still fits 1366 × 768.
pub const USUAL_SIZE: Vec2 = vec2(640.0, 660.0);
pub const SMALLEST_SIZE: Vec2 = vec2(480.0, 460.0);
const LARGEST_SIZE: Vec2 = vec2(8192.0, 8192.0);
/// The one that winit draws on Wayland takes 35.
const TITLE_BAR: Vec2 = vec2(0.0, 36.0);

pub fn viewport(saved: Option<WindowPlace>) -> ViewportBuilder {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"));
    ViewportBuilder::default()
        .with_title("Skyblue")
        .with_app_id("skyblue")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(saved.map_or(USUAL_SIZE, size_of).clamp(SMALLEST_SIZE, LARGEST_SIZE))
        .with_min_inner_size(SMALLEST_SIZE)
        .with_clamp_size_to_monitor_size(false)
}

#[derive(Clone, Copy)]
pub struct Screen {
    rect: Rect,
    scale: f32,
}

impl Screen {
    pub fn of_size(size: Vec2) -> Self {
        Self { rect: Rect::from_min_size(Pos2::ZERO, size), scale: 1.0 }
    }

    pub fn of(monitor: MonitorHandle) -> Self {
        let scale = monitor.scale_factor();
        let corner = monitor.position().to_logical::<f32>(scale);
        let size = monitor.size().to_logical::<f32>(scale);
        let rect = Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height));
        Self { rect, scale: scale as f32 }
    }
}

/// No larger than the largest screen. With no saved position, or one on a screen that is gone, the
/// desktop places the window.
pub fn positioned(
    mut viewport: ViewportBuilder,
    saved: Option<WindowPlace>,
    screens: &[Screen],
) -> ViewportBuilder {
    let rooms = screens.iter().map(|screen| screen.rect.size() - TITLE_BAR);
    // Some systems report a screen of no size.
    if let Some(room) = rooms.filter(|room| room.min_elem() > 0.0).reduce(Vec2::max) {
        viewport.inner_size = viewport.inner_size.map(|size| size.min(room));
        viewport.min_inner_size = viewport.min_inner_size.map(|size| size.min(room));
    }
    match saved.and_then(|saved| position_on(screens, saved)) {
        Some((position, _)) => viewport.with_position(position),
        None => viewport,
    }
}

/// egui takes the position to be in the scale of whichever screen the window first appears on. Only
/// macOS has one logical plane for all of them.
pub fn move_to_its_screen(window: &Window, saved: Option<WindowPlace>, screens: &[Screen]) {
    if let Some((position, scale)) = saved.and_then(|saved| position_on(screens, saved))
        && !cfg!(target_os = "macos")
        && screens.iter().any(|screen| screen.scale != scale)
    {
        window.set_outer_position(PhysicalPosition::new(position.x * scale, position.y * scale));
    }
}

/// The saved position, moved wholly onto the screen that has the window's middle, and that screen's scale.
fn position_on(screens: &[Screen], saved: WindowPlace) -> Option<(Pos2, f32)> {
    let (x, y) = saved.position?;
    let window = Rect::from_min_size(pos2(x as f32, y as f32), size_of(saved) + TITLE_BAR);
    let under = screens.iter().filter(|screen| screen.rect.contains(window.center()));
    let Screen { rect, scale } = under.min_by_key(|screen| saved.scale != Some(screen.scale))?;
    Some((window.min.min(rect.max - window.size()).max(rect.min), *scale))
}

pub fn size_of(place: WindowPlace) -> Vec2 {
    vec2(place.width.into(), place.height.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_a_low_screen_with_its_title_bar() {
        let size_on =
            |screen| positioned(viewport(None), None, &[Screen::of_size(screen)]).inner_size;
        assert_eq!(size_on(vec2(960.0, 540.0)), Some(vec2(640.0, 504.0)));
        assert_eq!([vec2(1366.0, 768.0), Vec2::ZERO].map(size_on), [Some(USUAL_SIZE); 2]);
    }

    #[test]
    fn a_saved_position_is_kept_pulled_onto_its_screen_or_dropped_with_it() {
        let screens = [0.0, 1366.0].map(|left| Screen {
            rect: Rect::from_min_size(pos2(left, 0.0), vec2(1366.0, 768.0)),
            scale: 1.0,
        });
        let opens_at = |position| {
            position_on(
                &screens,
                WindowPlace { width: 640, height: 660, maximized: false, position, scale: None },
            )
            .map(|(position, _)| position)
        };
        assert_eq!(opens_at(Some((1400, 20))), Some(pos2(1400.0, 20.0)));
        assert_eq!(opens_at(Some((-100, 300))), Some(pos2(0.0, 72.0)));
        assert_eq!([Some((3000, 0)), Some((i32::MIN, i32::MAX)), None].map(opens_at), [None; 3]);
    }

    #[test]
    fn a_position_returns_to_the_screen_whose_scale_it_was_measured_in() {
        // The second starts at pixel 1920, which in its own scale lies within the first.
        let screens = [(0.0, 1.0), (960.0, 2.0)].map(|(left, scale)| Screen {
            rect: Rect::from_min_size(pos2(left, 0.0), vec2(1920.0, 1080.0)),
            scale,
        });
        for scale in [1.0, 2.0] {
            let saved = WindowPlace {
                width: 640,
                height: 660,
                maximized: false,
                position: Some((1000, 50)),
                scale: Some(scale),
            };
            assert_eq!(position_on(&screens, saved), Some((pos2(1000.0, 50.0), scale)));
        }
    }
}
