//! The vector operations that the kernel needs, and their portable form.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A vector of masks, one for each of `WIDTH` boards.
///
/// Only the unsafe constructors make a value, so a value proves that the CPU has its
/// instructions, and the operators can be safe.
///
/// # Safety
///
/// The sweep's bounds rest on each method doing what it says: `load` and `store_kept` touch at
/// most `WIDTH` words, and `select` sets no bit but those of the lanes that pass its test.
pub unsafe trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<Output = Self>
    + Shr<Output = Self>
{
    const WIDTH: usize;

    /// # Safety
    ///
    /// The CPU must have this type's instructions.
    unsafe fn splat(mask: u32) -> Self;

    /// # Safety
    ///
    /// As for `splat`, and `source` must be valid to read `WIDTH` words from.
    unsafe fn load(source: *const u32) -> Self;

    /// Stores the lanes whose bits are set in `keep`, side by side, and anything after them.
    ///
    /// # Safety
    ///
    /// `target` must be valid to write `WIDTH` words to.
    unsafe fn store_kept(self, keep: u32, target: *mut u32);

    /// Each lane without its lowest set bit.
    fn without_lowest_bit(self) -> Self;

    /// One bit for each lane in which all of `nonzero` are not zero, and `zero` is.
    fn select<const N: usize>(nonzero: [Self; N], zero: Self) -> u32;
}

/// One lane. It still beats a recursion, as it has no branch to mispredict.
// SAFETY: it moves one word, and selects with one bit.
unsafe impl Lanes for u32 {
    const WIDTH: usize = 1;

    #[inline(always)]
    unsafe fn splat(mask: u32) -> Self {
        mask
    }

    #[inline(always)]
    unsafe fn load(source: *const u32) -> Self {
        // SAFETY: the caller vouches for one word.
        unsafe { source.read() }
    }

    #[inline(always)]
    unsafe fn store_kept(self, _keep: u32, target: *mut u32) {
        // SAFETY: the caller vouches for one word.
        unsafe { target.write(self) }
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & self.wrapping_sub(1)
    }

    #[inline(always)]
    fn select<const N: usize>(nonzero: [Self; N], zero: Self) -> u32 {
        nonzero.into_iter().fold(u32::from(zero == 0), |all, mask| all & u32::from(mask != 0))
    }
}

/// Implements the operators of a vector type, each by an intrinsic or two.
#[allow(unused_macros, reason = "some hosts have only the portable kernel")]
macro_rules! operators {
    ($vector:ident: $($operator:ident::$method:ident = $intrinsic:expr),* $(,)?) => {
        $(impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves that the CPU has the instruction.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                // SAFETY: `self` proves that the CPU has the instructions.
                self ^ unsafe { Self::splat(u32::MAX) }
            }
        }
    };
}

#[allow(unused_imports, reason = "as for the macro")]
pub(super) use operators;
