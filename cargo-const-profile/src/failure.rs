//! Why a measurement is less than was asked for.

pub type Result<T> = std::result::Result<T, Failure>;

/// What is still worth measuring depends on which of these it is.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("interrupted")]
    Interrupted,
    /// The compiler refused the code, in these words.
    #[error("the build failed\n\n{}", .0.trim_end())]
    Rejected(String),
    #[error("a compile ran out of time; raise --timeout to see the rest")]
    Timeout,
    /// With what the compiler was doing, if that is known.
    #[error("a compile ran out of memory{0}; raise --max-memory")]
    OutOfMemory(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}
