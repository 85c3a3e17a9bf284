//! A message for which there is neither a window nor a console.

/// Shows it in a box of the system's.
pub fn alert(message: &str) {
    rfd::MessageDialog::new().set_title("Skyblue").set_description(message).show();
}
