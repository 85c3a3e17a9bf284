//! What a side panel is made of. Sizes are given at a scale of 1.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, FontId, Label, Pos2, Rect, RichText, Sense, StrokeKind, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::state::Scene;
use crate::engine::{Game, Kind, Piece};
use crate::named::Named;
use crate::text::{Message, Text, tr};
use crate::ui::board::{Blocks, paint_white_grid, whole_cell};
use crate::ui::widgets::theme::{GOLD, SKY};
use crate::ui::widgets::{self, fonts};

pub struct Column<'a> {
    pub ui: Ui,
    pub scene: Scene<'a>,
}

impl<'a> Column<'a> {
    pub fn new(parent: &mut Ui, place: Rect, scene: Scene<'a>) -> Self {
        let mut ui = parent.new_child(UiBuilder::new().max_rect(place));
        ui.spacing_mut().item_spacing.y = 0.0;
        Self { ui, scene }
    }

    pub fn text(&self) -> &'a Text {
        self.scene.app.text()
    }

    pub fn scaled(&self, points: f32) -> f32 {
        self.scene.scale.of(points)
    }

    pub fn space(&mut self, points: f32) {
        self.ui.add_space(self.scaled(points));
    }

    /// Never too small to read.
    pub fn font_size(&self, points: f32) -> f32 {
        self.scaled(points).max((14.0 * self.scene.scale.width).round().min(11.0))
    }

    /// A line with its name on the left, which screen readers take as one label.
    pub fn line(&mut self, name: Message, height: f32, value: &str) -> Rect {
        let name = tr!(self.text(), name);
        let height = self.scaled(height);
        let line = widgets::labelled_line(&mut self.ui, height, || format!("{name}: {value}"));
        let font = FontId::proportional(self.font_size(12.5));
        let color = self.ui.visuals().weak_text_color();
        self.ui.painter().text(
            line.left_center(),
            Align2::LEFT_CENTER,
            name.to_uppercase(),
            font,
            color,
        );
        line
    }

    /// A box with room for `slots` pieces, one under the other.
    pub fn well(&mut self, name: Message, kinds: &[Kind], slots: usize, tint: Color32) -> Rect {
        let Scene { look, game, .. } = self.scene;
        let kinds = if self.scene.shows_pieces() { kinds } else { &[] };
        self.line(name, 20.0, &kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" "));
        self.space(4.0);
        let cell = self.well_cell();
        // Retro's pieces enter upright.
        let pitch = if look.monochrome { 5.0 } else { 2.6 } * cell;
        let size = if look.monochrome {
            vec2(4.0, 5.0 * slots as f32 - 1.0) * cell + vec2(4.0, 4.0)
        } else {
            vec2(self.ui.available_width(), slots as f32 * pitch + 0.8 * cell)
        };
        let well = self.ui.allocate_space(size.round()).1.shrink(2.0);
        look.paint_well(self.ui.painter(), well, 2.0);
        if look.monochrome && look.grid {
            paint_white_grid(self.ui.painter(), well, cell);
        }
        let mut blocks = Blocks::new(self.ui.ctx(), look.skin, cell);
        for (slot, &kind) in kinds.iter().enumerate() {
            let center =
                well.center() + vec2(0.0, (slot as f32 - (slots - 1) as f32 / 2.0) * pitch);
            let center = if look.monochrome { on_grid(center, game, kind, cell) } else { center };
            blocks.add_piece(center, game.rules().turning, kind, tint);
        }
        blocks.paint(self.ui.painter());
        self.space(12.0);
        well
    }

    fn well_cell(&self) -> f32 {
        let Scene { game, scale, .. } = self.scene;
        let usual = if game.rules().previews <= 1 {
            22.0
        } else if self.scene.look.monochrome {
            9.0
        } else if scale.is_reduced() && (game.rules().is_match() || game.rules().previews > 5) {
            // The figures must fit under the queue.
            13.0
        } else {
            16.0
        };
        whole_cell(self.ui.ctx(), (usual * scale.height).min(self.ui.available_width() / 4.8))
    }

    /// The figure that the game is played for.
    pub fn headline(&mut self, name: Message, value: String) {
        self.line(name, 20.0, &value);
        let font = fonts::bold(self.font_size(if value.len() > 9 { 20.0 } else { 30.0 }));
        let (_, block) = self.ui.allocate_space(vec2(self.ui.available_width(), self.scaled(38.0)));
        self.ui.painter().text(
            block.lerp_inside([0.0, 0.42]),
            Align2::LEFT_CENTER,
            value,
            font,
            widgets::accent(&self.ui),
        );
    }

    pub fn figure(&mut self, name: Message, value: String) {
        let line = self.line(name, 26.0, &value);
        let font = fonts::bold(self.font_size(16.0));
        let color = self.ui.visuals().text_color();
        self.ui.painter().text(line.right_center(), Align2::RIGHT_CENTER, value, font, color);
    }

    /// One line of a list. Left out if there is no room for it.
    pub fn small_figure(&mut self, name: String, value: String) {
        let (height, size) = (self.scaled(19.0), self.font_size(12.5));
        if self.ui.available_height() < height {
            return;
        }
        let line = widgets::labelled_line(&mut self.ui, height, || format!("{name}: {value}"));
        let (painter, visuals) = (self.ui.painter(), self.ui.visuals());
        painter.text(
            line.left_center(),
            Align2::LEFT_CENTER,
            name,
            FontId::proportional(size),
            visuals.weak_text_color(),
        );
        painter.text(
            line.right_center(),
            Align2::RIGHT_CENTER,
            value,
            fonts::bold(size),
            visuals.text_color(),
        );
    }

    /// With its name above it, for a narrow column. Left out if there is no room for it.
    pub fn stacked_figure(&mut self, name: Message, value: String) {
        if self.ui.available_height() < self.scaled(36.0) {
            return;
        }
        self.line(name, 16.0, &value);
        let (_, block) = self.ui.allocate_space(vec2(self.ui.available_width(), self.scaled(24.0)));
        let font = fonts::bold(self.font_size(16.0));
        let color = self.ui.visuals().text_color();
        self.ui.painter().text(
            block.lerp_inside([0.0, 0.4]),
            Align2::LEFT_CENTER,
            value,
            font,
            color,
        );
    }

    /// A figure of the left side and of the right, under their name.
    pub fn compared(&mut self, name: Message, [left, right]: [String; 2]) {
        let name = tr!(self.text(), name);
        let height = self.scaled(46.0);
        let block =
            widgets::labelled_line(&mut self.ui, height, || format!("{name}: {left}, {right}"));
        let (painter, visuals) = (self.ui.painter(), self.ui.visuals());
        let font = FontId::proportional(self.font_size(12.5));
        let above = block.lerp_inside([0.5, 0.2]);
        painter.text(
            above,
            Align2::CENTER_CENTER,
            name.to_uppercase(),
            font,
            visuals.weak_text_color(),
        );
        for (across, value) in [(0.25, left), (0.75, right)] {
            let font = fonts::bold(self.font_size(18.0));
            let place = block.lerp_inside([across, 0.6]);
            painter.text(place, Align2::CENTER_CENTER, value, font, visuals.text_color());
        }
        painter.hline(block.x_range(), block.bottom() - 3.0, visuals.window_stroke);
    }

    /// Only screen readers are told its name.
    pub fn centred_headline(&mut self, name: Message, value: String) {
        let name = tr!(self.text(), name);
        let height = self.scaled(24.0);
        let line = widgets::labelled_line(&mut self.ui, height, || format!("{name}: {value}"));
        let font = fonts::bold(self.font_size(22.0));
        let color = widgets::accent(&self.ui);
        self.ui.painter().text(line.center(), Align2::CENTER_CENTER, value, font, color);
    }

    pub fn progress(&mut self, name: Message, done: u64, total: u64) {
        let figures = format!("{} / {}", self.text().grouped(done), self.text().grouped(total));
        let size = vec2(self.ui.available_width(), self.scaled(13.0) + self.font_size(12.0) + 3.0);
        let (block, response) = self.ui.allocate_exact_size(size, Sense::hover());
        let label = || format!("{}: {figures}", tr!(self.text(), name));
        response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, label()));
        let (painter, visuals) = (self.ui.painter(), self.ui.visuals());
        let track = Rect::from_min_size(block.min + vec2(0.0, 2.0), vec2(size.x, self.scaled(6.0)));
        // Where lines are black or white, a filled track would pass for a full bar.
        let is_stark = self.scene.look.high_contrast || self.scene.look.monochrome;
        let empty = if is_stark { visuals.window_fill } else { visuals.window_stroke.color };
        painter.rect(track, 3, empty, visuals.window_stroke, StrokeKind::Inside);
        if done > 0 {
            painter.rect_filled(
                track.with_max_x(track.left() + size.x * done as f32 / total as f32),
                3,
                if self.scene.look.high_contrast { widgets::accent(&self.ui) } else { SKY },
            );
        }
        let font = FontId::proportional(self.font_size(12.0));
        painter.text(
            track.right_bottom() + vec2(0.0, 2.0),
            Align2::RIGHT_TOP,
            figures,
            font,
            visuals.weak_text_color(),
        );
    }

    /// A few words on a gold plate, which cannot be taken for a button. Left out if there is no
    /// room for it.
    pub fn badge(&mut self, words: String) {
        let height = self.scaled(26.0).max(self.font_size(13.0) + 5.0);
        if self.ui.available_height() < height {
            return;
        }
        let plate = widgets::labelled_line(&mut self.ui, height, || words.clone());
        let painter = self.ui.painter();
        painter.rect_filled(
            plate.shrink2(vec2(0.0, 1.0)),
            height / 2.0,
            self.scene.look.accent(GOLD),
        );
        let font = fonts::bold(self.font_size(13.0));
        painter.text(plate.center(), Align2::CENTER_CENTER, words, font, Color32::BLACK);
    }

    pub fn note(&mut self, note: String) {
        self.ui.add(Label::new(RichText::new(note).size(self.font_size(12.0)).weak()).wrap());
    }

    /// Bold words that screen readers speak.
    pub fn announcement(&mut self, words: String, color: Color32) {
        let words = widgets::strong(words, self.font_size(15.0)).color(color);
        widgets::announce(&self.ui.add(Label::new(words).wrap()));
    }
}

/// Moves a piece half a cell where that is needed for its blocks to lie on a grid of four by four.
fn on_grid(center: Pos2, game: &Game, kind: Kind, cell: f32) -> Pos2 {
    let piece = Piece::spawn(game.rules().turning, kind, game.rules().area);
    let corners = piece.cells().map(|(x, y)| Pos2::new(x as f32, y as f32));
    let span = Rect::from_points(&corners).size();
    center - vec2((span.x + 1.0) % 2.0, (span.y + 1.0) % 2.0) * cell / 2.0
}
