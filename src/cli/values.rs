//! Flags whose value is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::rules::Named;

/// Reads one of these, and lists their names in help and in errors.
pub fn one_of<T: Named + Send + Sync>(all: &'static [T]) -> impl TypedValueParser<Value = T> {
    // A rival is listed by its place on the ladder, and the five older names come last.
    let usual = all.iter().map(|each| each.other_name().unwrap_or(each.name()));
    let older = all.iter().filter(|each| each.other_name().is_some()).map(|each| each.name());
    PossibleValuesParser::new(usual.chain(older))
        .try_map(|name| T::from_name(&name).ok_or("not one of the possible values"))
}
