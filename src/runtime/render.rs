//! The `render` thread. It draws the latest of everything whenever it is woken, so a slow
//! terminal drops frames and never slows a board.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};

use super::clock::{GameClock, WallClock};
use super::terminal::Terminal;
use super::threads::{self, Thread, lock};
use crate::app::App;

use crate::rules::{Micros, PerPlayer, Player, Snapshot};
use crate::view::{DiffRenderer, Live};

const STOP_LIMIT: Duration = Duration::from_millis(200);
const RETRY_AFTER_ERROR: Micros = Micros::from_millis(100);

#[derive(Default)]
struct RenderState {
    app: Option<Arc<App>>,
    snapshots: PerPlayer<Option<Snapshot>>,
    clock: Option<GameClock>,
    /// What the terminal shows is no longer known.
    is_stale: bool,
    has_changed: bool,
    is_over: bool,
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

    pub fn show_well(&self, player: Player, snapshot: Snapshot) {
        self.change(|state| state.snapshots[player] = Some(snapshot));
    }

    /// Wakes nobody: the app that shows this round comes next.
    pub fn set_round(&self, clock: GameClock, snapshots: PerPlayer<Option<Snapshot>>) {
        let mut state = lock(&self.state);
        (state.clock, state.snapshots) = (Some(clock), snapshots);
    }

    pub fn repaint(&self) {
        self.change(|state| state.is_stale = true);
    }

    /// The terminal was behind, and may be no longer.
    pub fn retry(&self) {
        self.change(|_| {});
    }

    fn change(&self, change: impl FnOnce(&mut RenderState)) {
        let mut state = lock(&self.state);
        change(&mut state);
        state.has_changed = true;
        drop(state);
        self.wake_up();
    }

    /// With nothing changed, the renderer warms up for the change that is on its way.
    pub fn wake_up(&self) {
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

fn render(state: &Mutex<RenderState>, woken: &Receiver<()>, terminal: &Terminal, wall: WallClock) {
    let mut renderer = DiffRenderer::default();
    let mut bytes = Vec::new();
    let mut due = None;
    let mut expects_move = false;
    loop {
        let limit = due.map(|due: Micros| (due - wall.now()).into());
        let is_due = if std::mem::take(&mut expects_move) {
            threads::receive(woken, limit).is_err()
        } else {
            threads::receive_without_spinning(woken, limit).is_err()
        };

        let mut state = lock(state);
        if state.is_over {
            return;
        }
        if !std::mem::take(&mut state.has_changed) && !is_due {
            drop(state);
            renderer.warm_up();
            expects_move = true;
            continue;
        }
        if std::mem::take(&mut state.is_stale) {
            renderer = DiffRenderer::default();
        }
        let Some(app) = state.app.clone() else { continue };
        let link = terminal.link();
        // The next answer wakes this thread, which then draws only the latest state.
        due = link.behind_until(wall.now());
        if due.is_some() {
            continue;
        }
        let game_time = state.clock.as_ref().map_or(Micros::ZERO, GameClock::now);
        let live = Live {
            snapshots: state.snapshots,
            game_time,
            wall_time: wall.now(),
            is_link_slow: link.is_slow(),
        };
        drop((state, link));

        bytes.clear();
        renderer.update(&app, &live, &mut bytes);
        due = renderer.due();
        if terminal.write_frame(&bytes).is_err() {
            renderer = DiffRenderer::default();
            due = Some(wall.now() + RETRY_AFTER_ERROR);
        }
    }
}
