//! Finds an answer for every level of a pack, or what is wrong with it.

use nqueens_core::__private::{POSITION_BYTES, parts_of, write_record};
use nqueens_core::Puzzle;
use nqueens_search::Engine;

use super::budget::Budget;
use super::drawings::{Drawing, drawings};
use super::fault::{Fault, MAX_FAULTS};
use super::seen::Seen;
use crate::search::unsolved::{beside_two_solutions, no_solution_drawn, several_solutions};

/// What a pack must meet.
#[derive(Clone, Copy, PartialEq)]
pub struct Demands {
    pub is_unique: bool,
    pub is_fair: bool,
    pub is_distinct: bool,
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
    let drawings = &drawings(text);
    let (budget, seen) = (Budget::new(demands.budget), Seen::default());
    let mut checker = Checker { engine, demands, drawings, budget, seen };
    let (mut positions, mut records, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for (index, drawing) in drawings.iter().enumerate() {
        match checker.level(index) {
            Ok((puzzle, answer)) => {
                let position = drawings.len() * POSITION_BYTES + records.len();
                positions.extend_from_slice(&(position as u32).to_le_bytes());
                write_record(&puzzle, &answer, &mut |byte| records.push(byte));
                records.extend_from_slice(drawing.title.as_bytes());
            }
            Err(Stop::Faulty(problem)) => faults.push(Fault { level: drawing.name(), problem }),
            Err(Stop::OverBudget) => {
                let (dearest, problem) = checker.budget.refusal();
                faults.push(Fault { level: drawings[dearest].name(), problem });
                break;
            }
        }
        if faults.len() == MAX_FAULTS {
            break;
        }
    }
    positions.append(&mut records);
    if faults.is_empty() { Ok(Pack { len: drawings.len(), bytes: positions }) } else { Err(faults) }
}

struct Checker<'a> {
    engine: &'a Engine,
    demands: Demands,
    drawings: &'a [Drawing],
    budget: Budget,
    seen: Seen,
}

/// Why a level has no record.
enum Stop {
    Faulty(String),
    OverBudget,
}

impl Checker<'_> {
    /// A level, with the columns of its answer.
    fn level(&mut self, index: usize) -> Result<(Puzzle, Vec<u8>), Stop> {
        let puzzle = self.drawings[index].read().map_err(Stop::Faulty)?;
        if self.demands.is_distinct
            && let Some(earlier) = self.seen.earlier(&puzzle, index)
        {
            return Err(Stop::Faulty(format!(
                "the board is that of {}, or a rotation or reflection of it; change one, or remove \
                 `distinct`\n\n{puzzle}",
                self.drawings[earlier].name()
            )));
        }
        let answer = if self.demands.is_fair { Self::reasoned } else { Self::searched };
        Ok((puzzle, answer(self, index, &puzzle)?))
    }

    fn searched(&mut self, index: usize, puzzle: &Puzzle) -> Result<Vec<u8>, Stop> {
        let wanted = if self.demands.is_unique { 2 } else { 1 };
        match self.budget.search(self.engine, index, puzzle, wanted) {
            Some(table) if table.len == 1 => Ok(table.bytes),
            Some(table) if table.len == 0 => Err(Stop::Faulty(no_solution_drawn(puzzle))),
            Some(table) => Err(Stop::Faulty(several_solutions(puzzle, &table))),
            None => Err(Stop::OverBudget),
        }
    }

    /// Hints that fill the board prove its answer. A search only tells why they do not.
    fn reasoned(&mut self, index: usize, puzzle: &Puzzle) -> Result<Vec<u8>, Stop> {
        const STOPS: &str =
            "reasoning stops at the board below; add a queen or a blocked square, or remove `fair`";
        let Some(board) = self.budget.reason(index, puzzle) else { return Err(Stop::OverBudget) };
        let problem = match columns_of(&board) {
            Some(_) if board == *puzzle => format!(
                "every queen is given, so there is nothing to play; lift some, or remove `fair`\n\n{puzzle}"
            ),
            Some(answer) => return Ok(answer),
            None => match self.budget.search(self.engine, index, &board, 2) {
                Some(table) if table.len == 0 => no_solution_drawn(puzzle),
                Some(table) if table.len == 2 => format!(
                    "there is more than one solution, and {STOPS}\n{}",
                    beside_two_solutions("so far", &board, &table)
                ),
                _ => format!("a player would have to guess, as {STOPS}\n\n{board}"),
            },
        };
        Err(Stop::Faulty(problem))
    }
}

/// The column of each row's queen, if each has one.
fn columns_of(board: &Puzzle) -> Option<Vec<u8>> {
    let (mut columns, (_, queens, _)) = (Vec::new(), parts_of(board));
    for &queen in &queens[..board.size()] {
        columns.push(queen.checked_ilog2()? as u8);
    }
    Some(columns)
}

#[cfg(test)]
mod tests {
    use nqueens_core::Grade;

    use super::*;

    #[test]
    fn levels_share_one_budget_and_the_dearest_is_named() {
        let open = |size| format!("{}\n", ".".repeat(size)).repeat(size) + "\n";
        let faults = |text: &str| {
            let demands = Demands {
                is_unique: false,
                is_fair: false,
                is_distinct: false,
                budget: Some(20_000),
            };
            check(&Engine::from_env().unwrap(), text, demands).err().unwrap_or_default()
        };
        let few = open(4) + &open(20) + &open(4);
        assert!(faults(&few).is_empty());

        let [Fault { level, problem }] = &faults(&(few + &open(4).repeat(200)))[..] else {
            panic!()
        };
        assert_eq!(level, "the level that starts at line 6");
        assert!(
            problem.contains("limit of 2e4 positions, and this level took the most"),
            "{problem}"
        );
        assert!(problem.ends_with(open(20).trim_end()), "{problem}");
    }

    #[test]
    fn reasoning_comes_out_of_that_budget() {
        let level = format!("{}\n\n", Puzzle::generate(12, Grade::Expert, 1).unwrap());
        let faults = |levels| {
            let demands = Demands {
                is_unique: false,
                is_fair: true,
                is_distinct: false,
                budget: Some(200_000),
            };
            check(&Engine::from_env().unwrap(), &level.repeat(levels), demands).err()
        };
        assert!(faults(1).is_none());
        assert!(faults(100).unwrap()[0].problem.contains("limit of 2e5 positions"));
    }
}
