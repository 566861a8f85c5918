//! Flags whose value is one of a few names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::rules::Named;

/// Reads one of these, and lists their names in help and in errors.
pub fn one_of<T: Named + Send + Sync>(all: &'static [T]) -> impl TypedValueParser<Value = T> {
    let value = |each: &T| match each.other_name() {
        Some(other) => PossibleValue::new(other).alias(each.name()),
        None => PossibleValue::new(each.name()),
    };
    PossibleValuesParser::new(all.iter().map(value))
        .try_map(|name| T::from_name(&name).ok_or("not one of the possible values"))
}
