//! A shared round's two boards and its clock, which `runtime` has on several threads.

use crate::app::RoundSpec;
use crate::bot::Bot;
use crate::net::{MARK_INTERVAL, own_part};
use crate::replay::JournalPart;
use crate::rules::{Action, Command, Micros, Player, RecordedBoard, Seat};

/// After this long the computer stops pressing keys, so that every round ends.
const LONGEST_PLAY: Micros = Micros::from_secs(10 * 60);

/// The own well is played by the computer, or by a person who only drops pieces.
pub struct Boards {
    own: RecordedBoard,
    far: RecordedBoard,
    bot: Option<Bot>,
    /// A person's.
    drop_interval: Option<Micros>,
    last_drop: Micros,
    game_time: Micros,
    /// The wall time that `game_time` belongs to. `None` while the clock stands.
    clock_read_at: Option<Micros>,
    last_mark: Micros,
}

impl Boards {
    pub fn new(spec: RoundSpec, far: Player, drop_interval: Option<Micros>) -> Self {
        let own = far.other();
        let mut boards = spec.boards;
        let bot = match spec.seats[own] {
            Seat::Cpu(level) => Some(Bot::new(level, spec.setup.seed, own)),
            Seat::Human | Seat::Empty => None,
        };
        Self {
            own: boards[own].take().expect("a round for two"),
            far: boards[far].take().expect("a round for two"),
            drop_interval: drop_interval.filter(|_| bot.is_none()),
            bot,
            last_drop: spec.start,
            game_time: spec.start,
            clock_read_at: None,
            last_mark: spec.start,
        }
    }

    pub fn resume(&mut self, now: Micros) {
        self.clock_read_at.get_or_insert(now);
    }

    /// Returns the last part, if the clock was running.
    pub fn pause(&mut self, now: Micros) -> Option<JournalPart> {
        self.read_clock(now)?;
        self.clock_read_at = None;
        // This entry is often at the very instant of the last mark.
        self.own.apply(self.game_time, Command::ReleaseAll.into());
        Some(self.report())
    }

    pub fn follow(&mut self, part: &JournalPart, now: Micros) {
        self.read_clock(now);
        self.far.follow(&part.entries, part.complete_to);
        drop(self.far.drain_events());
        for transfer in self.far.take_sent() {
            self.own.expect(transfer);
        }
    }

    /// Presses the keys that are due. Returns a part if there is one to report.
    pub fn play(&mut self, now: Micros) -> Option<JournalPart> {
        self.read_clock(now)?;
        if let Some(bot) = &mut self.bot {
            if self.own.board().setup().mode.is_cooperative() {
                bot.see_partner(&self.far.board().snapshot());
            }
            while self.game_time < LONGEST_PLAY
                && let Some(command) = bot.act(&self.own.board().snapshot(), self.game_time)
            {
                self.own.apply(self.game_time, command);
            }
        } else if self.drop_interval.is_some_and(|it| self.game_time >= self.last_drop + it) {
            self.last_drop = self.game_time;
            self.own.apply(self.game_time, Command::Tap(Action::HardDrop).into());
        }
        let has_entries = self.own.journal().iter().next().is_some();
        (has_entries || self.game_time >= self.last_mark + MARK_INTERVAL).then(|| self.report())
    }

    /// In wall time.
    pub fn next_deadline(&self) -> Option<Micros> {
        let mark = Some(self.last_mark + MARK_INTERVAL);
        let key = self.bot.as_ref().and_then(Bot::wakes_at).filter(|&wake| wake > self.game_time);
        let next = Micros::earliest([mark, key, self.own.next_deadline()])?;
        Some(self.clock_read_at? + (next - self.game_time))
    }

    /// `None` while it stands.
    fn read_clock(&mut self, now: Micros) -> Option<Micros> {
        self.game_time += now - self.clock_read_at?;
        self.clock_read_at = Some(now);
        self.own.advance_to(self.game_time);
        Some(self.game_time)
    }

    fn report(&mut self) -> JournalPart {
        drop(self.own.drain_events());
        for transfer in self.own.take_sent() {
            self.far.expect(transfer);
        }
        self.last_mark = self.game_time;
        own_part(&mut self.own, self.game_time)
    }
}
