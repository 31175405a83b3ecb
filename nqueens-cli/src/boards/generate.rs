//! `nqueens generate`.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use anyhow::{Result, anyhow};
use nqueens_core::__private::{GRADES, Recipe};
use nqueens_core::Grade;

use super::search;
use crate::outcome::Answer;

pub const EXAMPLES: &str = "\
The grades are beginner, easy, medium, hard and expert. A range includes both ends.

Examples:
  nqueens generate 200 --sizes 5..12 --grades easy..hard --seed 1 > levels.txt
  nqueens generate 1 --sizes 8 --grades expert | nqueens explain -";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The number of levels
    #[arg(value_name = "K")]
    count: u64,

    /// The sizes of the first level and the last, from 4 to 32 [default: 6..10]
    #[arg(long, value_name = "FROM..TO", value_parser = |text: &str| range(text, size))]
    sizes: Option<(usize, usize)>,

    /// The grades of the first level and the last [default: easy..hard]
    #[arg(long, value_name = "FROM..TO", value_parser = |text: &str| range(text, grade))]
    grades: Option<(Grade, Grade)>,

    /// Another seed gives another pack
    #[arg(long, value_name = "S", default_value_t = Recipe::DEFAULT.seed)]
    seed: u64,
}

pub fn run(&Arguments { count, sizes, grades, seed }: &Arguments) -> Result<Answer> {
    let sizes = sizes.unwrap_or(Recipe::DEFAULT.sizes);
    let grades = grades.unwrap_or(Recipe::DEFAULT.grades);
    let mut pack = format!(
        "// nqueens generate {count} --sizes {}..{} --grades {}..{} --seed {seed}\n",
        sizes.0, sizes.1, grades.0, grades.1
    );
    let bar = search::progress("{elapsed_precise} {wide_bar} {pos}/{len} {msg}", "levels");
    bar.iter().for_each(|bar| bar.set_length(count));
    let mut seen = HashSet::new();
    let made = Recipe { count, sizes, grades, seed }.make(u64::MAX, &mut |level, grade| {
        let is_new = seen.insert(level.canonical());
        if is_new {
            // A comment and not a title, as the macro's pack has none.
            let _ = write!(pack, "\n// Level {}: {grade}\n{level}\n", seen.len());
            bar.iter().for_each(|bar| bar.inc(1));
        }
        is_new
    });
    drop(bar);
    made.map_err(|unmet| anyhow!("{unmet}"))?;
    io::stdout().write_all(pack.as_bytes())?;
    Ok(Answer::Yes)
}

fn range<T: Ord>(text: &str, end: fn(&str) -> Result<T, String>) -> Result<(T, T), String> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    match (end(first.trim())?, end(last.trim())?) {
        (first, last) if first <= last => Ok((first, last)),
        _ => Err("the range is empty; put the lower end first".into()),
    }
}

fn size(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| "expected a size such as `8`, or a range such as `5..12`".into())
}

fn grade(text: &str) -> Result<Grade, String> {
    let named = GRADES.into_iter().find(|grade| grade.to_string().eq_ignore_ascii_case(text));
    named.ok_or_else(|| {
        let names = GRADES.map(|grade| grade.to_string()).join(", ");
        format!("expected one of {names}, or a range such as `easy..hard`")
    })
}
