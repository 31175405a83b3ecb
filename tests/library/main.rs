//! The library as its users see it, against a naive solver and published figures.

mod any;
mod conflicts;
mod construct;
mod counts;
#[path = "../support/definitions.rs"]
mod definitions;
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
#[path = "../support/packs.rs"]
#[expect(dead_code, reason = "whole packs are for the builds")]
mod pack_texts;
mod packed;
mod pictures;
mod puzzles;
mod reasoning;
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
