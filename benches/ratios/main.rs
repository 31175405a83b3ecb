//! Prints each speed figure as a ratio to a baseline or a peer, measured in the same run.
//! `docs/performance.md` describes the method.

mod arm;
mod builds;
mod checks;
mod cold;
#[path = "../../tests/support/double_loop.rs"]
mod double_loop;
#[path = "../../tests/support/families.rs"]
mod families;
mod hints;
mod lab;
mod measure;
mod native;
#[path = "../../tests/support/packs.rs"]
mod packs;
mod puzzles;
#[path = "../../tests/support/recursion.rs"]
mod recursion;
#[path = "../../tests/support/scratch.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod scratch;
#[path = "../../tests/support/shapes.rs"]
mod shaped;
mod shapes;
mod shell;
mod textbook;

use clap::{Parser, ValueEnum};
use nqueens_search::Backend;

#[derive(Parser)]
struct Arguments {
    /// The groups to run [default: all, or only the peer if one is given]
    groups: Vec<Group>,

    /// A counter to time beside ours. `{n}` and `{threads}` are filled in; it must print the count
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,

    /// The sizes for the peer
    #[arg(long, value_delimiter = ',', default_value = "16,17,18")]
    sizes: Vec<usize>,

    /// The threads for the peer, and for us beside it
    #[arg(long, default_value_t = 1)]
    threads: usize,

    /// Our kernel beside the peer [default: the best]
    #[arg(long)]
    backend: Option<Backend>,

    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    Interpreter,
    Macros,
    Packs,
    Named,
    Tables,
    Cold,
    Native,
    Puzzles,
    Shapes,
    Hints,
    Checks,
    Arm,
    Shell,
    Lab,
}

fn main() {
    let Arguments { mut groups, peer, sizes, threads, backend, bench } = Arguments::parse();
    if !bench {
        // `cargo test --all-targets` runs this too, and should not wait for it.
        return;
    }
    if let Some(peer) = peer {
        shell::peer(&peer, &sizes, threads, backend.unwrap_or(Backend::available()[0]));
    } else if groups.is_empty() {
        groups = Group::value_variants().to_vec();
    }
    for group in groups {
        match group {
            Group::Interpreter => builds::interpreter(),
            Group::Macros => builds::macros(),
            Group::Packs => builds::packs(),
            Group::Named => builds::named(),
            Group::Tables => builds::tables(),
            Group::Cold => cold::all(),
            Group::Native => native::all(),
            Group::Puzzles => puzzles::all(),
            Group::Shapes => shapes::all(),
            Group::Hints => hints::all(),
            Group::Checks => checks::all(),
            Group::Arm => arm::instructions(),
            Group::Lab => lab::all(),
            Group::Shell => shell::all(),
        }
    }
}
