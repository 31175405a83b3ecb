//! `limits` and `profile`: the commands of `cargo const-profile`, with our ways to count queens.

use anyhow::Result;
use cargo_const_profile::limits::{self, Offer, Parts, Strategy};
use cargo_const_profile::profile::{self, Depth};
use clap::ValueEnum;
use nqueens_core::__private::{COUNT_SOURCE, SHARDED_SOURCE};
use nqueens_core::{MAX_N, published};

use crate::outcome::Answer;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Find how far each counting strategy gets in rustc's const evaluator
    Limits {
        /// A strategy to measure; may be repeated [default: all]
        #[arg(long, value_name = "S", conflicts_with = "largest")]
        strategy: Vec<Technique>,
        #[command(flatten)]
        sweep: limits::Arguments,
    },
    /// Show which consts and lines cost a build its time and its steps
    Profile(profile::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Answer> {
        let has_passed = match self {
            Self::Limits { strategy: chosen, sweep } => {
                let all = Technique::value_variants().iter();
                let wanted = all.filter(|one| chosen.is_empty() || chosen.contains(one));
                let strategies = wanted.map(|one| one.strategy()).collect();
                sweep.run(if chosen.is_empty() {
                    Offer::ByDefault(strategies)
                } else {
                    Offer::Chosen(strategies)
                })
            }
            Self::Profile(arguments) => arguments.run(Depth::Exact),
        };
        has_passed.map(Answer::from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Technique {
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

impl Technique {
    fn strategy(self) -> Strategy {
        const ITERATIVE: &str = include_str!("../strategies/iterative.rs");
        let (name, root, modules): (_, _, &[_]) = match self {
            Self::Arrays => ("arrays", include_str!("../strategies/arrays.rs"), &[]),
            Self::Recursive => ("recursive", include_str!("../strategies/recursive.rs"), &[]),
            Self::Iterative => ("iterative", ITERATIVE, &[]),
            Self::Mirror => {
                ("mirror", include_str!("../strategies/mirror.rs"), &[("iterative", ITERATIVE)])
            }
            Self::Shipped => ("shipped", include_str!("../strategies/shipped.rs"), COUNT_SOURCE),
            // At the root, where its private `shard` and `shards` can be called.
            Self::Sharded => ("sharded", SHARDED_SOURCE.1, COUNT_SOURCE),
        };
        let modules = modules.iter().map(|(name, text)| format!("\nmod {name} {{\n{text}}}\n"));
        let items = root.to_owned() + &modules.collect::<String>();

        let mut strategy = Strategy::new(name.to_owned(), items);
        (strategy.expected, strategy.largest_size) = (published::count, MAX_N);
        if self == Self::Sharded {
            strategy.expression = |n| format!("Count::<{n}>::U64");
            strategy.parts = Some(Parts {
                count: |n| format!("shards({n}) as u64"),
                body: |n, index| format!("shard({n}, {index})"),
            });
        }
        strategy
    }
}
