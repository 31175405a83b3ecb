//! The rows of `cases.tsv`.

use nqueens_read::Options;

#[derive(Debug)]
pub struct Case {
    /// Those of the command, without the file.
    pub arguments: &'static str,
    /// With `\n`, `\r`, `\t`, `\\` and `\xNN` for those bytes.
    pub text: &'static str,
    /// The answer of each release in turn, or `-` if it lacked a flag.
    pub released: [&'static str; 2],
}

pub fn all() -> impl Iterator<Item = Case> {
    include_str!("cases.tsv").lines().skip(1).map(|row| {
        let [arguments, text, first, second] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        Case { arguments, text, released: [first, second] }
    })
}

impl Case {
    pub fn is_puzzle(&self) -> bool {
        self.arguments.starts_with("count")
    }

    pub fn options(&self) -> Options {
        let flag = |name| self.arguments.split(' ').skip_while(|&word| word != name).nth(1);
        Options {
            size: flag("--size").map(|size| size.parse().unwrap()),
            marks: flag("--marks").map(|marks| marks.parse().unwrap()),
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
