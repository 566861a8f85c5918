//! The `render` thread. It draws the latest of everything whenever it is woken, so a slow
//! terminal drops frames and never slows a board.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossbeam_channel::{Receiver, Select, Sender, bounded};

use super::clock::{GameClock, WallClock};
use super::terminal::Terminal;
use super::threads::{self, Thread, lock};
use crate::app::App;
use crate::rules::{Micros, PerPlayer, Player, Snapshot};
use crate::view::{DiffRenderer, Live};

const STOP_LIMIT: Duration = Duration::from_millis(200);
const BELL: u8 = 7;
const RETRY_AFTER_ERROR: Micros = Micros::from_millis(100);

#[derive(Clone, Default)]
struct RenderState {
    app: Option<Arc<App>>,
    snapshots: PerPlayer<Option<Snapshot>>,
    clock: Option<GameClock>,
    /// Counts the rounds, so that a board whose round is over draws nothing into the next.
    round: u64,
    /// What the terminal shows is no longer known.
    is_stale: bool,
    is_over: bool,
    /// How often the bell has been asked for.
    bells: u32,
}

/// Where the other threads leave what is to be drawn.
#[derive(Clone)]
pub struct RenderHandle {
    state: Arc<Mutex<RenderState>>,
    wake: Sender<()>,
}

impl RenderHandle {
    pub fn show_app(&self, app: App) {
        self.change(|state| state.app = Some(Arc::new(app)));
    }

    /// Returns how this round's boards show their wells. Wakes nobody: the app that shows this
    /// round comes next.
    pub fn set_round(
        &self,
        clock: GameClock,
        snapshots: PerPlayer<Option<Snapshot>>,
    ) -> impl Fn(Player, Snapshot) + Send + Sync + use<> {
        let mut state = lock(&self.state);
        state.clock = Some(clock);
        state.snapshots = snapshots;
        state.round += 1;
        let round = state.round;
        let handle = self.clone();
        move |player, snapshot| {
            handle.change(|state| {
                if state.round == round {
                    state.snapshots[player] = Some(snapshot);
                }
            });
        }
    }

    /// Has the next frame drawn whole.
    pub fn repaint(&self) {
        self.change(|state| state.is_stale = true);
    }

    pub fn ring_bell(&self) {
        self.change(|state| state.bells += 1);
    }

    fn change(&self, change: impl FnOnce(&mut RenderState)) {
        change(&mut lock(&self.state));
        // If the channel is full, the renderer is about to look anyway.
        self.wake.try_send(()).ok();
    }
}

/// The `render` thread.
pub struct Renderer {
    pub handle: RenderHandle,
    thread: Thread,
}

impl Renderer {
    pub fn start(terminal: Terminal, wall: WallClock) -> Self {
        let (wake, woken) = bounded(1);
        let handle = RenderHandle { state: Arc::default(), wake };
        let state = Arc::clone(&handle.state);
        let thread = Thread::spawn("render", move || render(&state, &woken, &terminal, wall));
        Self { handle, thread }
    }

    pub fn stop(self) {
        self.handle.change(|state| state.is_over = true);
        self.thread.wait(STOP_LIMIT);
    }
}

fn render(shared: &Mutex<RenderState>, woken: &Receiver<()>, terminal: &Terminal, wall: WallClock) {
    let mut renderer = DiffRenderer::default();
    let mut bytes = Vec::new();
    let mut due: Option<Micros> = None;
    let mut is_behind = false;
    let mut bells_rung = 0;
    loop {
        let limit = due.map(|due| Duration::from(due - wall.now()));
        match limit {
            Some(limit) if is_behind => wait_for_answer_or_change(terminal, woken, limit),
            _ => drop(threads::receive(woken, limit)),
        }

        let state = take_state(shared);
        if state.is_over {
            return;
        }
        if state.is_stale {
            renderer = DiffRenderer::default();
        }
        let Some(app) = state.app else { continue };
        let pace = terminal.pace();
        is_behind = pace.behind_until.is_some();
        if is_behind {
            due = pace.behind_until;
            continue;
        }

        let live = Live {
            snapshots: state.snapshots,
            game_time: state.clock.as_ref().map_or(Micros::ZERO, GameClock::now),
            wall_time: wall.now(),
            is_link_slow: pace.is_slow,
        };
        bytes.clear();
        renderer.update(&app, &live, &mut bytes);
        if std::mem::replace(&mut bells_rung, state.bells) < state.bells {
            bytes.push(BELL);
        }
        due = renderer.due();
        if terminal.write_frame(&bytes).is_err() {
            renderer = DiffRenderer::default();
            due = Some(wall.now() + RETRY_AFTER_ERROR);
        }
    }
}

/// A copy, so that no lock is held while a frame is drawn.
fn take_state(shared: &Mutex<RenderState>) -> RenderState {
    let mut state = lock(shared);
    let copy = state.clone();
    state.is_stale = false;
    copy
}

/// An answer is left in its channel, for [`Terminal::pace`].
fn wait_for_answer_or_change(terminal: &Terminal, woken: &Receiver<()>, limit: Duration) {
    let mut select = Select::new();
    select.recv(terminal.answers());
    select.recv(woken);
    select.ready_timeout(limit).ok();
    woken.try_recv().ok();
}
