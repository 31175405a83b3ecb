//! Remembers answers, so that equal calls in one crate search once.

use std::any::Any;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// An editor keeps the macros loaded for days, so old answers are dropped beyond this.
const MAX_BYTES: usize = 64 << 20;

/// Every answer weighs at least this, which keeps the list short enough to scan.
const MIN_BYTES: usize = 32 << 10;

/// A question with its answer, and their weight.
type Entry = (Box<dyn Any + Send>, usize);

/// The latest entry is last. Their types are erased, so that one copy of this code serves them all.
pub struct Memo(Mutex<Vec<Entry>>);

impl Memo {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The answer to `question`. If it is new, `search` gives it and its size in bytes.
    pub fn answer<Q, A>(&self, question: Q, search: &dyn Fn() -> (A, usize)) -> A
    where
        Q: PartialEq + Send + 'static,
        A: Clone + Send + 'static,
    {
        for (entry, _) in self.entries().iter() {
            if let Some((asked, answer)) = entry.downcast_ref::<(Q, A)>()
                && *asked == question
            {
                return answer.clone();
            }
        }
        let (answer, bytes) = search();
        self.keep((Box::new((question, answer.clone())), bytes.max(MIN_BYTES)));
        answer
    }

    /// The latest entry stays, however large.
    fn keep(&self, entry: Entry) {
        let mut entries = self.entries();
        let mut older_bytes = 0;
        for (_, bytes) in entries.iter() {
            older_bytes += bytes;
        }
        while older_bytes > MAX_BYTES {
            older_bytes -= entries.remove(0).1;
        }
        entries.push(entry);
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
