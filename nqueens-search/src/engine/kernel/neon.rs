//! Four boards at a time.

use std::arch::aarch64::*;

use super::lanes::{Lanes, operators};
use super::sweep::{self, Sweep};

/// This module is only built for targets whose every CPU has NEON.
pub const SWEEP: Sweep = sweep::sweep::<Neon>;

/// For each set of lanes to keep, the numbers of their bytes in order.
static KEPT_BYTES: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut keep = 0;
    while keep < 16 {
        let (mut byte, mut slot) = (0, 0);
        while byte < 16 {
            table[keep][slot] = byte;
            slot += keep >> (byte / 4) & 1;
            byte += 1;
        }
        keep += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

// NEON has one shift, which goes right for a negative distance.
operators! {
    Neon:
    BitAnd::bitand = vandq_u32,
    BitOr::bitor = vorrq_u32,
    BitXor::bitxor = veorq_u32,
    Shl::shl = |masks, by| vshlq_u32(masks, vreinterpretq_s32_u32(by)),
    Shr::shr = |masks, by| vshlq_u32(masks, vnegq_s32(vreinterpretq_s32_u32(by))),
}

// SAFETY: it moves four words, and selects with a bit for each lane.
unsafe impl Lanes for Neon {
    const WIDTH: usize = 4;

    #[inline(always)]
    unsafe fn splat(mask: u32) -> Self {
        // SAFETY: the caller vouches for the CPU.
        Self(unsafe { vdupq_n_u32(mask) })
    }

    #[inline(always)]
    unsafe fn load(source: *const u32) -> Self {
        // SAFETY: the caller vouches for the CPU and for four words.
        Self(unsafe { vld1q_u32(source) })
    }

    #[inline(always)]
    unsafe fn store_kept(self, keep: u32, target: *mut u32) {
        let bytes = &KEPT_BYTES[keep as usize % 16];
        // SAFETY: `self` proves the CPU, and the caller vouches for four words.
        unsafe {
            let kept = vqtbl1q_u8(vreinterpretq_u8_u32(self.0), vld1q_u8(bytes.as_ptr()));
            vst1q_u32(target, vreinterpretq_u32_u8(kept));
        }
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        // SAFETY: `self` proves that the CPU has the instructions.
        self & Self(unsafe { vsubq_u32(self.0, vdupq_n_u32(1)) })
    }

    #[inline(always)]
    fn select<const N: usize>(nonzero: [Self; N], zero: Self) -> u32 {
        // SAFETY: `zero` proves that the CPU has the instructions, and the array has four words.
        unsafe {
            let mut least = nonzero[0].0;
            for vector in &nonzero[1..] {
                least = vminq_u32(least, vector.0);
            }
            let passes = Self(vtstq_u32(least, least)) & Self(vceqzq_u32(zero.0));
            // No instruction gathers a bit from each lane, so we add them up.
            vaddvq_u32((passes & Self::load([1, 2, 4, 8].as_ptr())).0)
        }
    }
}
