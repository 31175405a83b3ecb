//! Turns a text into its parts, in order.

use crate::board::Options;
use crate::error::Result;
use crate::forms::{Board, Kind, Parser, Part, without_tag};
use crate::grid::{Block, Drawn, Row};
use crate::text::{Lines, Statements, has_any};

/// Stands for a line with only a comment, which parts two boards but is no empty row of a sheet.
const RULE: &str = "=";

pub fn read(
    lines: &mut Lines,
    options: Options,
    is_puzzle: bool,
    visit: &mut dyn FnMut(Part, Kind) -> Result<()>,
) -> Result<()> {
    let own = options.marks;
    let (mut statements, mut block) =
        (Statements::new(lines, own), Block::new(options.size, is_puzzle));
    let (mut parser, mut has_ended) = (Parser { own, visit }, false);
    while !has_ended {
        if let Some((at, text)) = statements.next()? {
            let is_comment = text.trim_matches(' ').is_empty() && !statements.comments.is_empty();
            let tagged = || Row::parse(without_tag(&text)?, own).filter(|row| row.cells.len() > 2);
            // A prompt that was answered through a pipe has no line end.
            let prompted =
                || Row::parse(has_any(&text, b"Q").then(|| text.split_once(": "))??.1, own);
            let row = Row::parse(&text, own)
                .or_else(tagged)
                .or_else(|| prompted().filter(|it| it.cells.len() > 3));
            block.push(at, if is_comment { RULE.to_owned() } else { text }, row);
        } else {
            block.finish();
            has_ended = true;
        }
        for drawn in block.done.drain(..) {
            match drawn {
                Drawn::Other(at, text) => parser.statement(Part::new(at, &text))?,
                Drawn::Grid(grid) => {
                    let part = Part::new(grid.rows[0].0, "");
                    (parser.visit)(part, Kind::Board(None, Board::Grid(grid)))?;
                }
            }
        }
        for (at, text) in statements.comments.drain(..).filter(|it| !it.1.starts_with("//")) {
            (parser.visit)(Part::new(at, &text), Kind::Comment)?;
        }
    }
    Ok(())
}
