//! Sleeps until Windows has a gamepad.

use std::sync::mpsc;

use windows::Foundation::EventHandler;
use windows::Gaming::Input::RawGameController;

pub fn wait_for_pad() -> windows::core::Result<()> {
    let (sender, arrivals) = mpsc::channel();
    let tell = EventHandler::<RawGameController>::new(move |_, _| {
        _ = sender.send(());
        Ok(())
    });
    // It listens before it looks, so that no pad comes between the two.
    let token = RawGameController::RawGameControllerAdded(&tell)?;
    if RawGameController::RawGameControllers()?.Size()? == 0 {
        _ = arrivals.recv();
    }
    RawGameController::RemoveRawGameControllerAdded(token)
}
