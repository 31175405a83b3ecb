//! The rows of `cases.tsv`.

use nqueens_read::Options;

#[derive(Debug)]
pub struct Case {
    /// Those of the command, without the file.
    pub arguments: &'static str,
    /// With `\n`, `\r`, `\t`, `\\` and `\xNN` for those bytes.
    pub text: &'static str,
    /// The right answer, `invalid` for any such, or `?` if the generator did not know it.
    pub meant: &'static str,
    /// The answer of each release in turn, or `-` if it lacked a flag.
    pub released: [&'static str; 2],
    pub today: &'static str,
    /// The name of the correction that explains a difference, or `-`.
    pub correction: &'static str,
}

pub fn all() -> impl Iterator<Item = Case> {
    include_str!("cases.tsv").lines().skip(1).map(|row| {
        let [arguments, text, meant, first, second, today, correction] =
            Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}")
        };
        // `=` repeats the answer to its left.
        let repeat = |answer, left| if answer == "=" { left } else { answer };
        let second = repeat(second, repeat(first, meant));
        let (released, today) = ([repeat(first, meant), second], repeat(today, second));
        Case { arguments, text, meant, released, today, correction }
    })
}

impl Case {
    pub fn is_puzzle(&self) -> bool {
        self.arguments.starts_with("count")
    }

    pub fn is_right(&self, answer: &str) -> bool {
        answer == self.meant || self.meant == "invalid" && answer.starts_with("invalid")
    }

    pub fn options(&self) -> Options {
        let flag = |name| self.arguments.split(' ').skip_while(|&word| word != name).nth(1);
        Options {
            size: flag("--size").map(|size| size.parse().unwrap()),
            marks: flag("--marks").map(|marks| marks.parse().unwrap()),
            ..Options::default()
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let (mut bytes, mut rest) = (Vec::new(), self.text);
        while let Some((plain, escape)) = rest.split_once('\\') {
            let (byte, length) = match &escape[..1] {
                "n" => (b'\n', 1),
                "r" => (b'\r', 1),
                "t" => (b'\t', 1),
                "\\" => (b'\\', 1),
                _ => (u8::from_str_radix(&escape[1..3], 16).unwrap(), 3),
            };
            bytes.extend(plain.bytes().chain([byte]));
            rest = &escape[length..];
        }
        bytes.extend(rest.bytes());
        bytes
    }
}
