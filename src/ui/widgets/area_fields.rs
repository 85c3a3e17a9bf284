use egui::{DragValue, Ui};

use crate::engine::Area;
use crate::text::{Text, tr};

/// Columns × rows.
pub fn area_fields(ui: &mut Ui, text: &Text, area: &mut Area) {
    let (mut columns, mut rows) = (area.columns(), area.rows());
    let side = |ui: &mut Ui, name: String, length: &mut i32, range| {
        ui.name_inputs(name, |ui| {
            ui.add(DragValue::new(length).range(range).speed(0.1).update_while_editing(false))
        });
    };
    side(ui, tr!(text, "columns"), &mut columns, Area::COLUMNS);
    ui.label("×");
    side(ui, tr!(text, "rows"), &mut rows, Area::ROWS);
    *area = Area::new(columns, rows).unwrap_or(*area);
}
