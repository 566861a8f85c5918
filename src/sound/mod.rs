//! Scores, the synthesiser and sound effects: samples out, no device.
