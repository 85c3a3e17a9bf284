//! What eframe does for OpenGL: one window, its input and its frames.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use eframe::UserEvent;
use egui::{
    Context, Event, FullOutput, Pos2, RawInput, Rect, Vec2, ViewportCommand, ViewportEvent,
    ViewportId, ViewportInfo,
};
use egui_winit::accesskit_winit::WindowEvent as ScreenReaderEvent;
use egui_winit::{ActionRequested, State};
use softbuffer::Surface;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::triangle::Region;
use super::{Canvas, Frame, Painter};
use crate::store::options::Renderer;
use crate::ui::platform::native::Native;
use crate::ui::platform::opening::Opening;

/// No screen's refresh holds frames back here, so this does. A key does not wait for it, nor does
/// the system's own request.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// It is also the width of the font atlas. The widest strip of blocks fits.
const LARGEST_TEXTURE: usize = 2048;

pub struct SoftwareWindow {
    native: Native,
    context: Context,
    state: State,
    painter: Painter,
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// Once the surface has failed to present a frame.
    #[cfg(target_os = "linux")]
    strips: Option<super::strips::Strips>,
    window: Rc<Window>,
    info: ViewportInfo,
    /// In pixels.
    size: Vec2,
    /// To bring those two up to date takes several trips to an X server, which a key need not wait for.
    is_info_stale: bool,
    /// The system has lost some of the window's pixels.
    is_exposed: bool,
    /// What came for egui while the window was hidden.
    unseen: Vec<Event>,
    opened_at: Instant,
    last_frame: Instant,
    next_frame: Option<Instant>,
}

impl SoftwareWindow {
    pub fn open(
        opening: &Opening,
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<UserEvent>,
    ) -> Result<Self, Box<dyn Error>> {
        let context = Context::default();
        let viewport = opening.positioner()(opening.viewport()).with_visible(false);
        let window = Rc::new(egui_winit::create_window(&context, event_loop, &viewport)?);
        let surface =
            Surface::new(&softbuffer::Context::new(Rc::clone(&window))?, Rc::clone(&window))?;
        let (scale, theme) = (Some(window.scale_factor() as f32), event_loop.system_theme());
        let mut state = State::new(
            context.clone(),
            ViewportId::ROOT,
            &window,
            scale,
            theme,
            Some(LARGEST_TEXTURE),
        );
        state.set_clipboard_shortcuts(false);

        let proxy = proxy.clone();
        context.set_request_repaint_callback(move |request| {
            let Some(when) = Instant::now().checked_add(request.delay) else { return };
            let (viewport_id, cumulative_pass_nr) =
                (request.viewport_id, request.current_cumulative_pass_nr);
            // It fails only once the loop has ended.
            _ = proxy.send_event(UserEvent::RequestRepaint {
                viewport_id,
                when,
                cumulative_pass_nr,
            });
        });
        let mut info = ViewportInfo::default();
        egui_winit::update_viewport_info(&mut info, &context, &window, true);
        let size = egui_winit::screen_size_in_pixels(&window);
        Ok(Self {
            native: opening
                .start(&context, &window, Renderer::Software)
                .ok_or("the window was opened twice")?,
            context,
            state,
            painter: Painter::default(),
            surface,
            #[cfg(target_os = "linux")]
            strips: None,
            window,
            info,
            size,
            is_info_stale: false,
            is_exposed: true,
            unseen: Vec::new(),
            opened_at: Instant::now(),
            last_frame: Instant::now(),
            next_frame: None,
        })
    }

    /// The desktop frames the window while its first frame is painted.
    pub fn show(
        &mut self,
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<UserEvent>,
    ) -> Result<(), Box<dyn Error>> {
        // Until a window manager is done, an X server answers no questions. So these come first.
        let input = self.take_input();
        if cfg!(target_os = "linux") {
            // AccessKit starts a thread, and may start the screen readers' bus, which would slow the
            // frame. It panics for a window known to show, but winit hears of that only after this.
            self.window.set_visible(true);
            self.run(input, event_loop)?;
            self.state.init_accesskit(event_loop, &self.window, proxy);
            Ok(())
        } else {
            self.state.init_accesskit(event_loop, &self.window, proxy);
            self.window.set_visible(true);
            self.run(input, event_loop)
        }
    }

    pub fn next_frame(&self) -> Option<Instant> {
        self.next_frame
    }

    /// A request from before the last two passes has been served.
    pub fn handle_repaint_request(&mut self, when: Instant, pass: u64) {
        if self.context.cumulative_pass_nr() <= pass + 1 {
            self.schedule(when);
        }
    }

    pub fn shut_down(mut self) {
        self.native.shut_down();
    }

    pub fn handle_event(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::CloseRequested => self.info.events.push(ViewportEvent::Close),
            WindowEvent::Occluded(is_occluded) => self.info.occluded = Some(is_occluded),
            WindowEvent::RedrawRequested => self.is_exposed = true,
            _ => {}
        }
        let wants_frame = self.state.on_window_event(&self.window, event).repaint;
        if matches!(event, WindowEvent::KeyboardInput { .. }) {
            self.next_frame = Some(Instant::now());
            return;
        }
        // Shift is a key too.
        self.is_info_stale |= !matches!(event, WindowEvent::ModifiersChanged(_));
        if wants_frame {
            self.schedule(Instant::now());
        }
    }

    pub fn handle_request(&mut self, request: ScreenReaderEvent) {
        match request {
            ScreenReaderEvent::InitialTreeRequested => self.context.enable_accesskit(),
            ScreenReaderEvent::ActionRequested(action) => {
                self.state.on_accesskit_action_request(action)
            }
            ScreenReaderEvent::AccessibilityDeactivated => self.context.disable_accesskit(),
        }
        self.schedule(Instant::now());
    }

    fn schedule(&mut self, when: Instant) {
        let when = when.max(self.last_frame + SHORTEST_FRAME);
        self.next_frame = Some(self.next_frame.map_or(when, |earlier| earlier.min(when)));
    }

    pub fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let input = self.take_input();
        self.run(input, event_loop)
    }

    fn run(
        &mut self,
        mut input: RawInput,
        event_loop: &ActiveEventLoop,
    ) -> Result<(), Box<dyn Error>> {
        self.last_frame = Instant::now();
        self.next_frame = None;
        let is_closing = input.viewport().close_requested();
        let is_shown = input.viewport().visible() != Some(false) && input.screen_rect.is_some();
        self.native.handle_input(&mut input);
        self.unseen.append(&mut input.events);

        let (platform_output, commands) = if is_shown {
            input.events = std::mem::take(&mut self.unseen);
            let mut output = self.context.run_ui(input, |ui| self.native.show(ui, &*self.window));
            self.present(&mut output)?;
            let commands = output.viewport_output.remove(&ViewportId::ROOT).map(|it| it.commands);
            (output.platform_output, commands)
        } else {
            let mut output = self.context.run_logic(&input, |_| {});
            (output.platform_output, output.viewport_commands.remove(&ViewportId::ROOT))
        };
        self.state.handle_platform_output_with_event_loop(
            &self.window,
            event_loop,
            platform_output,
        );
        let commands = commands.unwrap_or_default();
        if is_closing && !commands.contains(&ViewportCommand::CancelClose) {
            event_loop.exit();
        }
        if !commands.is_empty() {
            self.carry_out(commands);
        }
        Ok(())
    }

    fn take_input(&mut self) -> RawInput {
        // Behind other windows, it may be minimised with no event.
        if std::mem::take(&mut self.is_info_stale) || self.info.focused != Some(true) {
            egui_winit::update_viewport_info(&mut self.info, &self.context, &self.window, false);
            self.size = egui_winit::screen_size_in_pixels(&self.window);
        }
        let mut input = self.state.egui_input_mut().take();
        input.time = Some(self.opened_at.elapsed().as_secs_f64());
        let size = self.size / egui_winit::pixels_per_point(&self.context, &self.window);
        // On Windows a minimised window has no size.
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size)).filter(Rect::is_positive);
        input.viewports.insert(ViewportId::ROOT, self.info.clone());
        self.info.events.clear();
        input
    }

    fn present(&mut self, output: &mut FullOutput) -> Result<(), Box<dyn Error>> {
        let scale = output.pixels_per_point;
        let background = self.native.backdrop(&self.context.global_style().visuals);
        // The size that this frame was laid out for. The window may have another by now.
        let size = (self.context.viewport_rect().size() * scale).round();
        let [width, height] = [size.x, size.y].map(|side| at_least_one(side as usize));
        self.surface.resize(width, height)?;
        let size = [width, height].map(|side| side.get() as usize);
        let mut buffer = self.surface.buffer_mut()?;
        let frame = Frame::take_from(output, &self.context, background);
        let is_exposed = std::mem::take(&mut self.is_exposed);
        #[cfg(target_os = "linux")]
        if let Some(strips) = &self.strips {
            let changes = self.painter.paint(Canvas { age: 1, pixels: &mut buffer, size }, frame);
            let regions = if is_exposed { vec![Region::whole(size)] } else { changes };
            return strips.send(&buffer, size[0], &regions);
        }
        let canvas = Canvas { age: buffer.age().into(), pixels: &mut buffer, size };
        let changes = self.painter.paint(canvas, frame);
        let outcome = if is_exposed {
            buffer.present()
        } else if changes.is_empty() && buffer.age() == 1 {
            // Over a network, X11 would send every pixel again.
            Ok(())
        } else {
            // Buffers that take turns are presented even with no change: their ages count frames.
            // With no damage at all, Sway would keep the old one, and we would wait for it for ever.
            let changes = if changes.is_empty() { vec![Region::whole([1, 1])] } else { changes };
            buffer.present_with_damage(&changes.iter().map(damage).collect::<Vec<_>>())
        };
        #[cfg(target_os = "linux")]
        if outcome.is_err()
            && let Some(strips) = super::strips::Strips::open(&self.window)
        {
            self.strips = Some(strips);
            self.window.request_redraw();
            return Ok(());
        }
        Ok(outcome?)
    }

    fn carry_out(&mut self, commands: Vec<ViewportCommand>) {
        let mut actions = Vec::new();
        let Self { context, info, window, .. } = self;
        egui_winit::process_viewport_commands(context, info, commands, window, &mut actions);
        for action in actions {
            let event = match action {
                ActionRequested::Cut => Some(Event::Cut),
                ActionRequested::Copy => Some(Event::Copy),
                ActionRequested::Paste => self.state.clipboard_text().and_then(paste),
                ActionRequested::Screenshot(_) | ActionRequested::PaintWhileHidden => None,
            };
            self.state.egui_input_mut().events.extend(event);
        }
        self.is_info_stale = true;
    }
}

/// As eframe does it.
fn paste(text: String) -> Option<Event> {
    (!text.is_empty()).then(|| Event::Paste(text.replace("\r\n", "\n")))
}

fn damage(Region { columns, rows }: &Region) -> softbuffer::Rect {
    let (width, height) = (at_least_one(columns.len()), at_least_one(rows.len()));
    softbuffer::Rect { x: columns.start as u32, y: rows.start as u32, width, height }
}

fn at_least_one(pixels: usize) -> NonZeroU32 {
    NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN)
}
