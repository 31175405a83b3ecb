//! Cargo's usual flags, which go to `cargo build` as they are.

use std::ffi::OsString;
use std::iter::repeat_n;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches, value_parser};

/// Each flag's name, its letter, the name of its value if it takes one, and its help.
const FLAGS: [(&str, Option<char>, Option<&str>, &str); 27] = [
    ("package", Some('p'), Some("SPEC"), "Build this package"),
    ("workspace", None, None, "Build all packages of the workspace"),
    ("exclude", None, Some("SPEC"), "Leave this package out"),
    ("lib", None, None, "Build the library"),
    ("bin", None, Some("NAME"), "Build this program"),
    ("bins", None, None, "Build all programs"),
    ("example", None, Some("NAME"), "Build this example"),
    ("examples", None, None, "Build all examples"),
    ("test", None, Some("NAME"), "Build this test"),
    ("tests", None, None, "Build all tests"),
    ("bench", None, Some("NAME"), "Build this benchmark"),
    ("benches", None, None, "Build all benchmarks"),
    ("all-targets", None, None, "Build all of these"),
    ("features", Some('F'), Some("FEATURES"), "Switch these features on"),
    ("all-features", None, None, "Switch all features on"),
    ("no-default-features", None, None, "Leave the default features off"),
    ("release", Some('r'), None, "Build with the release profile"),
    ("profile", None, Some("NAME"), "Build with this profile"),
    ("target", None, Some("TRIPLE"), "Build for this target"),
    ("jobs", Some('j'), Some("N"), "Run this many compiles of the build at a time"),
    ("config", None, Some("KEY=VALUE|FILE"), "Override a setting"),
    ("quiet", Some('q'), None, "Leave out Cargo's messages and our progress"),
    ("verbose", Some('v'), None, "Show more of what Cargo did, if the build fails"),
    ("color", None, Some("WHEN"), "Colour the errors of a build: auto, always or never"),
    ("locked", None, None, "Fail if Cargo.lock would change"),
    ("offline", None, None, "Do not use the network"),
    ("frozen", None, None, "Both --locked and --offline"),
];

/// The words to pass on.
#[derive(Debug)]
pub struct CargoFlags(pub Vec<OsString>);

impl CargoFlags {
    pub fn is_quiet(&self) -> bool {
        self.0.iter().any(|word| word == "--quiet")
    }
}

impl Args for CargoFlags {
    fn augment_args(command: Command) -> Command {
        command.args(FLAGS.map(|(name, letter, value, help)| {
            let flag = Arg::new(name).long(name).short(letter).help(help);
            let flag = flag.help_heading("Options of `cargo build`");
            let Some(value) = value else { return flag.action(ArgAction::Count) };
            let flag = flag.value_name(value).allow_negative_numbers(true);
            flag.value_parser(value_parser!(OsString)).action(ArgAction::Append)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for CargoFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut words = Vec::new();
        for (name, _, value, _) in FLAGS {
            let flag = OsString::from(format!("--{name}"));
            if value.is_some() {
                let values = matches.get_many::<OsString>(name).into_iter().flatten();
                words.extend(values.flat_map(|value| [flag.clone(), value.clone()]));
            } else {
                words.extend(repeat_n(flag, matches.get_count(name).into()));
            }
        }
        Ok(Self(words))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
