//! The record of one compile: a folder that the wrapper fills, and that outlives it.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

use super::invocation::Invocation;
use crate::files::{load_json, save_json};
use crate::profile::figures::Const;
use crate::profile::quick::{Series, Survey, Warning, Window};
use crate::profile::sample::forking::{self, Fork};

const INVOCATION: &str = "invocation.json";
/// A line for each warning, written at once, so that it survives a kill.
const WARNINGS: &str = "warnings.jsonl";
const SURVEY: &str = "survey.json";
const PRODUCTS: &str = "products.json";
const COUNTS: &str = "counts.json";

#[derive(Debug)]
pub struct Unit {
    pub folder: PathBuf,
    pub invocation: Invocation,
}

impl Unit {
    /// Starts a record in `store`, in place of that of an earlier compile to the same files.
    pub fn create(store: &Path, invocation: Invocation) -> Result<Self> {
        let mut identity = DefaultHasher::new();
        let names_the_products = |one: &&_| {
            let text = std::ffi::OsStr::to_string_lossy(one);
            text.starts_with("extra-filename=") || text == "--test"
        };
        let arguments = invocation.arguments.iter().map(|one| one.as_os_str());
        arguments.filter(names_the_products).for_each(|one| one.hash(&mut identity));
        let flags = ["--out-dir", "--crate-name", "--crate-type"];
        flags.map(|flag| invocation.value_of(flag)).hash(&mut identity);

        let folder = store.join(format!("{:016x}", identity.finish()));
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        save_json(&folder.join(INVOCATION), &invocation)?;
        Ok(Self { folder, invocation })
    }

    pub fn open(folder: PathBuf) -> Option<Self> {
        Some(Self { invocation: load_json(&folder.join(INVOCATION))?, folder })
    }

    /// Marks consts as those of this compile.
    pub fn sign(&self, consts: &mut [Const]) {
        let Invocation { crate_name, kind, .. } = &self.invocation;
        let package = self.invocation.variable("CARGO_PKG_NAME").unwrap_or_default();
        let package = if package.replace('-', "_") == *crate_name { "" } else { package };
        for Const { id, .. } in consts {
            (id.crate_name, id.package, id.kind) =
                (crate_name.clone(), package.into(), kind.clone());
        }
    }

    pub fn forks(&self) -> Vec<Fork> {
        forking::records(&self.folder)
    }

    pub fn create_warnings(&self) -> Result<File> {
        Ok(File::create(self.folder.join(WARNINGS))?)
    }

    /// Closes the record of a compile that ended by itself, with the files that it made.
    pub fn finish(&self, survey: &Survey, products: &[PathBuf]) -> Result<()> {
        save_json(&self.folder.join(SURVEY), survey)?;
        save_json(&self.folder.join(PRODUCTS), &products)?;
        Ok(fs::remove_file(self.folder.join(WARNINGS))?)
    }

    pub fn is_finished(&self) -> bool {
        self.folder.join(SURVEY).exists()
    }

    pub fn products(&self) -> Vec<PathBuf> {
        load_json(&self.folder.join(PRODUCTS)).unwrap_or_default()
    }

    /// The quick pass, or what is left of it if the compile was killed.
    pub fn survey(&self) -> Survey {
        load_json(&self.folder.join(SURVEY)).unwrap_or_else(|| {
            let file = File::open(self.folder.join(WARNINGS)).into_iter().map(BufReader::new);
            let mut all = Vec::new();
            for line in file.flat_map(BufRead::lines).map_while(Result::ok) {
                if let Ok((warning, window)) = serde_json::from_str::<(Warning, Window)>(&line) {
                    Series::add(&mut all, warning, window);
                }
            }
            let start = fs::metadata(self.folder.join(INVOCATION)).and_then(|it| it.modified());
            Survey::untimed(start.unwrap_or(SystemTime::now()), &all, &self.forks())
        })
    }

    /// The exact pass, if one has counted every const.
    pub fn counts(&self) -> Option<Vec<Const>> {
        load_json(&self.folder.join(COUNTS))
    }

    pub fn keep_counts(&self, counts: &[Const]) -> Result<()> {
        save_json(&self.folder.join(COUNTS), &counts)
    }
}
