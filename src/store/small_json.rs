//! Small JSON files at version 1 that hold nothing which a player made, and so need no repair.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use crate::text::decode;

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 8 << 20;

/// A file that is missing or damaged gives the default.
pub fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    let bytes = file::read(path, LARGEST_FILE)?.unwrap_or_default();
    let text = decode(&bytes).unwrap_or_default();
    let value: Value = serde_json::from_str(&text).unwrap_or_default();
    if value["version"].as_u64() > Some(VERSION) {
        return Err(FileProblem::Newer.of(path));
    }
    Ok(serde_json::from_value(value).unwrap_or_default())
}

/// `contents` is a struct, which gains the field `version`.
pub fn save(path: &Path, contents: &impl Serialize, lock: &Lock) -> Result<(), StoreError> {
    let mut value = serde_json::to_value(contents).expect("it has only string keys");
    value["version"] = VERSION.into();
    lock.replace(path, format!("{value}\n").as_bytes(), LARGEST_FILE)
}
