//! Refuses options that contradict the board, or each other.

use syn::{Error, Result};

use crate::call::{Call, Format, Given, Key, Macro, Options, Subject};

pub fn check(call: &Call) -> Result<()> {
    match call.subject {
        Subject::NamedSize => check_named_size(call)?,
        Subject::Range(_) => check_range(call)?,
        _ => {}
    }
    check_recipe(call)?;
    check_sizes(call)?;
    check_any(call)?;
    check_fundamental(call)?;
    check_packed(call)?;
    match (&call.options.unique, &call.options.limit) {
        (Some(unique), Some(_)) => {
            refuse(unique, "`unique` already limits the table to one; remove `limit`")
        }
        _ => Ok(()),
    }
}

fn check_named_size(call: &Call) -> Result<()> {
    if call.name == Macro::Puzzle {
        return Err(call.error(
            "`puzzle!` needs a literal size, as a macro cannot see the value of a const; \
             write the number itself, or use `Puzzle::new`",
        ));
    }
    match option_for_one_board(call) {
        Some(option) => refuse(
            option,
            &format!(
                "`{option}` needs a literal size, as a macro cannot see the value of a const; \
                 write the number itself, or use `Puzzle` in a const"
            ),
        ),
        None => Ok(()),
    }
}

fn check_range(call: &Call) -> Result<()> {
    if let Some(option) = option_for_one_board(call) {
        return refuse(option, &format!("`{option}` needs one board; give a size, not a range"));
    }
    match call.name {
        Macro::Solve | Macro::Puzzle => {
            Err(call
                .error(format!("`{}` takes one board; give a size, not a range", call.name.name())))
        }
        Macro::Solutions if call.options.format() != Format::Packed => Err(call
            .error("plain tables of different sizes have different types; add `format = packed`")),
        _ => Ok(()),
    }
}

fn check_recipe(call: &Call) -> Result<()> {
    let option = match &call.options {
        _ if call.name != Macro::Levels || matches!(call.subject, Subject::Generate(_)) => {
            return Ok(());
        }
        Options { sizes: Some(Given { name, .. }), .. }
        | Options { grades: Some(Given { name, .. }), .. }
        | Options { seed: Some(Given { name, .. }), .. } => name,
        _ => return Ok(()),
    };
    refuse(option, &format!("`{option}` goes with `generate`, and this pack is drawn; remove it"))
}

fn check_sizes(call: &Call) -> Result<()> {
    let Some(sizes) = &call.options.sizes else { return Ok(()) };
    let (first, last) = (*sizes.value.start(), *sizes.value.end());
    match call.subject {
        Subject::Size(size) if size < first || size > last => Err(call.error(format!(
            "n = {size} is outside this call's sizes, {first} to {last}; write `sizes = {}..={}`",
            first.min(size),
            last.max(size),
        ))),
        Subject::Size(_) | Subject::NamedSize | Subject::Generate(_) => Ok(()),
        _ => refuse(&sizes.name, "`sizes` is for a board that is given as one size; remove it"),
    }
}

fn check_any(call: &Call) -> Result<()> {
    let options = &call.options;
    match (&options.any, &options.unique, &options.fundamental) {
        (Some(any), Some(_), _) => {
            refuse(any, "`any` contradicts `unique`, which allows only one solution; remove `any`")
        }
        (Some(any), _, Some(_)) => refuse(
            any,
            "`any` contradicts `fundamental`, which takes the smallest of a class; remove one",
        ),
        _ => Ok(()),
    }
}

fn check_fundamental(call: &Call) -> Result<()> {
    match &call.options.fundamental {
        Some(option) if is_puzzle(call) => refuse(
            option,
            "`fundamental` needs the empty board: a rotation or reflection of a puzzle's \
             solution need not solve the puzzle; remove it",
        ),
        _ => Ok(()),
    }
}

fn check_packed(call: &Call) -> Result<()> {
    const WHOLE_ONLY: &str = "`format = packed` stores only whole tables of the empty board";
    let options = &call.options;
    let Some(format) = options.format.as_ref().filter(|format| format.value == Format::Packed)
    else {
        return Ok(());
    };
    let limit = options.limit.as_ref().map(|limit| &limit.name);
    if call.name == Macro::Solve {
        refuse(&format.name, &format!("{WHOLE_ONLY}; use `solutions!`, or remove the format"))
    } else if let Some(option) = options.fundamental.as_ref().or(limit).or(options.unique.as_ref())
    {
        refuse(option, &format!("{WHOLE_ONLY}; remove `{option}` or the format"))
    } else if is_puzzle(call) {
        refuse(&format.name, &format!("{WHOLE_ONLY}; remove the format for a puzzle"))
    } else if let Some(slice) = &options.slice {
        refuse(slice, "a packed table has no length in its type; remove `slice`")
    } else {
        Ok(())
    }
}

fn is_puzzle(call: &Call) -> bool {
    matches!(call.subject, Subject::Picture(_) | Subject::File(_))
        || call.options.squares().is_some()
}

fn option_for_one_board(call: &Call) -> Option<&Key> {
    call.options.squares().or(call.options.unique.as_ref())
}

fn refuse(option: &Key, message: &str) -> Result<()> {
    Err(Error::new(option.span, message))
}
