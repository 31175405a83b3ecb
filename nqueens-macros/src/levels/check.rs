//! Finds an answer for every level of a pack, or what is wrong with it.

use nqueens_core::__private::{POSITION_BYTES, write_record};
use nqueens_search::Engine;

use super::budget::Budget;
use super::drawings::drawings;
use super::fault::{Fault, MAX_FAULTS};
use crate::search::unsolved::{no_solution_drawn, several_solutions};

/// What a pack must meet.
#[derive(Clone, Copy, PartialEq)]
pub struct Demands {
    pub is_unique: bool,
    /// The work that all its levels may take together.
    pub budget: Option<u64>,
}

/// The parts of a `Levels`.
#[derive(Clone)]
pub struct Pack {
    pub len: usize,
    pub bytes: Vec<u8>,
}

pub fn check(engine: &Engine, text: &str, demands: Demands) -> Result<Pack, Vec<Fault>> {
    let (drawings, wanted) = (drawings(text), if demands.is_unique { 2 } else { 1 });
    let (mut positions, mut records, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    let mut budget = Budget::new(demands.budget);
    for drawing in &drawings {
        let problem = match drawing.read() {
            Err(problem) => problem,
            Ok(puzzle) => match budget.search(engine, drawing.line, &puzzle, wanted) {
                Ok(table) if table.len == 1 => {
                    let position = drawings.len() * POSITION_BYTES + records.len();
                    positions.extend_from_slice(&(position as u32).to_le_bytes());
                    write_record(&puzzle, &table.bytes, &mut |byte| records.push(byte));
                    continue;
                }
                Ok(table) if table.len == 0 => no_solution_drawn(&puzzle),
                Ok(table) => several_solutions(&puzzle, &table),
                Err(refusal) => {
                    faults.push(refusal);
                    break;
                }
            },
        };
        faults.push(Fault { line: drawing.line, problem });
        if faults.len() == MAX_FAULTS {
            break;
        }
    }
    positions.append(&mut records);
    if faults.is_empty() { Ok(Pack { len: drawings.len(), bytes: positions }) } else { Err(faults) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_share_one_budget_and_the_dearest_is_named() {
        let open = |size| format!("{}\n", ".".repeat(size)).repeat(size) + "\n";
        let faults = |text: &str| {
            let demands = Demands { is_unique: false, budget: Some(20_000) };
            check(&Engine::from_env().unwrap(), text, demands).err().unwrap_or_default()
        };
        let few = open(4) + &open(20) + &open(4);
        assert!(faults(&few).is_empty());

        let [Fault { line, problem }] = &faults(&(few + &open(4).repeat(200)))[..] else {
            panic!()
        };
        assert_eq!(*line, 6);
        assert!(
            problem.contains("limit of 2e4 positions, and this level took the most"),
            "{problem}"
        );
        assert!(problem.ends_with(open(20).trim_end()), "{problem}");
    }
}
