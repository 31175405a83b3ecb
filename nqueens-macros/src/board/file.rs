//! Reads a picture or a pack from a file.

use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use nqueens_core::__private::MAX_PACK_BYTES;

use crate::call::Macro;

pub struct File {
    pub full_path: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn text(&self) -> String {
        decode(&self.bytes)
    }
}

/// Where a path leads: from the folder of the manifest that is being built, or without Cargo from
/// the working directory. It is absolute, as `include_bytes!` would start from the source file.
fn resolve(path: &str) -> Result<String, String> {
    let folder = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    // After Windows' `\\?\`, a `/` is no separator until the path is put together anew.
    let joined: PathBuf = Path::new(&folder).join(path).components().collect();
    let problem = match path::absolute(joined) {
        Ok(full_path) => match full_path.to_str() {
            Some(full_path) => return Ok(full_path.into()),
            None => format!("rustc needs the path {full_path:?} to be Unicode; rename the folder"),
        },
        Err(error) => error.to_string(),
    };
    Err(format!("cannot read {path:?}: {problem}"))
}

pub fn read(name: Macro, path: &str) -> Result<File, String> {
    // A board of 32 takes about a thousandth of a MiB.
    let (max_bytes, too_large, contents) = match name {
        Macro::Levels => {
            (MAX_PACK_BYTES, "it is over 4 MiB; split it into several packs", "all the levels")
        }
        _ => (1 << 20, "it is over 1 MiB; name a text file that holds one picture", "a picture"),
    };
    let cannot_read = |reason: &dyn std::fmt::Display| format!("cannot read {path:?}: {reason}");
    let explain = |error: io::Error| cannot_read(&error);
    let full_path = resolve(path)?;
    if let Ok(false) = fs::exists(&full_path) {
        return Err(cannot_read(&if Path::new(path).is_absolute() {
            "there is no such file"
        } else if env::var_os("CARGO_MANIFEST_DIR").is_some() {
            "there is no such file; paths start at the folder that holds Cargo.toml"
        } else {
            "there is no such file; without CARGO_MANIFEST_DIR, paths start at the working directory"
        }));
    }
    let metadata = fs::metadata(&full_path).map_err(explain)?;
    if !metadata.is_file() {
        return Err(cannot_read(&format!(
            "it is not a regular file; name a text file that holds {contents}"
        )));
    }
    if metadata.len() > max_bytes {
        return Err(cannot_read(&too_large));
    }
    Ok(File { bytes: fs::read(&full_path).map_err(explain)?, full_path })
}

/// Takes UTF-8, or the UTF-16 that Windows tools write. Bytes of any other encoding are harmless
/// in a comment, and an unknown mark anywhere else.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let mut units = Vec::new();
    for &pair in bytes.as_chunks().0 {
        units.push(unit(pair));
    }
    String::from_utf16_lossy(&units)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn utf16_reads_as_utf8_does_in_either_order_with_or_without_a_mark() {
        for text in ["Q // é\r\n", "\u{feff}Q // é\r\n"] {
            assert_eq!(decode(text.as_bytes()), text);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()), text);
            }
        }
    }

    #[test]
    fn a_latin1_comment_is_not_an_error() {
        assert_eq!(decode(b"Q // \xe9"), "Q // \u{fffd}");
    }
}
