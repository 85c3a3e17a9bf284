//! Edits the player's own colours, one piece at a time.

use egui::accesskit::Role;
use egui::ecolor::{hsv_from_rgb, rgb_from_hsv};
use egui::{Align2, Color32, Response, RichText, StrokeKind, TextEdit, Ui, WidgetInfo, vec2};

use crate::engine::Kind;
use crate::named::Named;
use crate::store::Options;
use crate::store::Rgb;
use crate::store::options::BlockStyle;
use crate::text::{msg, tr};
use crate::ui::board::Skin;
use crate::ui::widgets::theme::BODY;
use crate::ui::widgets::{self, Form, choices, fonts};

pub struct ColourEditor {
    kind: Kind,
    /// Kept between frames, since a grey has no hue to read back.
    sliders: Hsb,
    /// The colour that the sliders were last in step with.
    colour: Option<Rgb>,
    /// What the field holds, which is not always a colour while it has the focus.
    typed: String,
}

/// In degrees and per cent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Hsb {
    hue: u16,
    saturation: u8,
    brightness: u8,
}

impl ColourEditor {
    pub fn new() -> Self {
        Self { kind: Kind::I, sliders: Hsb::default(), colour: None, typed: String::new() }
    }

    pub fn show(&mut self, form: &mut Form, options: &mut Options) {
        let skin = Skin::new(BlockStyle::Flat, options);
        form.radio_group(msg!("colour-of-piece"), |ui| {
            let button = |&kind: &Kind| piece_button(ui, kind, skin.color(kind), kind == self.kind);
            let responses: Vec<_> = Kind::ALL.iter().map(button).collect();
            if let Some(place) = choices::picked_in_row(ui, &responses, self.kind.index()) {
                self.kind = Kind::ALL[place];
            }
        });
        let mut colour = options.custom_colours.get(self.kind);
        let Rgb([red, green, blue]) = colour;
        let is_lightened = skin.color(self.kind) != Color32::from_rgb(red, green, blue);
        self.sliders(form, &mut colour);
        self.code_field(form, &mut colour, is_lightened);
        options.custom_colours.set(self.kind, colour);
    }

    fn sliders(&mut self, form: &mut Form, colour: &mut Rgb) {
        if self.colour != Some(*colour) {
            self.sliders = Hsb::of(*colour);
        }
        let before = self.sliders;
        form.slider(msg!("hue"), &mut self.sliders.hue, 0..=360, msg!("after-degrees"));
        form.slider(
            msg!("saturation"),
            &mut self.sliders.saturation,
            0..=100,
            msg!("after-percent"),
        );
        form.slider(
            msg!("brightness"),
            &mut self.sliders.brightness,
            0..=100,
            msg!("after-percent"),
        );
        if self.sliders != before {
            *colour = self.sliders.to_rgb();
        }
        self.colour = Some(*colour);
    }

    fn code_field(&mut self, form: &mut Form, colour: &mut Rgb, is_lightened: bool) {
        let text = form.text;
        form.row(&tr!(text, "colour-code"), |ui, name| {
            let id = ui.make_persistent_id("colour code");
            if !ui.memory(|memory| memory.has_focus(id)) {
                self.typed = colour.to_string();
            }
            let edit = TextEdit::singleline(&mut self.typed).id(id).desired_width(80.0).margin(4);
            if ui.add(edit).labelled_by(name.id).changed() {
                *colour = Rgb::parse(&self.typed).unwrap_or(*colour);
            }
            if Rgb::parse(&self.typed).is_none() {
                let color = ui.visuals().warn_fg_color;
                ui.label(RichText::new(tr!(text, "colour-code-form")).small().color(color));
            } else if is_lightened {
                ui.label(RichText::new(tr!(text, "colour-lightened")).small().weak());
            }
        });
    }
}

/// A piece's letter on its colour. The chosen one has a ring.
fn piece_button(ui: &mut Ui, kind: Kind, fill: Color32, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(34.0, 26.0), choices::sense(is_chosen));
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, kind.name()));
    let painter = ui.painter();
    painter.rect(rect.shrink(3.0), 2, fill, ui.visuals().window_stroke, StrokeKind::Inside);
    let ink = if fill.intensity() > 0.45 { Color32::BLACK } else { Color32::WHITE };
    painter.text(rect.center(), Align2::CENTER_CENTER, kind.name(), fonts::bold(BODY), ink);
    if is_chosen {
        painter.rect_stroke(rect, 5, (2.0, ui.visuals().text_color()), StrokeKind::Inside);
    }
    widgets::ring_if_focused(ui, &response);
    response
}

impl Hsb {
    fn of(Rgb(channels): Rgb) -> Self {
        let (hue, saturation, brightness) = hsv_from_rgb(channels.map(|it| f32::from(it) / 255.0));
        Self {
            hue: (hue * 360.0).round() as u16,
            saturation: (saturation * 100.0).round() as u8,
            brightness: (brightness * 100.0).round() as u8,
        }
    }

    fn to_rgb(self) -> Rgb {
        let channels = rgb_from_hsv((
            f32::from(self.hue) / 360.0,
            f32::from(self.saturation) / 100.0,
            f32::from(self.brightness) / 100.0,
        ));
        Rgb(channels.map(|channel| (channel * 255.0).round() as u8))
    }
}
