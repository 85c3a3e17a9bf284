//! The commands of the replay viewer. Their keys are fixed.

use egui::Key;

use super::{Row, row};
use crate::engine::Ending;
use crate::play::Viewer;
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
        let holds = |test: &dyn Fn(&Viewer) -> bool| app.session.viewer().is_some_and(test);
        let row = match self {
            Self::PlayOrPause if app.session.is_running() => {
                control("viewer-pause", |viewer| viewer.set_playing(false))
            }
            Self::PlayOrPause => control("viewer-play", |viewer| viewer.set_playing(true)),
            Self::Step { forward } => {
                control(if forward { "next-piece" } else { "previous-piece" }, move |viewer| {
                    viewer.step(forward)
                })
            }
            Self::Speed { faster } => {
                control(if faster { "faster" } else { "slower" }, move |viewer| {
                    viewer.change_speed(faster)
                })
                .when(holds(&|viewer| viewer.can_change_speed(faster)))
            }
            Self::Jump { to_end } => control("timeline", move |viewer| {
                viewer.seek(if to_end { viewer.replay().record().end } else { Moment::default() });
            }),
            Self::Seek(to) => control("timeline", move |viewer| viewer.seek(to)),
            Self::TakeOver => row("take-over", 'T', App::take_over_replay).when(holds(&|viewer| {
                matches!(viewer.replay().game().ending(), None | Some(Ending::Abandoned))
            })),
            Self::Close => row("close-replay", 'C', |app| _ = app.session.stop_watching()),
        };
        row.when(app.session.viewer().is_some())
    }
}

fn control(id: &str, effect: impl FnOnce(&mut Viewer) + 'static) -> Row {
    row(id, ' ', |app| _ = app.session.viewer_mut().map(effect))
}
