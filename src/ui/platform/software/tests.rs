use std::time::Duration;

use egui::{
    Align2, Color32, Context, Event, FontId, Mesh, Modifiers, PointerButton, RawInput, Rect, Shape,
    pos2, vec2,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::ui::Headless;

/// A system's buffers, which take turns, and what the screen shows of them.
struct Monitor {
    painter: Painter,
    buffers: Vec<Vec<u32>>,
    shown: Vec<u32>,
    size: [usize; 2],
}

impl Monitor {
    fn with_buffers(count: usize) -> Self {
        let buffers = vec![Vec::new(); count];
        Self { painter: Painter::default(), buffers, shown: Vec::new(), size: [0, 0] }
    }

    /// Only what the painter reports is copied to the screen. Returns how many pixels that is.
    fn show(&mut self, frame: Frame, size: [usize; 2]) -> usize {
        if size != self.size {
            self.size = size;
            self.buffers.fill(Vec::new());
        }
        self.buffers.rotate_left(1);
        let age = if self.buffers[0].is_empty() { 0 } else { self.buffers.len() };
        let pixels = &mut self.buffers[0];
        pixels.resize(size[0] * size[1], 0xff00ff);
        self.shown.resize(pixels.len(), 0xff00ff);
        let changes = self.painter.paint(Canvas { pixels, size, age }, frame);
        for region in &changes {
            for y in region.rows.clone() {
                let span = y * size[0] + region.columns.start..y * size[0] + region.columns.end;
                self.shown[span.clone()].copy_from_slice(&pixels[span]);
            }
        }
        changes.iter().map(|region| region.columns.len() * region.rows.len()).sum()
    }
}

fn painted_whole(painter: &mut Painter, frame: Frame, size: [usize; 2]) -> Vec<u32> {
    let mut pixels = vec![0; size[0] * size[1]];
    painter.paint(Canvas { pixels: &mut pixels, size, age: 0 }, frame);
    pixels
}

fn frame_of(mesh: Mesh) -> Frame {
    drawn(&Context::default(), |painter| _ = painter.add(mesh.clone()))
}

fn drawn(context: &Context, draw: impl Fn(&egui::Painter)) -> Frame {
    let mut output = context.run_ui(RawInput::default(), |ui| draw(ui.painter()));
    Frame::take_from(&mut output, context, Color32::BLACK)
}

#[test]
fn after_random_play_each_partial_repaint_equals_a_whole_one() {
    let keys =
        ["Left", "Right", "Up", "Down", "Space", "Space", "Enter", "Escape", "Tab", "F2", "C", "H"];
    let menus = ["GT", "GY", "OT", "CP", "CE", "HH", "ST2", "ST3", "OL3", "OL2", "S3", "S6", "GM"];
    let options = [r#"{"mode": "marathon"}"#, r#"{"mode": "versus", "interface_scale": 125}"#];
    for (seed, options) in (0..).zip(options) {
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::write(folder.path().join("options.json"), options).unwrap();
        let mut program = Headless::new(folder.path());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u64() as usize % bound;
        let (mut whole, mut screens) = (Painter::default(), [1, 2].map(Monitor::with_buffers));
        let mut size = [640, 660];
        let mut partial_repaints = 0;
        for step in 0..400 {
            match below(40) {
                0 => size = [480 + below(250), 460 + below(200)],
                1 => program.start_every_effect(),
                2 | 3 => {
                    for (place, key) in menus[below(menus.len())].chars().enumerate() {
                        program.tap(&key.to_string(), place == 0);
                    }
                }
                4..=6 => {
                    let pos = pos2(below(size[0]) as f32, below(size[1]) as f32);
                    program.events.push(Event::PointerMoved(pos));
                    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
                    let click = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
                    program.events.extend([true, false].map(click));
                }
                7..=26 => program.tap(keys[below(keys.len())], false),
                _ => program.finish_jobs(),
            }
            let elapsed = Duration::from_millis(below(150) as u64);
            let frame = program.run(elapsed, vec2(size[0] as f32, size[1] as f32));
            let expected = painted_whole(&mut whole, frame.clone(), size);
            let [single, double] = &mut screens;
            let repainted = single.show(frame.clone(), size);
            double.show(frame, size);
            assert!(screens.iter().all(|it| it.shown == expected), "seed {seed}, step {step}");
            partial_repaints += usize::from((1..expected.len() / 2).contains(&repainted));
        }
        assert!(partial_repaints > 50, "{partial_repaints}");
    }
}

#[test]
fn a_change_of_order_alone_is_repainted_and_an_unchanged_frame_is_not() {
    let squares = |colors: [Color32; 2]| {
        let mut mesh = Mesh::default();
        for color in colors {
            mesh.add_colored_rect(Rect::from_min_size(pos2(40.0, 8.0), vec2(8.0, 8.0)), color);
        }
        frame_of(mesh)
    };
    let (mut screen, size) = (Monitor::with_buffers(1), [100, 50]);
    assert_eq!(screen.show(squares([Color32::RED, Color32::BLUE]), size), 100 * 50);
    assert_eq!(screen.show(squares([Color32::RED, Color32::BLUE]), size), 0);
    assert_eq!(screen.show(squares([Color32::BLUE, Color32::RED]), size), 32 * 32);
    assert_eq!(screen.shown[8 * 100 + 40], 0xff0000);
}

#[test]
fn a_new_glyph_repaints_only_the_words_that_have_it() {
    let context = Context::default();
    crate::ui::widgets::fonts::install(&context);
    let labelled = |score: &str| {
        drawn(&context, |painter| {
            for (x, words) in [(4.0, "Score"), (100.0, score)] {
                let font = FontId::proportional(12.0);
                painter.text(pos2(x, 4.0), Align2::LEFT_TOP, words, font, Color32::WHITE);
            }
        })
    };
    let (mut screen, size) = (Monitor::with_buffers(1), [128, 32]);
    screen.show(labelled("0"), size);
    let before = screen.shown.clone();
    assert_eq!(screen.show(labelled("7"), size), 32 * 32);
    assert_ne!(screen.shown, before);
}

#[test]
fn to_skip_what_an_opaque_rectangle_hides_changes_no_pixel() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut below = |bound: u32| (random.next_u32() % bound) as usize;
    let colors = [Color32::RED, Color32::GREEN, Color32::BLUE, Color32::from_white_alpha(100)];
    for case in 0..100 {
        let (mut layers, mut one_layer) = (Vec::new(), Mesh::default());
        for _ in 0..5 {
            let mut corner = || pos2(below(20) as f32 - 2.0, below(20) as f32 - 2.0);
            let (rect, mut mesh) = (Rect::from_two_pos(corner(), corner()), Mesh::default());
            mesh.add_colored_rect(rect, colors[below(4)]);
            one_layer.append_ref(&mesh);
            layers.push(Shape::mesh(mesh));
        }
        let apart = drawn(&Context::default(), |painter| painter.extend(layers.clone()));
        let [apart, together] = [apart, frame_of(one_layer)]
            .map(|frame| painted_whole(&mut Painter::default(), frame, [16, 16]));
        assert_eq!(apart, together, "case {case}");
    }
}

#[test]
fn triangles_that_share_an_edge_paint_each_pixel_once_however_far_they_reach() {
    let corners = [(-3e5, -2e5), (4.5, -90.0), (4e5, 4.5), (60.3, 7e4), (-17.0, 40.0)];
    let veil = Color32::from_white_alpha(100);
    let mut mesh = Mesh::default();
    mesh.colored_vertex(pos2(4.5, 4.5), veil);
    for (place, (x, y)) in (0..).zip(corners) {
        mesh.colored_vertex(pos2(x, y), veil);
        mesh.add_triangle(0, 1 + place, 1 + (place + 1) % 5);
    }
    let pixels = painted_whole(&mut Painter::default(), frame_of(mesh), [9, 9]);
    assert_eq!(pixels, [0x646464; 81]);
}

#[test]
fn a_rectangle_has_the_pixels_of_its_two_triangles() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut below = |bound: u32| (random.next_u32() % bound) as usize;
    for case in 0..300 {
        let mut place = || below(20) as f32 - 2.0 + [0.0, 0.0, 0.0, 0.0, 0.2, 0.5, 0.8][below(7)];
        let rect = Rect::from_two_pos(pos2(place(), place()), pos2(place(), place()));
        let mut paired = Mesh::default();
        paired.add_colored_rect(rect, Color32::from_white_alpha(100));
        let corner = &mut paired.vertices[below(4)];
        match below(4) {
            0 => corner.pos.x += 3.0,
            1 => corner.color = Color32::RED,
            _ => {}
        }
        // An empty triangle between the halves keeps them from being taken together.
        let mut apart = paired.clone();
        apart.indices = [&paired.indices[..3], &[0, 0, 0], &paired.indices[3..]].concat();
        let [paired, apart] = [paired, apart]
            .map(|mesh| painted_whole(&mut Painter::default(), frame_of(mesh), [16, 16]));
        assert_eq!(paired, apart, "case {case}");
    }
}
