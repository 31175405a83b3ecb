//! Sixteen boards at a time.

#![allow(clippy::incompatible_msrv, reason = "`build.rs` leaves this module out on Rust 1.88")]

use std::arch::x86_64::*;

use super::lanes::{Lanes, operators};
use super::plan::Plan;
use super::sweep::{self, Stack, Sweep};

pub fn detect() -> Option<Sweep> {
    (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt")).then_some(sweep)
}

/// # Safety
///
/// The CPU must have the features that `detect` looks for.
#[target_feature(enable = "avx512f,popcnt")]
unsafe fn sweep(parents: Stack, children: Stack, plan: &Plan, level: usize) -> (usize, usize) {
    // SAFETY: the caller has checked the CPU.
    unsafe { sweep::sweep::<Avx512>(parents, children, plan, level) }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators! {
    Avx512:
    BitAnd::bitand = _mm512_and_si512,
    BitOr::bitor = _mm512_or_si512,
    BitXor::bitxor = _mm512_xor_si512,
    Shl::shl = _mm512_sllv_epi32,
    Shr::shr = _mm512_srlv_epi32,
}

// SAFETY: it moves sixteen words, and selects with a bit for each lane.
unsafe impl Lanes for Avx512 {
    const WIDTH: usize = 16;

    #[inline(always)]
    unsafe fn splat(mask: u32) -> Self {
        // SAFETY: the caller vouches for the CPU.
        Self(unsafe { _mm512_set1_epi32(mask as i32) })
    }

    #[inline(always)]
    unsafe fn load(source: *const u32) -> Self {
        // SAFETY: the caller vouches for the CPU and for sixteen words.
        Self(unsafe { _mm512_loadu_si512(source.cast()) })
    }

    #[inline(always)]
    unsafe fn store_kept(self, keep: u32, target: *mut u32) {
        // Compressing in a register avoids the form that stores, which is microcoded on Zen 4.
        // SAFETY: `self` proves the CPU, and the caller vouches for sixteen words.
        unsafe {
            let kept = _mm512_mask_compress_epi32(self.0, keep as u16, self.0);
            _mm512_storeu_si512(target.cast(), kept);
        }
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        // SAFETY: `self` proves that the CPU has the instructions.
        self & Self(unsafe { _mm512_add_epi32(self.0, _mm512_set1_epi32(-1)) })
    }

    #[inline(always)]
    fn select<const N: usize>(nonzero: [Self; N], Self(zero): Self) -> u32 {
        // SAFETY: `zero` proves that the CPU has the instructions.
        unsafe {
            let mut lanes = _mm512_testn_epi32_mask(zero, zero);
            for Self(vector) in nonzero {
                lanes = _mm512_mask_test_epi32_mask(lanes, vector, vector);
            }
            lanes.into()
        }
    }
}
