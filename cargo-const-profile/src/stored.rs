//! Opens the JSON of an earlier run.

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Parses a report, whose format must be the `latest` or one before it.
pub fn parse<T: DeserializeOwned>(json: &str, latest: u64) -> Result<T> {
    let mut report: Value = serde_json::from_str(json)?;
    restore_integers(&mut report);
    // Checked first, as another format may differ in everything else.
    let stated = report["format"].as_u64().context("it has no `format`")?;
    ensure!(
        (1..=latest).contains(&stated),
        "its format is {stated}, and this release reads up to {latest}"
    );
    Ok(serde_json::from_value(report)?)
}

/// Many JSON tools hold every number as a double, and write back `12.0` or `1.8e19`.
fn restore_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|one| *one >= 0.0 && one.fract() == 0.0) {
                *number = (whole as u64).into();
            }
        }
        _ => {}
    }
}
