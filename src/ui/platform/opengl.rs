//! Draws the window with OpenGL, through eframe.

use eframe::{EframeWinitApplication, UserEvent};
use egui::{Context, RawInput, Ui, Visuals};
use winit::event_loop::EventLoop;

use super::native::Native;
use super::opening::Opening;
use crate::store::options::Renderer;

pub fn application<'a>(
    opening: &'a Opening,
    event_loop: &EventLoop<UserEvent>,
) -> EframeWinitApplication<'a> {
    let options = eframe::NativeOptions {
        viewport: opening.viewport(),
        window_builder: Some(Box::new(opening.positioner())),
        // Where OpenGL itself is software, these two double the cost of a frame.
        multisampling: 0,
        dithering: false,
        // Ctrl+X must not swallow a game key. The shell asks for the clipboard in a text field.
        clipboard_shortcuts: false,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        let window = creation.winit_window().ok_or("there is no window")?;
        let native = opening.start(&creation.egui_ctx, window, Renderer::OpenGl);
        Ok(Box::new(native.ok_or("the window was opened twice")?))
    });
    eframe::create_native("skyblue", options, create, event_loop)
}

impl eframe::App for Native {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.handle_input(input);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui, frame);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.backdrop(visuals).to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shut_down();
    }
}
