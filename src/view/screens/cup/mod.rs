//! A cup's own screens.

pub mod entry;
pub mod table;
