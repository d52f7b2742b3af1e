//! Shortens the start on Linux, which takes longer than solving an input.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = var("TARGET").unwrap_or_default();
    if !target.ends_with("-linux-gnu") || var("HOST") != Ok(target) {
        return;
    }
    // The C compiler may have the unwinder of `libgcc_s.so` as a static library.
    let found = Command::new("cc")
        .arg("-print-file-name=libgcc_eh.a")
        .output();
    let path = found.map_or(Vec::new(), |output| output.stdout);
    if Path::new(String::from_utf8_lossy(&path).trim()).is_absolute() {
        println!("cargo::rustc-link-lib=static:-bundle,+whole-archive=gcc_eh");
    }
}
