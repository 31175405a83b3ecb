//! Finds a toolchain's limits by running into them.

use super::report::Limits;
use crate::cache;
use crate::compile::{Compiler, evaluating};
use crate::diagnostic::LINT;
use crate::failure::Result;
use crate::padding::{self, Count, Marks, Padded};

/// Past this many nested calls, we take it that there is no limit.
const DEEPEST: u64 = 1 << 16;

pub fn limits(compiler: Compiler<'_>) -> Result<Limits> {
    let marks = marks(compiler)?;
    Ok(Limits {
        rustc: compiler.toolchain.name.clone(),
        lint_step: marks.map(|marks| marks.lint),
        warning_step: marks.and_then(|marks| marks.warning),
        call_depth: cache::remember(compiler.toolchain, "call_depth", || call_depth(compiler))?,
    })
}

pub fn marks(compiler: Compiler<'_>) -> Result<Option<Marks>> {
    cache::remember(compiler.toolchain, "marks", || sound_marks(compiler))
}

/// The marks, provided that they measure a known loop correctly. Old releases count otherwise.
fn sound_marks(compiler: Compiler<'_>) -> Result<Option<Marks>> {
    let Some(lint) = padding::find_lint(compiler)? else { return Ok(None) };
    // Where the limit is a hard error, `allow` only leads to that error again.
    let warning = padding::find_warning(compiler)?.filter(|&warning| warning > lint);
    let marks = Marks { lint, warning };

    let turns = lint / 1000;
    let expression = &format!("{{ let mut turn = 0; while turn < {turns} {{ turn += 1; }} }}");
    let measured = Padded { compiler, items: "", expression }.steps(marks)?;
    Ok((measured == Count::Exact(turns)).then_some(marks))
}

/// The most calls that may be in progress at once.
fn call_depth(compiler: Compiler<'_>) -> Result<Option<u64>> {
    const NEST: &str = "const fn nest(n: u64) -> u64 { if n == 1 { 1 } else { 1 + nest(n - 1) } }";
    let (mut accepted, mut refused) = (0, DEEPEST + 1);
    while refused - accepted > 1 {
        let depth = u64::midpoint(accepted, refused).min(4 * accepted + 64);
        let source = format!("#![allow({LINT})]\n{NEST}{}", evaluating(&format!("nest({depth})")));
        if compiler.compile(&source, &[])?.value == Some(depth) {
            accepted = depth;
        } else {
            refused = depth;
        }
    }
    Ok((1..DEEPEST).contains(&accepted).then_some(accepted))
}
