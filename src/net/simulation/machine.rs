//! One simulated machine. It does on one thread what `runtime` does on several.

use std::sync::Arc;

use crate::bot::Bot;
use crate::net::event::{LinkEvent, LinkFault};
use crate::net::link::{Link, LinkOutput};
use crate::net::message::PeerMessage;
use crate::net::readiness::ClockStatus;
use crate::net::round::{MARK_INTERVAL, SharedRound, own_part};
use crate::replay::{Playback, Recording, Replay};
use crate::rules::{Command, CpuLevel, Micros, PerPlayer, Player, RecordedBoard, RoundSetup};

/// After this long the computer stops pressing keys, so that every round ends.
const LONGEST_PLAY: Micros = Micros::from_secs(10 * 60);

/// A link, a computer that plays its own well, and the far well.
pub struct Machine {
    pub link: Link,
    round: SharedRound,
    own: RecordedBoard,
    far: RecordedBoard,
    bot: Bot,
    game_time: Micros,
    /// The wall time that `game_time` belongs to. `None` while the clock stands.
    clock_read_at: Option<Micros>,
    last_mark: Micros,
    has_far_verdict: bool,
}

impl Machine {
    pub fn new(link: Link, player: Player, setup: RoundSetup, level: CpuLevel) -> Self {
        let playback = Playback::new(Arc::new(Recording { setup, journals: PerPlayer::default() }));
        let mut boards = playback.resumed_boards();
        Self {
            link,
            round: SharedRound::new(player, playback, Micros::ZERO),
            own: boards[player].take().expect("a round for two"),
            far: boards[player.other()].take().expect("a round for two"),
            bot: Bot::new(level, setup.seed, player),
            game_time: Micros::ZERO,
            clock_read_at: None,
            last_mark: Micros::ZERO,
            has_far_verdict: false,
        }
    }

    pub fn has_both_verdicts(&self) -> bool {
        self.has_far_verdict && self.is_decided()
    }

    pub fn replay(&self) -> Replay {
        Replay::new(self.round.playback(), PerPlayer::default(), String::new())
    }

    /// Does all that is due, and returns what is to be done with the connections.
    pub fn step(&mut self, now: Micros) -> Result<Vec<LinkOutput>, LinkFault> {
        self.run_clock(now)?;
        let mut outputs = self.link.poll(now);
        for output in &outputs {
            if let LinkOutput::Event(event) = output {
                self.handle(event, now)?;
                self.obey_clock_status(now)?;
            }
        }
        if self.clock_read_at.is_some() {
            self.play(now)?;
        }
        self.obey_clock_status(now)?;
        for message in self.round.take_messages() {
            self.link.send(&message);
        }
        outputs.extend(self.link.poll(now));
        Ok(outputs)
    }

    pub fn next_deadline(&self, now: Micros) -> Option<Micros> {
        let mut own = self.starts_at();
        if self.clock_read_at.is_some() {
            let mark = Some(self.last_mark + MARK_INTERVAL);
            let key = self.bot.wakes_at().filter(|&wake| wake > self.game_time);
            let next = Micros::earliest([mark, key, self.own.next_deadline()]);
            own = next.map(|next| now + (next - self.game_time));
        }
        Micros::earliest([own, self.link.next_deadline()])
    }

    fn is_decided(&self) -> bool {
        self.round.playback().verdict().is_some()
    }

    fn starts_at(&self) -> Option<Micros> {
        match self.round.clock_status() {
            ClockStatus::Starts(start) if !self.is_decided() => {
                Some(start.counts_from + Micros::from_secs(start.countdown.into()))
            }
            _ => None,
        }
    }

    fn run_clock(&mut self, now: Micros) -> Result<(), LinkFault> {
        if let Some(read_at) = &mut self.clock_read_at {
            self.game_time += now - *read_at;
            *read_at = now;
            self.own.advance_to(self.game_time);
        }
        self.obey_clock_status(now)
    }

    fn obey_clock_status(&mut self, now: Micros) -> Result<(), LinkFault> {
        match (self.starts_at(), self.clock_read_at) {
            (Some(starts_at), None) if starts_at <= now => self.clock_read_at = Some(now),
            (None, Some(_)) => {
                self.clock_read_at = None;
                // This entry is often at the very instant of the last mark.
                self.own.apply(self.game_time, Command::ReleaseAll.into());
                self.report(now)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn handle(&mut self, event: &LinkEvent, now: Micros) -> Result<(), LinkFault> {
        match event {
            LinkEvent::RoundTrip(round_trip) => {
                self.round.set_round_trip(*round_trip);
                if self.round.clock_status() == ClockStatus::PausedHere {
                    self.round.ready(0, now);
                }
            }
            LinkEvent::Dropped => self.round.halt(now),
            LinkEvent::Message(message) => {
                self.round.receive(message, now).map_err(LinkFault::Breach)?;
                self.has_far_verdict |= matches!(message, PeerMessage::Verdict(_));
                if let PeerMessage::Journal(part) = message {
                    self.far.follow(&part.entries, part.complete_to);
                    drop(self.far.drain_events());
                    for transfer in self.far.take_sent() {
                        self.own.expect(transfer);
                    }
                }
            }
            LinkEvent::Ended(fault) => return Err(fault.clone()),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, now: Micros) -> Result<(), LinkFault> {
        self.own.advance_to(self.game_time);
        if self.own.board().setup().mode.is_cooperative() {
            self.bot.see_partner(&self.far.board().snapshot());
        }
        while self.game_time < LONGEST_PLAY
            && let Some(command) = self.bot.act(&self.own.board().snapshot(), self.game_time)
        {
            self.own.apply(self.game_time, command);
        }
        let has_entries = self.own.journal().iter().next().is_some();
        if has_entries || self.game_time >= self.last_mark + MARK_INTERVAL {
            self.report(now)?;
        }
        Ok(())
    }

    fn report(&mut self, now: Micros) -> Result<(), LinkFault> {
        drop(self.own.drain_events());
        for transfer in self.own.take_sent() {
            self.far.expect(transfer);
        }
        self.last_mark = self.game_time;
        self.round.add_own(own_part(&mut self.own, self.game_time), now).map_err(LinkFault::Breach)
    }
}
