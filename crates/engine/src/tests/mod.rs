//! Rule tests, on boards drawn as text.

mod arcade;
mod classic;
mod console;
mod dealers;
mod dig;
mod drills;
mod finesse;
mod half_turn;
mod lock_delay;
mod matches;
mod modern;
mod modes;
mod patterns;
mod positions;
mod properties;
mod retro;
mod rules;
mod scoring;
mod seats;
mod settings;
mod warnings;

use std::time::Duration;

use proptest::prelude::*;

use crate::named::Named;
use crate::testing::*;
use crate::*;
