//! Everything that a menu, a button or a shortcut can ask for.

use crate::engine::{AreaPreset, Level, Mode, Seat};
use crate::input::{Action, KeyName};
use crate::named::Named;
use crate::play::{Seek, SpeedChange};
use crate::store::options::{BlockStyle, Colours, Language, Theme};
use crate::store::puzzles::Pack;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start,
    /// Pauses or continues.
    Pause,
    End,
    Restart,
    Undo,
    Redo,
    ChooseGame,
    /// Shows the room that this machine is in.
    Room,
    /// Without those that the round has waited a minute for.
    GoOn,
    /// Makes it the chosen game, without starting it.
    Mode(Mode),
    Play(Mode),
    /// Plays one of the latest games again, counting from 0.
    PlayLatest(usize),
    /// After a win.
    NextLevel,
    /// Its first puzzle that is not solved.
    PlayPack(Pack),
    Records,
    OpenReplay,
    WatchLastGame,
    Playback(PlaybackCommand),
    Exit,
    Level(Level),
    Area(AreaPreset),
    CustomArea,
    Style(BlockStyle),
    Colours(Colours),
    Theme(Theme),
    Grid,
    Music,
    SoundEffects,
    Ghost,
    FullScreen,
    Language(Language),
    Settings,
    Hint,
    AlwaysHint,
    Demo,
    Review,
    /// Opens it at this place.
    ReviewPiece(usize),
    Puzzles,
    NextPuzzle,
    EditPosition,
    Copy,
    Paste,
    /// The position that waits for Start.
    Drill,
    Mirror,
    FadeOutlines,
    HowToPlay,
    About,
}

/// For watching a replay or the demo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    PlayOrPause,
    Seek(Seek),
    Speed(SpeedChange),
    /// Of the player's own seat.
    TakeOver,
    TakeOverSeat(Seat),
    /// These two turn a round between machines to another seat.
    WatchSeat(Seat),
    NextSeat,
    Review,
    /// Where they are not its mode's.
    SaveRules,
    /// Sets or removes one end of the stretch to copy.
    Mark,
    ShowKeys,
    Close,
}

impl Command {
    /// What an action's key runs. An action that steers the piece runs no command.
    pub fn of_action(action: Action) -> Option<Self> {
        match action {
            Action::Start => Some(Self::Start),
            Action::Pause => Some(Self::Pause),
            Action::Restart => Some(Self::Restart),
            Action::Hint => Some(Self::Hint),
            Action::Copy => Some(Self::Copy),
            Action::Paste => Some(Self::Paste),
            Action::Music => Some(Self::Music),
            Action::Help => Some(Self::HowToPlay),
            Action::FullScreen => Some(Self::FullScreen),
            Action::Exit => Some(Self::Exit),
            Action::Left
            | Action::Right
            | Action::Clockwise
            | Action::CounterClockwise
            | Action::HalfTurn
            | Action::SoftDrop
            | Action::HardDrop
            | Action::Hold
            | Action::Undo
            | Action::Redo => None,
        }
    }

    /// The keys of a position with a goal. They give way to any that the player has bound.
    pub const PUZZLE_KEYS: [(KeyName, Self); 3] =
        [(KeyName::R, Self::Restart), (KeyName::F, Self::Mirror), (KeyName::N, Self::NextPuzzle)];

    /// The action whose keys run this command.
    pub fn shortcut(self) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| Self::of_action(action) == Some(self))
    }
}

impl PlaybackCommand {
    /// The keys, which are fixed, in the groups that the panel lists.
    pub const KEYS: [(Message, &[(KeyName, Self)]); 12] = [
        (msg!("viewer-key-play"), &[(KeyName::Space, Self::PlayOrPause)]),
        (
            msg!("viewer-key-step"),
            &[
                (KeyName::Left, Self::Seek(Seek::PreviousPiece)),
                (KeyName::Right, Self::Seek(Seek::NextPiece)),
            ],
        ),
        (
            msg!("viewer-key-speed"),
            &[
                (KeyName::Down, Self::Speed(SpeedChange::Slower)),
                (KeyName::Up, Self::Speed(SpeedChange::Faster)),
            ],
        ),
        (
            msg!("viewer-key-jump"),
            &[(KeyName::Home, Self::Seek(Seek::Start)), (KeyName::End, Self::Seek(Seek::End))],
        ),
        (msg!("take-over"), &[(KeyName::Enter, Self::TakeOver)]),
        (
            msg!("viewer-key-seat"),
            &[
                (KeyName::Digit1, Self::TakeOverSeat(Seat::FIRST)),
                (KeyName::Digit2, Self::TakeOverSeat(Seat::SECOND)),
            ],
        ),
        (msg!("next-seat"), &[(KeyName::N, Self::NextSeat)]),
        (msg!("review"), &[(KeyName::R, Self::Review)]),
        (msg!("show-keys"), &[(KeyName::K, Self::ShowKeys)]),
        (msg!("mark"), &[(KeyName::B, Self::Mark)]),
        (msg!("save-rules"), &[(KeyName::S, Self::SaveRules)]),
        (msg!("close"), &[(KeyName::Esc, Self::Close)]),
    ];

    pub fn of_key(key: KeyName) -> Option<Self> {
        let mut keys = Self::KEYS.iter().flat_map(|(_, keys)| *keys);
        keys.find(|(known, _)| *known == key).map(|&(_, command)| command)
    }
}
