//! The library's own `count`, from its real source, which follows as modules.
//!
//! It uses all eight symmetries of the square, and loops once for each queen.

pub use count::count as probe;
