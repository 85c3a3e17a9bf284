//! Words that must keep to one line, in a language that may be longer than English.

use egui::text::LayoutJob;
use egui::{Align, FontSelection, Label, Ui, WidgetText};

const SMALLEST_FONT: f32 = 9.0;

/// In a smaller font where they would not fit. Even so they may be too wide.
pub fn fitted(ui: &Ui, words: impl Into<WidgetText>, width: f32) -> LayoutJob {
    let job = words.into().into_layout_job(ui.style(), FontSelection::Default, Align::Center);
    let mut job = LayoutJob::clone(&job);
    let natural = ui.painter().layout_job(job.clone()).size().x;
    if natural > width {
        for section in &mut job.sections {
            let size = &mut section.format.font_id.size;
            // Steps of half a point keep the number of fonts small.
            let fitting = (*size * (width - 1.0) / natural * 2.0).floor() / 2.0;
            *size = fitting.max(SMALLEST_FONT).max((0.6 * *size).floor()).min(*size);
        }
    }
    job
}

/// It is cut only when the smaller font is not enough.
pub fn one_line(ui: &Ui, words: impl Into<WidgetText>) -> Label {
    Label::new(fitted(ui, words, ui.available_width())).truncate()
}
