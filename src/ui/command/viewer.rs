//! The commands for watching a replay or a demo. Their keys are fixed.

use egui::Key;

use super::{Row, row};
use crate::engine::Ending;
use crate::play::{Playback, Session, Status};
use crate::store::record::Moment;
use crate::ui::app::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    PlayOrPause,
    Step { forward: bool },
    Speed { faster: bool },
    Jump { to_end: bool },
    Seek(Moment),
    TakeOver,
    Close,
}

impl ViewerCommand {
    /// The keys, in the groups that the panel lists, each with its message.
    pub const KEYS: [(&str, &[(Key, Self)]); 6] = [
        ("viewer-key-play", &[(Key::Space, Self::PlayOrPause)]),
        (
            "viewer-key-step",
            &[
                (Key::ArrowLeft, Self::Step { forward: false }),
                (Key::ArrowRight, Self::Step { forward: true }),
            ],
        ),
        (
            "viewer-key-speed",
            &[
                (Key::ArrowDown, Self::Speed { faster: false }),
                (Key::ArrowUp, Self::Speed { faster: true }),
            ],
        ),
        (
            "viewer-key-jump",
            &[(Key::Home, Self::Jump { to_end: false }), (Key::End, Self::Jump { to_end: true })],
        ),
        ("take-over", &[(Key::Enter, Self::TakeOver)]),
        ("close", &[(Key::Escape, Self::Close)]),
    ];

    pub fn for_key(key: Key) -> Option<Self> {
        Self::KEYS
            .iter()
            .flat_map(|(_, keys)| *keys)
            .find(|(known, _)| *known == key)
            .map(|&(_, command)| command)
    }

    pub(super) fn row(self, app: &App) -> Row {
        let holds = |test: &dyn Fn(&Playback) -> bool| app.session.playback().is_some_and(test);
        let is_running = app.session.is_running();
        let row = match self {
            Self::PlayOrPause => {
                row(if is_running { "viewer-pause" } else { "viewer-play" }, 'P', move |app| {
                    app.session.set_screen_playing(!is_running);
                })
            }
            Self::Step { forward } => {
                control(app, if forward { "next-piece" } else { "previous-piece" }, move |viewer| {
                    viewer.step(forward)
                })
            }
            Self::Speed { faster } => {
                control(app, if faster { "faster" } else { "slower" }, move |viewer| {
                    viewer.change_speed(faster)
                })
                .when(holds(&|viewer| viewer.can_change_speed(faster)))
            }
            Self::Jump { to_end } => control(app, "timeline", move |viewer| {
                let end = viewer.playback().map(|playback| playback.replay().record().end);
                viewer.seek(end.filter(|_| to_end).unwrap_or_default());
            }),
            Self::Seek(to) => control(app, "timeline", move |viewer| viewer.seek(to)),
            Self::TakeOver => row("take-over", 'T', App::take_over_show).when(
                app.session
                    .game()
                    .is_some_and(|game| matches!(game.ending(), None | Some(Ending::Abandoned))),
            ),
            Self::Close => row("close-replay", 'C', |app| _ = app.session.stop_watching()),
        };
        row.when(app.session.status() == Status::Watching)
    }
}

fn control(app: &App, id: &str, effect: impl FnOnce(&mut Session) + 'static) -> Row {
    row(id, ' ', |app| effect(&mut app.session)).when(app.session.playback().is_some())
}
