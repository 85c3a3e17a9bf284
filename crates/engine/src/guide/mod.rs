//! A drill's outlines, and how they are read from pictures and pages.

mod outline;
mod picture;
mod tracer;

use serde::{Deserialize, Deserializer, de};

use crate::Stack;
pub use outline::{Built, MOST_OUTLINES, Outline, Target};
pub use picture::Unreadable;
use picture::pieces_in;
pub use tracer::Tracer;

/// A file lists the outlines, or draws them in steps.
pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Outline>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Written {
        Listed(Vec<Outline>),
        Drawn(Vec<Stack>),
    }

    let steps = match Written::deserialize(from)? {
        Written::Listed(mut outlines) => {
            outlines.iter_mut().for_each(|outline| outline.target.cells.sort_unstable());
            return Ok(outlines);
        }
        Written::Drawn(steps) => steps,
    };
    let mut tracer = Tracer::default();
    if steps.iter().all(|step| tracer.add_picture(step) == Ok(true)) {
        Ok(tracer.into_outlines())
    } else {
        Err(de::Error::custom("each step has whole pieces, and what the last has left in grey"))
    }
}
