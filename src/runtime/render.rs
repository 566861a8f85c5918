//! The `render` thread. It draws the latest of everything whenever it is woken, so a slow
//! terminal drops frames and never slows a board.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};

use super::clock::{GameClock, WallClock};
use super::terminal::Terminal;
use super::threads::{self, Thread, lock};
use crate::app::App;
use crate::rules::{Micros, PerPlayer, Player, Sight};
use crate::settings::Depth;
use crate::view::{self, Live, Picture};

const STOP_LIMIT: Duration = Duration::from_millis(200);
const RETRY_AFTER_ERROR: Micros = Micros::from_millis(100);

#[derive(Default)]
struct Props {
    app: Option<Arc<App>>,
    sights: PerPlayer<Option<Sight>>,
    clock: Option<GameClock>,
    /// What the terminal shows is no longer known.
    is_stale: bool,
    is_over: bool,
}

/// Where the other threads leave what is to be drawn.
#[derive(Clone)]
pub struct Stage {
    props: Arc<Mutex<Props>>,
    wake: Sender<()>,
}

impl Stage {
    pub fn show_app(&self, app: App) {
        self.change(|props| props.app = Some(Arc::new(app)));
    }

    pub fn show_well(&self, player: Player, sight: Sight) {
        self.change(|props| props.sights[player] = Some(sight));
    }

    /// Wakes nobody: the app that shows this round comes next.
    pub fn set_round(&self, clock: GameClock, sights: PerPlayer<Option<Sight>>) {
        let mut props = lock(&self.props);
        (props.clock, props.sights) = (Some(clock), sights);
    }

    pub fn repaint(&self) {
        self.change(|props| props.is_stale = true);
    }

    fn change(&self, change: impl FnOnce(&mut Props)) {
        change(&mut lock(&self.props));
        self.rouse();
    }

    pub fn rouse(&self) {
        // If the channel is full, the renderer is about to look anyway.
        self.wake.try_send(()).ok();
    }
}

pub struct Renderer {
    pub stage: Stage,
    thread: Thread,
}

impl Renderer {
    pub fn start(terminal: Terminal, wall: WallClock) -> Self {
        let (wake, woken) = bounded(1);
        let stage = Stage { props: Arc::default(), wake };
        let props = Arc::clone(&stage.props);
        let depth = view::detect_depth(|name| std::env::var(name).ok());
        let thread =
            Thread::spawn("render", move || render(&props, &woken, &terminal, wall, depth));
        Self { stage, thread }
    }

    pub fn stop(self) {
        self.stage.change(|props| props.is_over = true);
        self.thread.wait(STOP_LIMIT);
    }
}

fn render(
    props: &Mutex<Props>,
    woken: &Receiver<()>,
    terminal: &Terminal,
    wall: WallClock,
    depth: Depth,
) {
    let mut picture = Picture::new(depth);
    let mut bytes = Vec::new();
    let mut due = None;
    loop {
        threads::receive(woken, due.map(|due: Micros| (due - wall.now()).into())).ok();
        threads::panic_if_asked();
        let mut props = lock(props);
        if props.is_over {
            return;
        }
        if std::mem::take(&mut props.is_stale) {
            picture = Picture::new(depth);
        }
        let Some(app) = props.app.clone() else { continue };
        let game_time = props.clock.as_ref().map_or(Micros::ZERO, GameClock::now);
        let live = Live { sights: props.sights, game_time, wall_time: wall.now() };
        drop(props);

        bytes.clear();
        picture.update(&app, &live, &mut bytes);
        due = picture.due();
        if terminal.write_frame(&bytes).is_err() {
            picture = Picture::new(depth);
            due = Some(wall.now() + RETRY_AFTER_ERROR);
        }
    }
}
