//! The library as its users see it, against a naive solver and published figures.

mod any;
mod conflicts;
mod construct;
mod counts;
#[path = "../support/double_loop.rs"]
mod double_loop;
mod examples;
#[path = "../support/families.rs"]
mod families;
mod levels;
mod manual;
#[path = "../support/naive.rs"]
mod naive;
mod named;
mod native;
mod packed;
mod pictures;
mod puzzles;
#[path = "../support/recursion.rs"]
mod recursion;
#[path = "../support/reference.rs"]
mod reference;
#[path = "../support/shapes.rs"]
mod shapes;
mod solution;
mod steps;
mod tables;
mod wide;
