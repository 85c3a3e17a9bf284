//! On Linux, has the linker put the functions that every game runs side by side.
//!
//! The system maps a program's code at least 64 KB at a time. Scattered, a third of the code would
//! bring all of it into memory. A list that has gone out of date costs only some of that saving.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const ORDER: &str = "packaging/linux/function-order.ld";

fn main() {
    println!("cargo::rerun-if-changed={ORDER}");
    let is_linux_release =
        setting("TARGET") == "x86_64-unknown-linux-gnu" && setting("PROFILE") == "release";
    let has_chosen_linker =
        !setting("RUSTC_LINKER").is_empty() || setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if !is_linux_release || has_chosen_linker {
        return;
    }
    // Only LLD will do. mold and gold cannot read the list, and GNU ld takes twenty minutes over it.
    let Some(lld_folder) = lld_folder() else { return };
    let order = Path::new(&setting("CARGO_MANIFEST_DIR")).join(ORDER);
    let (lld_folder, order) = (lld_folder.display(), order.display());
    for argument in [&format!("-B{lld_folder}"), "-fuse-ld=lld", "-T", &order.to_string()] {
        println!("cargo::rustc-link-arg-bin=skyblue={argument}");
    }
}

/// Rust from rustup comes with LLD. That of a distribution may not.
fn lld_folder() -> Option<PathBuf> {
    let printed =
        Command::new(setting("RUSTC")).args(["--print", "target-libdir"]).output().ok()?;
    let libraries = PathBuf::from(String::from_utf8(printed.stdout).ok()?.trim_end());
    let folder = libraries.with_file_name("bin").join("gcc-ld");
    folder.join("ld.lld").exists().then_some(folder)
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
