//! What a machine stores of its room.

use serde::{Deserialize, Serialize};

use super::host::Register;
use super::lobby::Opening;
use crate::message::Pass;
use crate::view::{MemberId, Profile, RoundSetup, Terms, View};

/// With the batches of the round's record, all that is needed to take the same place after a crash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    pub(super) role: RoleMemory,
    pub(super) round: Option<RoundSetup>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum RoleMemory {
    Host(Register, View),
    Guest(Pass, MemberId),
}

impl Memory {
    /// Of a room that has yet to open.
    pub fn of_new_room(profile: Profile, terms: Terms, opening: Opening) -> Self {
        let mut view = View { terms, ..View::default() };
        view.admit(MemberId::HOST, profile, true);
        Self { role: RoleMemory::Host(Register::new(opening), view), round: None }
    }

    pub fn is_hosts(&self) -> bool {
        matches!(self.role, RoleMemory::Host(..))
    }

    /// Whether anyone may be waiting for this machine.
    pub fn has_company(&self) -> bool {
        !self.passes().is_empty()
    }

    /// What the link needs from its first moment: those of a host's guests, or a guest's own.
    pub fn passes(&self) -> Vec<Pass> {
        match &self.role {
            RoleMemory::Host(register, _) => register.passes(),
            RoleMemory::Guest(pass, _) => vec![*pass],
        }
    }
}
