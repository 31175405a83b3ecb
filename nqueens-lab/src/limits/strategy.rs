//! The programs that a sweep compiles.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use nqueens_core::__private::{COUNT_SOURCE, SHARDED_SOURCE};
use nqueens_core::{MAX_N, published};

use crate::compile::{Compiler, evaluating};
use crate::files::read_text;
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BuiltIn {
    /// Arrays in place of bitmasks
    Arrays,
    /// The textbook recursion over three bitmasks
    Recursive,
    /// The same search in one loop that calls nothing
    Iterative,
    /// That loop over half of the tree
    Mirror,
    /// The library's `count`
    Shipped,
    /// The library's `Count`, which spreads the search over several consts
    Sharded,
}

impl BuiltIn {
    pub const ALL: [Self; 6] = [
        Self::Arrays,
        Self::Recursive,
        Self::Iterative,
        Self::Mirror,
        Self::Shipped,
        Self::Sharded,
    ];
}

#[derive(Debug)]
pub struct Strategy {
    pub name: String,
    /// The start of every probe. A user's file comes first, to keep its lines and inner attributes.
    pub items: String,
    built_in: Option<BuiltIn>,
}

impl Strategy {
    pub fn built_in(which: BuiltIn) -> Self {
        const ITERATIVE: &str = include_str!("../../strategies/iterative.rs");
        let (name, root, modules): (_, _, &[_]) = match which {
            BuiltIn::Arrays => ("arrays", include_str!("../../strategies/arrays.rs"), &[]),
            BuiltIn::Recursive => ("recursive", include_str!("../../strategies/recursive.rs"), &[]),
            BuiltIn::Iterative => ("iterative", ITERATIVE, &[]),
            BuiltIn::Mirror => {
                ("mirror", include_str!("../../strategies/mirror.rs"), &[("iterative", ITERATIVE)])
            }
            BuiltIn::Shipped => {
                ("shipped", include_str!("../../strategies/shipped.rs"), COUNT_SOURCE)
            }
            // At the root, where `const_bodies` can call its private `shard` and `shards`.
            BuiltIn::Sharded => ("sharded", SHARDED_SOURCE.1, COUNT_SOURCE),
        };
        let modules = modules.iter().map(|(name, text)| format!("\nmod {name} {{\n{text}}}\n"));
        let items = root.to_owned() + &modules.collect::<String>();
        Self { name: name.to_owned(), items, built_in: Some(which) }
    }

    pub fn from_file(path: &Path) -> Result<Self> {
        let mut items = read_text(path)? + "\n";
        // A script's `#!` line is legal only at the very top, where a reproducer has its comment.
        if items.starts_with("#!/") {
            items.insert_str(0, "// ");
        }
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { name, items, built_in: None })
    }

    pub fn is_users(&self) -> bool {
        self.built_in.is_none()
    }

    /// A user's probe may take any size, and ours only that of a board.
    pub fn check_size(&self, n: usize) -> Result<()> {
        ensure!(self.is_users() || n <= MAX_N, "for `{}`, the largest size is {MAX_N}", self.name);
        Ok(())
    }

    /// The published answer. A user's probe may compute anything, so it has none.
    pub fn expected(&self, n: usize) -> Option<u64> {
        self.built_in.and(published::count(n))
    }

    /// The whole probe for size `n`.
    pub fn source(&self, n: usize) -> String {
        self.items.clone() + &evaluating(&self.expression(n))
    }

    fn expression(&self, n: usize) -> String {
        match self.built_in {
            Some(BuiltIn::Sharded) => format!("Count::<{n}>::U64"),
            _ => format!("probe({n})"),
        }
    }

    /// The body of each const that does a part of the work.
    pub fn const_bodies(&self, n: usize, compiler: Compiler<'_>) -> Result<Vec<String>> {
        if self.built_in != Some(BuiltIn::Sharded) {
            return Ok(vec![self.expression(n)]);
        }
        let source = self.items.clone() + &evaluating(&format!("shards({n}) as u64"));
        let shards = compiler.compile(&source, &[])?.value.context("cannot count the shards")?;
        Ok((0..shards).map(|index| format!("shard({n}, {index})")).collect())
    }
}
