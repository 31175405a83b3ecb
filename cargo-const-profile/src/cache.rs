//! Remembers what experiments found out about a toolchain, as some take seconds.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustc_version::Channel;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::Result;
use crate::files::{load_json, save_json};
use crate::toolchain::Toolchain;

/// Change this with the meaning or the form of any fact.
const FOLDER: &str = "const-profile/toolchains-2";

/// Runs `experiment`, unless its result is known. One that finds nothing is run again next time.
pub fn remember<T: Serialize + DeserializeOwned>(
    toolchain: &Toolchain,
    fact: &str,
    experiment: impl FnOnce() -> Result<Option<T>>,
) -> Result<Option<T>> {
    let Some(folder) = folder_of(toolchain) else { return experiment() };
    let path = folder.join(fact).with_extension("json");
    if let Some(known) = load_json(&path) {
        return Ok(Some(known));
    }
    let found = experiment()?;
    if let Some(found) = &found
        && fs::create_dir_all(&folder).is_ok()
    {
        // A cache that cannot be written only costs time.
        let _ = save_json(&path, found);
    }
    Ok(found)
}

fn folder_of(toolchain: &Toolchain) -> Option<PathBuf> {
    // A rustc from source changes under the same name and the same small program.
    if toolchain.channel == Channel::Dev {
        return None;
    }
    let program = fs::metadata(&toolchain.program).ok()?;
    let mut identity = DefaultHasher::new();
    (&toolchain.name, &toolchain.program, program.len(), program.modified().ok()?)
        .hash(&mut identity);
    let cache = etcetera::choose_base_strategy().ok()?.cache_dir();
    Some(cache.join(FOLDER).join(format!("{:016x}", identity.finish())))
}
