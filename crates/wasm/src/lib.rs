//! Qifu for the browser. A build has either the readers or the rules that edit mode plays by.

#[cfg(any(feature = "all-formats", not(feature = "rules")))]
mod games;
#[cfg(feature = "rules")]
mod study;

#[cfg(any(feature = "all-formats", not(feature = "rules")))]
pub use games::Games;
#[cfg(feature = "rules")]
pub use study::Study;

/// Smaller than the standard allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
