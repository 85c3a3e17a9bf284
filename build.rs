//! On Linux, has the linker put the functions that every game runs side by side.
//!
//! The system maps a program's code at least 64 KB at a time. Scattered, a third of the code would
//! bring all of it into memory. A list that has gone out of date costs only some of that saving.

use std::env;

fn main() {
    let order = "packaging/linux/function-order.ld";
    println!("cargo::rerun-if-changed={order}");
    let setting = |name| env::var(name).unwrap_or_default();
    // mold and gold cannot read the list.
    let flags = setting("CARGO_ENCODED_RUSTFLAGS");
    let has_usual_linker = setting("RUSTC_LINKER").is_empty() && !flags.contains("link");
    if setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("PROFILE") == "release"
        && has_usual_linker
    {
        println!("cargo::rustc-link-arg-bin=skyblue=-T");
        println!("cargo::rustc-link-arg-bin=skyblue={}/{order}", setting("CARGO_MANIFEST_DIR"));
    }
}
