//! Flags whose value is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::rules::Named;

/// Reads one of these, and lists their names in help and in errors.
pub fn one_of<T: Named + Send + Sync>(all: &'static [T]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|each| each.name()))
        .try_map(|name| T::from_name(&name).ok_or("not one of the possible values"))
}
