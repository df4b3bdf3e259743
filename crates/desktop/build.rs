//! Has Tauri check its configuration and link its resources.

fn main() {
    println!("cargo::rerun-if-changed=../../ui");
    tauri_build::build();
}
