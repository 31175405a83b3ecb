use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

/// The variable that places the lab's cache.
pub const CACHE_HOME: &str = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };

/// A folder to work in, with a scratch folder of its own inside.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir(desk.path("scratch")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("scratch"))));
        command.env(CACHE_HOME, Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    pub fn tool(&self, arguments: &str) -> Command {
        self.command(crate::TOOL, arguments)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.tool(arguments))
    }

    /// The texts of an SVG file, which must be well formed.
    pub fn svg_texts(&self, name: &str) -> Vec<String> {
        let svg = self.read(name);
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&svg, options).unwrap();
        let texts = document.descendants().filter(roxmltree::Node::is_text);
        texts.map(|node| node.text().unwrap().trim().to_owned()).collect()
    }
}

pub fn rustc() -> OsString {
    env::var_os("RUSTC").unwrap_or_else(|| "rustc".into())
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn complains(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no `{words}` in:\n{}", self.stderr);
        self
    }

    /// The results, with one space between words.
    pub fn words(&self) -> String {
        Vec::from_iter(self.stdout.split_whitespace()).join(" ")
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.words().contains(words), "no `{words}` in:\n{}", self.stdout);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// One field of each object in a JSON array.
pub fn column(array: &Value, field: &str) -> Value {
    array.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Checks that `new` still has every field of a stored output, with the same type.
#[track_caller]
pub fn assert_keeps_fields(new: &Value, stored: &Value) {
    match (new, stored) {
        (Value::Object(new), Value::Object(stored)) => {
            for (name, stored) in stored {
                assert_keeps_fields(new.get(name).unwrap_or_else(|| panic!("no `{name}`")), stored);
            }
        }
        (Value::Array(new), Value::Array(stored)) => assert_keeps_fields(&new[0], &stored[0]),
        _ => assert_eq!(std::mem::discriminant(new), std::mem::discriminant(stored), "{stored}"),
    }
}

pub fn stored_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/stored")
}

/// The files whose names start so, from all releases.
pub fn stored(start: &str) -> Vec<PathBuf> {
    let releases = fs::read_dir(stored_folder()).unwrap().map(|release| release.unwrap().path());
    let files = releases.filter(|path| path.is_dir()).flat_map(|path| fs::read_dir(path).unwrap());
    let wanted =
        files.flatten().filter(|file| file.file_name().to_str().unwrap().starts_with(start));
    let paths = Vec::from_iter(wanted.map(|file| file.path()));
    assert!(!paths.is_empty(), "no stored file starts with {start}");
    paths
}

pub const TURNS: &str = "
    pub const fn turns(n: u32) -> u32 { let mut turn = 0; while turn < n { turn += 1; } turn }";

/// A desk whose `lib.rs` has [`TURNS`] as its first line, and then `items`.
pub fn with_turns(items: &str) -> Desk {
    let desk = Desk::new();
    desk.write("lib.rs", format!("{}\n{items}", TURNS.trim()));
    desk
}
