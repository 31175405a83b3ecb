//! Samples of a running const.
//!
//! On Ctrl-C, rustc stops the const with an error that holds its call [stack]. To have many of those,
//! we interrupt copies of the compiler, by [forking]. Where that fails, `restart` runs it again.

pub mod forking;
#[cfg(all(test, target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod preload;
pub mod stack;
