//! What a profile knows of a const.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One evaluation of a const or a static. Each pass fills in a part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Const {
    pub name: String,
    /// The name that the quick pass found, which no other const of the compile has.
    pub full_path: Option<String>,
    pub crate_name: String,
    pub place: Option<Place>,
    /// Without those of the consts that it needs.
    pub seconds: Option<Figure<f64>>,
    pub steps: Figure<u64>,
    /// Heaviest first. The const's own body is one of them.
    pub functions: Vec<Function>,
    /// The call tree: the const itself first, and each caller before its callees.
    pub calls: Vec<Call>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure<T> {
    pub value: T,
    /// If not, the value is a lower bound.
    pub is_exact: bool,
}

impl<T> Figure<T> {
    pub fn exact(value: T) -> Self {
        Self { value, is_exact: true }
    }

    pub fn at_least(value: T) -> Self {
        Self { value, is_exact: false }
    }
}

impl Const {
    pub fn known_seconds(&self) -> f64 {
        self.seconds.map_or(0.0, |seconds| seconds.value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Its field names are those of the JSON format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Function {
    pub name: String,
    pub steps: u64,
    pub calls: u64,
    pub steps_with_callees: u64,
}

/// A function, as reached by one chain of calls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    pub function: String,
    pub caller: Option<usize>,
    pub steps: u64,
}
