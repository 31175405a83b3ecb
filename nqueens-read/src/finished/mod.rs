//! Reads any number of finished boards, among a solver's remarks.

mod place;
mod reader;
mod remarks;
mod sizes;

use std::io::Read;
use std::ops::ControlFlow;

use self::reader::Reader;
use crate::board::{Options, Written};
use crate::error::{Error, Result};
use crate::summary::Summary;
use crate::text::Lines;
use crate::{parts, stated};

/// Gives each board of a text to `visit`, as soon as it is read.
pub fn read(
    input: impl Read,
    options: Options,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<Summary> {
    let (mut lines, mut summary) = (Lines::new(input), Summary::new(options.strict));
    let visit = &mut |board| visit(board).continue_value().ok_or(Error::Stopped);
    let read = if let Some(form) = options.form {
        stated::boards(&mut lines, form, options, false, &mut summary, visit)
    } else {
        let mut reader = Reader::new(options, &mut summary, visit);
        parts::read(&mut lines, options, false, &mut |part, kind| reader.take(part, kind))
            .and_then(|()| reader.finish())
    };
    read.map(|()| summary).map_err(|error| lines.explain(error))
}
