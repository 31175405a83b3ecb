//! Joins the figures of two passes, and those of several compiles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::figures::{Const, Figure};

/// Adds the quick pass's figures to the counts of the same compile. Both are in the order of
/// evaluation. Unless the counts are whole, the consts that they lack are kept with their bounds.
pub fn passes(surveyed: &[Const], mut counted: Vec<Const>, is_whole: bool) -> Vec<Const> {
    let (mut surveyed, mut consts) = (Vec::from_iter(surveyed), Vec::new());
    // Most consts without a name are `{constant#0}`, so first we tell them apart by what they are in.
    for by_parent in [true, false] {
        let key = |one: &Const| (one.id.leaf(), one.id.parent_if_unnamed().filter(|_| by_parent));
        let mut namesakes = BTreeMap::<_, (Vec<&Const>, Vec<Const>)>::new();
        surveyed.drain(..).for_each(|one| namesakes.entry(key(one)).or_default().0.push(one));
        counted.drain(..).for_each(|one| namesakes.entry(key(&one)).or_default().1.push(one));

        for (mut timed, logged) in namesakes.into_values() {
            // rustc gives up on some generic consts before their first frame, so the log lacks them.
            let is_in_step = timed.len() == logged.len();
            for one in logged {
                match timed.iter().position(|quick| is_in_step || agree(quick, &one)) {
                    Some(index) => consts.push(combine(timed.remove(index), one)),
                    None => counted.push(one),
                }
            }
            surveyed.extend(timed);
        }
    }
    let missing = surveyed.into_iter().filter(|one| !is_whole || one.steps.value > 0);
    consts.into_iter().chain(counted).chain(missing.cloned()).collect()
}

fn agree(quick: &Const, counted: &Const) -> bool {
    let Figure { value: steps, is_exact } = counted.steps;
    steps <= quick.most_steps && (!is_exact || quick.steps.value <= steps)
}

/// All that the two passes know of one evaluation.
fn combine(quick: &Const, counted: Const) -> Const {
    let Const { id: logged, place, mut steps, mut functions, calls, .. } = counted;
    let id = quick.id.logged_as(&logged);
    let body = functions.iter_mut().find(|function| function.name == logged.name);
    body.into_iter().for_each(|body| body.name.clone_from(&id.name));
    if !steps.is_exact {
        steps.value = steps.value.max(quick.steps.value);
    }
    let place = place.or_else(|| quick.place.clone());
    Const { id, place, steps, functions, calls, ..quick.clone() }
}

/// One list for the whole build, heaviest first, from the consts of each compile.
///
/// A const that was evaluated more than once, as in a crate that Cargo builds for the host and for
/// the target, is listed once, with all its time and the most steps that it took.
pub fn compiles(lists: impl IntoIterator<Item = Vec<Const>>) -> Vec<Const> {
    let mut all = BTreeMap::<_, Const>::new();
    for consts in lists {
        // Without a path, equals in one compile may well be different consts.
        let mut repeats = HashMap::new();
        for mut one in consts {
            let repeat = repeats.entry(one.id.clone()).or_insert(0);
            *repeat += u32::from(one.id.path.is_none());
            let key = (one.id.clone(), *repeat);
            if let Some(mut other) = all.remove(&key) {
                if other.steps.value > one.steps.value {
                    std::mem::swap(&mut one, &mut other);
                }
                add_time(&mut one, &other);
            }
            all.insert(key, one);
        }
    }
    let mut all = Vec::from_iter(all.into_values());
    all.sort_by_key(|one| Reverse(one.steps.value));
    all
}

fn add_time(sum: &mut Const, other: &Const) {
    if let (Some(sum), Some(other)) = (&mut sum.seconds, other.seconds) {
        sum.value += other.value;
    }
    sum.samples.extend_from_slice(&other.samples);
    sum.cpu_seconds = sum.cpu_seconds.zip(other.cpu_seconds).map(|(a, b)| a + b);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::identity::Identity;

    #[test]
    fn an_unnamed_const_is_not_taken_for_one_that_the_log_lacks() {
        let named = |name| Const { id: Identity::new(name, Some(name)), ..Const::default() };
        let timed = ["given_up::<T>::{constant#0}", "late::<u32>::{constant#0}"];
        let timed = timed.map(|name| Const { most_steps: 99, ..named(name) });
        let logged = Const { steps: Figure::exact(6), ..named("late::{constant#0}") };
        let consts = passes(&timed, vec![logged], true);
        assert_eq!(Vec::from_iter(consts.iter().map(|one| &one.id.path)), [&timed[1].id.path]);
    }
}
