//! The Windows console: its modes, its control events and its timer.
#![expect(unsafe_code, reason = "no crate wraps these three calls")]

use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

use crossterm_winapi::{ConsoleMode, Handle};
use windows_sys::Win32::Media::{timeBeginPeriod, timeEndPeriod};
use windows_sys::Win32::System::Console::{
    ENABLE_EXTENDED_FLAGS, ENABLE_QUICK_EDIT_MODE, SetConsoleCtrlHandler,
};

use super::Quitter;

/// Timed waits are otherwise rounded up to 15.6 ms, which makes a slide uneven.
const TIMER_PERIOD_MS: u32 = 1;

static QUITTER: OnceLock<Quitter> = OnceLock::new();

/// Until it is dropped, timers are exact and a click does not freeze the picture. Closing the
/// window and Ctrl-Break ask main to quit.
pub struct Console {
    input: ConsoleMode,
    mode_before: u32,
}

impl Console {
    pub fn take_over(quitter: Quitter) -> io::Result<Self> {
        QUITTER.get_or_init(|| quitter);
        let input = ConsoleMode::from(Handle::current_in_handle()?);
        let mode_before = input.mode()?;
        input.set_mode(mode_before & !ENABLE_QUICK_EDIT_MODE | ENABLE_EXTENDED_FLAGS)?;
        // SAFETY: the handler is a function, so it lives as long as the process.
        unsafe { SetConsoleCtrlHandler(Some(on_control_event), 1) };
        // SAFETY: it takes a plain number.
        unsafe { timeBeginPeriod(TIMER_PERIOD_MS) };
        Ok(Self { input, mode_before })
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        // SAFETY: it takes a plain number.
        unsafe { timeEndPeriod(TIMER_PERIOD_MS) };
        self.input.set_mode(self.mode_before | ENABLE_EXTENDED_FLAGS).ok();
    }
}

/// Windows ends the process when this returns, so it waits for main to save and end it.
extern "system" fn on_control_event(_: u32) -> i32 {
    if let Some(quitter) = QUITTER.get() {
        quitter.quit();
    }
    std::thread::sleep(Duration::from_secs(10));
    1
}

pub fn writer() -> io::Result<Box<dyn Write + Send>> {
    Ok(Box::new(io::stdout()))
}

/// The console reports releases without being asked.
pub fn keyboard_modes(_: &mut Vec<u8>, _: bool) -> io::Result<()> {
    Ok(())
}

/// The console keeps no queue of output.
pub fn discard_output() {}
