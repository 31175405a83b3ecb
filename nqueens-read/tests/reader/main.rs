//! The reader, in process.

mod corpus;
mod naive;
mod slips;
mod writers;
