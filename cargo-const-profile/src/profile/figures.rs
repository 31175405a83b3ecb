//! What a profile knows of a build and of its consts.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use crate::diagnostic::Span;

#[derive(Debug)]
pub struct Report {
    pub rustc: String,
    /// What the build is for.
    pub target: String,
    pub lint_step: Option<u64>,
    /// With the most steps first.
    pub consts: Vec<Const>,
    /// With the most time in consts first. It is empty if a compile left no timings.
    pub compiles: Vec<Compile>,
    pub is_sampled: bool,
    /// Whether the exact pass was made. If not, all steps are bounds.
    pub is_counted: bool,
    pub is_complete: bool,
    /// Whether `--only` has left consts out.
    pub is_partial: bool,
}

impl Report {
    pub fn share_of_limit(&self, steps: u64) -> Option<f64> {
        self.lint_step.map(|limit| steps as f64 / limit as f64)
    }
}

/// The times of one crate's compile. The field names are those of the JSON format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Compile {
    #[serde(rename = "crate")]
    pub crate_name: String,
    /// Whether the user asked for it, and not only for what depends on it.
    #[serde(skip)]
    pub is_primary: bool,
    pub seconds: f64,
    pub cpu_seconds: f64,
    /// The part of those that went to consts, whichever the report lists.
    pub const_cpu_seconds: f64,
}

/// One evaluation of a const or a static. Each pass fills in a part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Const {
    pub id: Identity,
    pub place: Option<Place>,
    /// Wall time, without that of the consts that it needs.
    pub seconds: Option<Figure<f64>>,
    pub cpu_seconds: Option<f64>,
    pub steps: Figure<u64>,
    /// By the quick pass, it takes no more.
    pub most_steps: u64,
    /// Heaviest first. The const's own body is one of them, if it was counted.
    pub functions: Vec<Function>,
    /// The call tree: the const itself first, and each caller before its callees.
    pub calls: Vec<Call>,
    pub samples: Vec<Sample>,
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

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

impl Place {
    pub fn of(span: &Span) -> Self {
        Self { file: span.file_name.clone(), line: span.line_start }
    }

    pub fn is_in_standard_library(&self) -> bool {
        let file = self.file.replace('\\', "/");
        file.contains("/library/") && (file.starts_with("/rustc/") || file.contains("/rustlib/"))
    }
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
    /// Its index among the const's functions.
    pub function: usize,
    pub caller: Option<usize>,
    pub steps: u64,
}

/// What a const was doing at one moment.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sample {
    /// The time that it stands for, in a unit that all samples of a compile share.
    pub weight: f64,
    /// At least one: the const's own body first, and the running line last.
    pub frames: Vec<Frame>,
    /// The source of the running line.
    pub text: Option<String>,
    /// The function of the standard library that the line was in.
    pub standard: Option<String>,
}

impl Sample {
    pub fn line(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }
}

/// A line that is running or calling. The field names are those of the JSON format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Frame {
    /// The function that it is in, if it is not in the const's own body.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub function: String,
    #[serde(flatten)]
    pub place: Place,
}
