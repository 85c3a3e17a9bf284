//! The commands for watching a replay or a demo. Their keys are fixed.

use egui::Key;

use super::{Row, row};
use crate::engine::Ending;
use crate::play::{Show, Status, Viewer};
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
        let is_running = app.session.is_running();
        let row = match self {
            Self::PlayOrPause => {
                row(if is_running { "viewer-pause" } else { "viewer-play" }, 'P', move |app| {
                    app.session
                        .show_mut()
                        .into_iter()
                        .for_each(|show| show.set_playing(!is_running));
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
                viewer.seek(if to_end { viewer.replay().record().end } else { Moment::default() });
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

fn control(app: &App, id: &str, effect: impl FnOnce(&mut Viewer) + 'static) -> Row {
    let effect = |app: &mut App| {
        if let Some(Show::Replay(viewer)) = app.session.show_mut() {
            effect(viewer);
        }
    };
    row(id, ' ', effect).when(app.session.viewer().is_some())
}
