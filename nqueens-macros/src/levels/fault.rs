//! What is wrong with the levels of a pack, and how that is put to the user.

use syn::Error;

use crate::call::Call;

/// The check stops at this many faulty levels.
pub const MAX_FAULTS: usize = 10;

#[derive(Clone)]
pub struct Fault {
    /// Names the level by its title and its line.
    pub level: String,
    pub problem: String,
}

/// An error for each fault, of which there must be one at least. `hint` goes at the end of each.
pub fn report(call: &Call, faults: &[Fault], source: &str, hint: &str) -> Error {
    let error = |index: usize| {
        let Fault { level, problem } = &faults[index];
        let mut message = format!("in {level} of {source}, {problem}{hint}");
        if index + 1 == MAX_FAULTS {
            message +=
                &format!("\n\nthe check stops at {MAX_FAULTS} faulty levels, so there may be more");
        }
        call.error(message)
    };
    let mut errors = error(0);
    for index in 1..faults.len() {
        errors.combine(error(index));
    }
    errors
}
