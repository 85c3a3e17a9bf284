//! Who gets into a room: whoever has its code, or a pass.

use crate::invitation::Code;
use crate::message::Pass;

const MOST_WRONG_CODES: u32 = 5;

pub struct Door {
    pub code: Code,
    pub passes: Vec<Pass>,
    wrong_codes: u32,
}

impl Door {
    pub fn new(code: Code, passes: Vec<Pass>) -> Self {
        Self { code, passes, wrong_codes: 0 }
    }

    /// `code` is the one that the handshake began with. Guesses made side by side end with it.
    pub fn judge(&mut self, code: &Code, is_right: bool) -> bool {
        if *code != self.code {
            return false;
        }
        self.wrong_codes += u32::from(!is_right);
        if self.wrong_codes == MOST_WRONG_CODES {
            (self.code, self.wrong_codes) = (Code::random(), 0);
        }
        is_right
    }
}
