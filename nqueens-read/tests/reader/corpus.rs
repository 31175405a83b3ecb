//! The texts of `corpus.tsv`, which stand for the files that users keep.
//!
//! Most were generated from known boards in every form, with titles, numbering and damage. A row
//! has the command's arguments, the text, its right answer, and words of the message if the reader
//! refuses it. The answer to a puzzle is its count and its first solution, and that to `check` is
//! its verdict. The texts whose right answer is `refuse` are model-labelled.

use nqueens_read::{Error, Options, read_puzzle};

use crate::naive::{solutions, verdicts};

/// `text` has `\n`, `\r`, `\t`, `\\` and `\xNN` for those bytes.
fn unescaped(mut text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let Some((plain, escape)) = text.split_once('\\') {
        let (byte, length) = match &escape[..1] {
            "n" => (b'\n', 1),
            "r" => (b'\r', 1),
            "t" => (b'\t', 1),
            "\\" => (b'\\', 1),
            _ => (u8::from_str_radix(&escape[1..3], 16).unwrap(), 3),
        };
        bytes.extend(plain.bytes().chain([byte]));
        text = &escape[length..];
    }
    bytes.extend(text.bytes());
    bytes
}

fn answer(arguments: &str, bytes: &[u8]) -> Result<String, Error> {
    let flag = |name| arguments.split(' ').skip_while(|&word| word != name).nth(1);
    let options = Options {
        size: flag("--size").map(|size| size.parse().unwrap()),
        marks: flag("--marks").map(|marks| marks.parse().unwrap()),
        ..Options::default()
    };
    if arguments.starts_with("count") {
        let (puzzle, _) = read_puzzle(bytes, options)?;
        let all = solutions(puzzle.size, &puzzle.queens, &puzzle.blocked);
        let first = String::from_iter(all.iter().take(1).flatten().map(usize::to_string));
        return Ok(format!("{} {first}", all.len()).trim_end().to_owned());
    }
    let boards = verdicts(bytes, options)?;
    let is_valid = boards.iter().all(Option::is_some);
    Ok(if is_valid { format!("valid {}", boards.len()) } else { "invalid".to_owned() })
}

#[test]
fn each_text_gets_its_answer_or_its_refusal() {
    let faults = include_str!("corpus.tsv").lines().skip(1).filter_map(|row| {
        let [arguments, text, right, refusal] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let found = answer(arguments, &unescaped(text));
        let is_right = match &found {
            Ok(found) => found == right && refusal == "-",
            Err(error) => refusal != "-" && error.to_string().contains(refusal),
        };
        (!is_right).then(|| format!("{row}\n    {found:?}"))
    });
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{} texts:\n{}", faults.len(), faults.join("\n"));
}
