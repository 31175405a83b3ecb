//! Eight boards at a time.

use std::arch::x86_64::*;

use super::lanes::{Lanes, operators};
use super::plan::Plan;
use super::sweep::{self, Stack, Sweep};

pub fn detect() -> Option<Sweep> {
    (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(sweep)
}

/// # Safety
///
/// The CPU must have the features that `detect` looks for.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn sweep(parents: Stack, children: Stack, plan: &Plan, level: usize) -> (usize, usize) {
    // SAFETY: the caller has checked the CPU.
    unsafe { sweep::sweep::<Avx2>(parents, children, plan, level) }
}

/// For each set of lanes to keep, their numbers in order. AVX2 has no instruction for this.
static KEPT_LANES: Aligned<[[u32; 8]; 256]> = {
    let mut table = [[0; 8]; 256];
    let mut keep = 0;
    while keep < 256 {
        let (mut lanes, mut slot) = (keep, 0);
        while lanes != 0 {
            table[keep][slot] = usize::trailing_zeros(lanes);
            lanes &= lanes - 1;
            slot += 1;
        }
        keep += 1;
    }
    Aligned(table)
};

#[repr(align(32))]
struct Aligned<T>(T);

#[derive(Clone, Copy)]
struct Avx2(__m256i);

operators! {
    Avx2:
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256,
    Shl::shl = _mm256_sllv_epi32,
    Shr::shr = _mm256_srlv_epi32,
}

// SAFETY: it moves eight words, and selects with a bit for each lane.
unsafe impl Lanes for Avx2 {
    const WIDTH: usize = 8;

    #[inline(always)]
    unsafe fn splat(mask: u32) -> Self {
        // SAFETY: the caller vouches for the CPU.
        Self(unsafe { _mm256_set1_epi32(mask as i32) })
    }

    #[inline(always)]
    unsafe fn load(source: *const u32) -> Self {
        // SAFETY: the caller vouches for the CPU and for eight words.
        Self(unsafe { _mm256_loadu_si256(source.cast()) })
    }

    #[inline(always)]
    unsafe fn store_kept(self, keep: u32, target: *mut u32) {
        let lanes = &KEPT_LANES.0[keep as u8 as usize];
        // SAFETY: `self` proves the CPU, and the caller vouches for eight words.
        unsafe {
            let Self(order) = Self::load(lanes.as_ptr());
            _mm256_storeu_si256(target.cast(), _mm256_permutevar8x32_epi32(self.0, order));
        }
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        // SAFETY: `self` proves that the CPU has the instructions.
        self & Self(unsafe { _mm256_add_epi32(self.0, _mm256_set1_epi32(-1)) })
    }

    #[inline(always)]
    fn select<const N: usize>(nonzero: [Self; N], zero: Self) -> u32 {
        // SAFETY: `zero` proves that the CPU has the instructions.
        unsafe {
            let mut least = nonzero[0].0;
            for vector in &nonzero[1..] {
                least = _mm256_min_epu32(least, vector.0);
            }
            let fails = Self(_mm256_cmpeq_epi32(least, _mm256_setzero_si256()));
            let passes = Self(_mm256_cmpeq_epi32(zero.0, _mm256_setzero_si256()));
            _mm256_movemask_ps(_mm256_castsi256_ps((passes & !fails).0)) as u32
        }
    }
}
