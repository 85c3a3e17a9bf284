//! Finds a drill's outlines in the pages of a fumen.

use super::Refusal;
use super::fumen::Frame;
use crate::engine::{Area, Outline, Stack, Tracer};

/// With the stack that they start from. A piece that does not lock only shows its way, unless no other follows.
pub fn trace_frames(frames: &[Frame]) -> Result<(Stack, Vec<Outline>), Refusal> {
    let mut with_piece: Vec<_> =
        frames.iter().filter_map(|frame| Some((frame, frame.piece?))).collect();
    let last = with_piece.pop();
    with_piece.retain(|(frame, _)| frame.locks);
    with_piece.extend(last);
    let Some((first, _)) = with_piece.first() else {
        return trace_pictures(frames.iter().map(Frame::stack));
    };
    let (start, mut tracer) = (first.stack(), Tracer::default());
    for (frame, piece) in with_piece {
        if !tracer
            .add(&frame.stack(), &[piece], Area::STANDARD.columns())
            .map_err(Refusal::NoOutlines)?
        {
            break;
        }
    }
    Ok((start, tracer.into_outlines()))
}

pub fn trace_pictures(
    pictures: impl IntoIterator<Item = Stack>,
) -> Result<(Stack, Vec<Outline>), Refusal> {
    let mut pictures = pictures.into_iter();
    let (first, mut tracer) = (pictures.next().unwrap_or_default(), Tracer::default());
    tracer.add_picture(&first).map_err(Refusal::NoOutlines)?;
    // A later picture that cannot be read is about something else.
    for picture in pictures {
        if tracer.add_picture(&picture) != Ok(true) {
            break;
        }
    }
    Ok((first.greys(), tracer.into_outlines()))
}
