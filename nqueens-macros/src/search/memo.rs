//! Remembers answers, so that equal calls in one crate search once.

use std::sync::{Mutex, PoisonError};

/// An editor keeps the macros loaded for days, so old answers are dropped beyond this.
const MAX_BYTES: usize = 64 << 20;

/// Every answer weighs at least this, which keeps the list short enough to scan.
const MIN_BYTES: usize = 32 << 10;

/// Questions with their answers and weights, the latest last.
pub struct Memo<Q, A>(Mutex<Vec<(Q, A, usize)>>);

impl<Q: PartialEq, A: Clone> Memo<Q, A> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The answer to `question`. If it is new, `search` gives it and its size in bytes.
    pub fn answer(&self, question: Q, search: &dyn Fn() -> (A, usize)) -> A {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for (asked, answer, _) in lock().iter().rev() {
            if *asked == question {
                return answer.clone();
            }
        }
        let (answer, bytes) = search();

        // The latest answer stays, however large.
        let mut entries = lock();
        let mut older_bytes = 0;
        for (_, _, bytes) in entries.iter() {
            older_bytes += bytes;
        }
        while older_bytes > MAX_BYTES {
            older_bytes -= entries.remove(0).2;
        }
        entries.push((question, answer.clone(), bytes.max(MIN_BYTES)));
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::{MAX_BYTES, Memo};

    #[test]
    fn an_answer_is_kept_until_newer_ones_crowd_it_out() {
        let memo = Memo::new();
        let ask = |question, answer| memo.answer(question, &|| (answer, MAX_BYTES / 2));
        assert_eq!([ask('a', 1), ask('b', 2), ask('c', 3)], [1, 2, 3]);
        assert_eq!([ask('a', 0), ask('b', 0), ask('c', 0)], [1, 2, 3]);
        assert_eq!([ask('d', 4), ask('b', 0), ask('a', 5)], [4, 2, 5]);
    }
}
