//! What a board shows for a moment after an event. Each effect is a function of the event and its
//! age, and none delays the game.

use std::time::Duration;

use super::Look;
use crate::engine::{Event, Lock};

const FLASH: Duration = Duration::from_millis(160);
const FLASH_FRAME: Duration = Duration::from_millis(40);
const CALLOUT: Duration = Duration::from_millis(1800);

#[derive(Default)]
pub struct Effects {
    flash: Option<Effect>,
    callout: Option<Effect>,
}

struct Effect {
    lock: Lock,
    until: Duration,
}

impl Effects {
    pub fn take_event(&mut self, event: Event, look: Look, now: Duration) {
        match event {
            Event::Locked(lock) if lock.points > 0 => {
                *self = Self::default();
                if !look.reduced_motion && !lock.rows.is_empty() {
                    self.flash = Some(Effect { lock: lock.clone(), until: now + FLASH });
                }
                if look.callouts && lock.is_special() {
                    self.callout = Some(Effect { lock, until: now + CALLOUT });
                }
            }
            Event::Undone => *self = Self::default(),
            _ => {}
        }
    }

    /// The rows that were just cleared, and how much of their flash is left, from 1 to 0.
    pub fn flash(&self, now: Duration) -> Option<(&[i32], f32)> {
        let flash = showing(&self.flash, now)?;
        Some((&flash.lock.rows, (flash.until - now).div_duration_f32(FLASH)))
    }

    /// A special clear, for as long as it is announced.
    pub fn callout(&self, now: Duration) -> Option<&Lock> {
        Some(&showing(&self.callout, now)?.lock)
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let flash = showing(&self.flash, now).map(|flash| flash.until.min(now + FLASH_FRAME));
        let callout = showing(&self.callout, now).map(|callout| callout.until);
        [flash, callout].into_iter().flatten().min()
    }
}

fn showing(effect: &Option<Effect>, now: Duration) -> Option<&Effect> {
    effect.as_ref().filter(|effect| now < effect.until)
}
