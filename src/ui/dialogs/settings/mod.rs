//! Every option in one dialog. Changes show at once, and are saved by OK.

mod pages;

use egui::Context;

use super::Flow;
use super::form::{self, Form};
use super::frame::{DialogFrame, Reply};
use crate::named::named_enum;
use crate::store::Options;
use crate::ui::app::App;

named_enum! {
    enum Tab {
        Game = "game",
        Look = "look",
        Sound = "sound",
    }
}

pub struct Settings {
    pub draft: Options,
    tab: Tab,
}

impl Settings {
    pub fn new(draft: Options) -> Self {
        Self { draft, tab: Tab::Game }
    }

    pub fn show(&mut self, context: &Context, app: &mut App) -> Flow {
        let (text, before) = (&app.text, self.draft.clone());
        let frame =
            DialogFrame::new(text, "settings-title", 570.0, &["ok", "cancel", "restore-defaults"]);
        let reply = frame.body_height(380.0).show(
            context,
            self,
            |ui, settings| form::tabs(ui, text, &mut settings.tab),
            |ui, settings| {
                let form = &mut Form { ui, text };
                match settings.tab {
                    Tab::Game => pages::game(form, &mut settings.draft),
                    Tab::Look => pages::look(form, &mut settings.draft),
                    Tab::Sound => pages::sound(form, &mut settings.draft),
                }
            },
        );
        match reply {
            Reply::None => {}
            Reply::Button("restore-defaults") => self.draft = Options::default(),
            Reply::Button("ok") => {
                app.change_options(|file| file.adopt(self.draft.clone()));
                return Flow::Break(());
            }
            _ => return Flow::Break(()),
        }
        if self.draft != before {
            context.request_repaint();
        }
        Flow::Continue(())
    }
}
