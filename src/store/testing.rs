//! Making one file operation after another fail, for the tests of saving.

use std::cell::Cell;
use std::io;

/// How a save is cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// One operation fails, and the game goes on.
    Error,
    /// Neither that operation nor any later one reaches the disk.
    Kill,
}

#[derive(Clone, Copy)]
struct Plan {
    fault: Fault,
    fails_at: usize,
    operations: usize,
}

thread_local! {
    static PLAN: Cell<Option<Plan>> = const { Cell::new(None) };
}

/// Runs `work`, with a fault at this thread's file operation of that index. Returns whether `work`
/// got as far as that.
pub fn with_fault(fault: Fault, fails_at: usize, work: impl FnOnce()) -> bool {
    PLAN.set(Some(Plan { fault, fails_at, operations: 0 }));
    work();
    PLAN.take().is_some_and(|plan| plan.operations > fails_at)
}

pub(super) fn before_operation() -> io::Result<()> {
    let Some(plan) = PLAN.get() else { return Ok(()) };
    PLAN.set(Some(Plan { operations: plan.operations + 1, ..plan }));
    let fails = match plan.fault {
        Fault::Error => plan.operations == plan.fails_at,
        Fault::Kill => plan.operations >= plan.fails_at,
    };
    if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}
