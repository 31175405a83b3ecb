//! The vector kernel: a board in, its count or its solutions out.
//!
//! It uses only `board`, and holds all of the library's `unsafe`.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(avx512)]
mod avx512;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
mod plan;
mod search;
mod stacks;
mod sweep;

use std::fmt;
use std::str::FromStr;

use super::board::Board;
pub use search::{Totals, Visit};
use stacks::Stacks;
use sweep::Sweep;

/// An instruction set that this CPU has. A value is the proof of that.
#[derive(Clone, Copy)]
pub struct Backend {
    name: &'static str,
    sweep: Sweep,
}

impl Backend {
    /// The backends that can run here, widest first. The portable one always can.
    pub fn available() -> Vec<Self> {
        let candidates: &[(_, Option<Sweep>)] = &[
            #[cfg(avx512)]
            ("avx512", avx512::detect()),
            #[cfg(target_arch = "x86_64")]
            ("avx2", avx2::detect()),
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            ("neon", Some(neon::SWEEP)),
            ("portable", Some(sweep::sweep::<u32>)),
        ];
        let mut available = Vec::new();
        for &(name, sweep) in candidates {
            if let Some(sweep) = sweep {
                available.push(Self { name, sweep });
            }
        }
        available
    }
}

/// Writes the name that `--backend` and `NQUEENS_BACKEND` take.
impl fmt::Display for Backend {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Debug for Backend {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for Backend {
    type Err = String;

    #[inline]
    fn from_str(name: &str) -> Result<Self, String> {
        let mut choices = String::new();
        for backend in Self::available() {
            if backend.name == name.to_lowercase() {
                return Ok(backend);
            }
            choices += if choices.is_empty() { "choose " } else { " or " };
            choices += backend.name;
        }
        Err(format!("this build has no backend {name:?} that runs on this machine; {choices}"))
    }
}

/// One thread's kernel, with the memory that it reuses from board to board.
pub struct Kernel {
    backend: Backend,
    stacks: Stacks,
}

impl Kernel {
    pub fn new(backend: Backend) -> Self {
        Self { backend, stacks: Stacks::default() }
    }

    /// Counts the solutions, and visits them in no particular order. The number of nodes that it
    /// keeps is the same for every backend.
    pub fn search(&mut self, board: &Board, visit: Visit) -> Totals {
        // SAFETY: a `Backend` is only made for an instruction set that the CPU has.
        unsafe { search::search(self.backend.sweep, &mut self.stacks, board, visit) }
    }
}
