//! Takes an object or an array apart.

use crate::error::Position;
use crate::grammar::{CONTAINER, PAIRS};
use crate::text::{MAX_DEPTH, brackets, enclosed, has_any};

/// The members of an object, or the elements of an array that is no damaged board.
pub fn members(mut at: Position, text: &str) -> Option<Vec<(Position, &str)>> {
    let inner = enclosed(text.trim_end_matches([',', ';'])).filter(|_| CONTAINER.is_match(text))?;
    let (mut members, mut depth, mut start) = (Vec::new(), 0usize, 0);
    for (offset, sign) in brackets(inner).chain([(inner.len(), b',')]) {
        // NumPy has no commas between its rows.
        let is_next = sign == b'[' && inner[..offset].trim_end_matches(' ').ends_with("]\n");
        if depth == 0 && (sign == b',' || is_next) {
            let member = inner[start..offset].trim_start_matches(',').trim_start();
            at = at.after(&inner[start..offset - member.len()]);
            members.extend((!member.is_empty()).then_some((at, member.trim_end())));
            (at, start) = (at.after(member), offset);
        }
        depth += usize::from(b"([{".contains(&sign));
        depth = depth.checked_sub(b")]}".contains(&sign).into()).filter(|&it| it <= MAX_DEPTH)?;
    }
    let is_pair = |it: &str| it.matches(',').count() < 2 && PAIRS.is_match(&it.replace('"', ""));
    let is_stray = |it: &str| !it.starts_with(['[', '{', '(']) && !has_any(it, b"/");
    let has_pair = members.iter().take(2).any(|member| is_pair(member.1));
    let has_stray = text.starts_with('[') && members.iter().any(|member| is_stray(member.1));
    (!has_pair && !has_stray).then_some(members)
}
