mod invitations;
mod links;
mod rooms;
mod rounds;
mod simulation;

use std::time::Duration;

use skyblue_engine::testing::{ms, seeded};

use crate::message::Message;
use crate::*;
use simulation::World;
