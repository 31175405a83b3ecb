//! Refuses a type that is too small for a count. rustc's own check is a lint, which can be off.

/// Gives `None`, for a `T` that can hold `COUNT`. The smallest such type has `BITS` bits, not
/// counting a sign.
pub const fn fitting<T: Fits<COUNT, BITS>, const COUNT: u128, const BITS: u32>() -> Option<T> {
    None
}

#[diagnostic::on_unimplemented(
    message = "the count {COUNT} does not fit `{Self}`; give it a wider type",
    label = "this count is {COUNT}"
)]
pub trait Fits<const COUNT: u128, const BITS: u32> {}

macro_rules! fit {
    ($($bits:literal: $($name:ty)*;)*) => {
        $($(#[diagnostic::do_not_recommend] impl<const COUNT: u128> Fits<COUNT, $bits> for $name {})*)*
    };
}

fit! {
    8: u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize;
    15: i16 u16 i32 u32 i64 u64 i128 u128 isize usize;
    16: u16 i32 u32 i64 u64 i128 u128 usize;
    31: i32 u32 i64 u64 i128 u128;
    32: u32 i64 u64 i128 u128;
    63: i64 u64 i128 u128;
    64: u64 i128 u128;
    127: i128 u128;
}
#[cfg(not(target_pointer_width = "16"))]
fit! { 16: isize; 31: isize usize; 32: usize; }
#[cfg(target_pointer_width = "64")]
fit! { 32: isize; 63: isize usize; 64: usize; }
