//! Running the game as a user would. The benchmarks share this.

mod home;
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, unused_imports, reason = "for Linux"))]
mod unix;

pub use home::Home;
#[cfg(unix)]
pub use unix::*;

pub const GAME: &str = env!("CARGO_BIN_EXE_twinwell");
