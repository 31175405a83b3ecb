//! A loop for the searches that must get far within a const's budget of steps.

/// Whether the target has no operating system. There each copy of a loop's body costs flash.
pub const IS_FIRMWARE: bool = cfg!(target_os = "none");

/// A `while` loop that takes an eighth of the steps, as a const pays for turns and not for work.
///
/// | Form | Copies of the body | In firmware |
/// | --- | --- | --- |
/// | plain | 8 | 8 |
/// | `more` | 16 | 8 |
/// | `hosted` | 8 | 1 |
macro_rules! while_unrolled {
    (more $condition:expr, $body:block) => {
        while_unrolled!($condition, {
            $body
            if !$crate::unrolled::IS_FIRMWARE {
                if $condition $body else { break }
            }
        })
    };
    (hosted $condition:expr, $body:block) => {
        while_unrolled!($condition, {
            $body
            if $crate::unrolled::IS_FIRMWARE {
                continue;
            }
        })
    };
    ($condition:expr, $body:block) => {
        loop {
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
            if $condition $body else { break }
        }
    };
}

pub(crate) use while_unrolled;
