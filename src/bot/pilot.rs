//! The computer at the keys: it looks, plans, and presses one key at a time.

use super::pace::Timetable;
use super::profile::Profile;
use super::rehearsal::{Key, Moment, Simulation};
use super::route::{Route, Routes};
use super::{plan, skills};
use crate::rules::{
    Action, Command, CpuLevel, Micros, PieceCommand, Player, Rng, Seed, Snapshot, Stream,
};

#[derive(Clone, Debug)]
pub struct Bot {
    profile: Profile,
    rng: Rng,
    /// The number of the piece that the timetable and the plan are for.
    piece: Option<u32>,
    timetable: Timetable,
    plan: Option<Plan>,
    /// No command is sent before this.
    next_key: Micros,
    /// Soft drop is down, and the piece should have landed by then.
    sinking_until: Option<Micros>,
    wakes_at: Option<Micros>,
}

#[derive(Clone, Debug)]
struct Plan {
    /// The keys still to press.
    route: Route,
    /// What was waiting when it was made.
    waiting_garbage: u32,
    used_skill: bool,
}

enum Decision {
    Send(PieceCommand),
    WaitUntil(Micros),
    WaitForPiece,
}

impl Bot {
    /// Each player has a stream of their own, so two equal computers do not mirror each other.
    pub fn new(level: CpuLevel, seed: Seed, player: Player) -> Self {
        Self::with_profile(level.into(), seed, player)
    }

    pub fn with_profile(profile: Profile, seed: Seed, player: Player) -> Self {
        Self {
            profile,
            rng: Rng::new(seed, Stream::Cpu(player)),
            piece: None,
            timetable: Timetable::default(),
            plan: None,
            next_key: Micros::ZERO,
            sinking_until: None,
            wakes_at: Some(Micros::ZERO),
        }
    }

    /// To be called whenever the snapshot changed or [`Self::wakes_at`] came. `now` is game time, no
    /// earlier than the snapshot's, and the snapshot must reflect every order returned so far.
    pub fn act(&mut self, snapshot: &Snapshot, now: Micros) -> Option<PieceCommand> {
        let (order, wakes_at) = match self.decide(snapshot, now) {
            Decision::Send(order) => {
                self.next_key = now + self.profile.pace.key_gap;
                (Some(order), Some(self.next_key))
            }
            Decision::WaitUntil(time) => (None, Some(time)),
            Decision::WaitForPiece => (None, None),
        };
        self.wakes_at = wakes_at;
        order
    }

    /// When it next wants [`Self::act`] if the snapshot stays as it is: always after the last call.
    pub fn wakes_at(&self) -> Option<Micros> {
        self.wakes_at
    }

    fn decide(&mut self, snapshot: &Snapshot, now: Micros) -> Decision {
        let Some(active) = snapshot.active else { return Decision::WaitForPiece };
        if self.piece != Some(snapshot.stats.pieces) {
            self.meet_piece(snapshot, now);
        }
        if now < self.next_key {
            return Decision::WaitUntil(self.next_key);
        }
        if let Some(until) = self.sinking_until {
            if now < until && !active.has_landed() {
                return Decision::WaitUntil(until);
            }
            self.sinking_until = None;
            // For no piece in particular: were it dropped as stale, the key would stay down.
            return Decision::Send(Command::Release(Action::SoftDrop).into());
        }
        if now < self.timetable.first_key {
            return Decision::WaitUntil(self.timetable.first_key);
        }
        let rehearsal = Simulation::new(snapshot, self.profile.pace.key_gap);
        match rehearsal.wait(Moment { active, at: snapshot.now }, now) {
            Some(moment) => self.steer(snapshot, &rehearsal, moment),
            None => Decision::WaitForPiece,
        }
    }

    fn meet_piece(&mut self, snapshot: &Snapshot, now: Micros) {
        let pace = &self.profile.pace;
        self.piece = Some(snapshot.stats.pieces);
        self.timetable = pace.timetable(self.timetable, snapshot.row_time, now, &mut self.rng);
        self.plan = None;
        self.sinking_until = self.sinking_until.map(|_| now);
    }

    fn steer(&mut self, snapshot: &Snapshot, rehearsal: &Simulation, moment: Moment) -> Decision {
        let plan = self.plan.take().and_then(|plan| plan.kept_up(snapshot, rehearsal, moment));
        let plan = self.plan.insert(plan.unwrap_or_else(|| Plan {
            route: plan::choose(&self.profile, snapshot, moment, &mut self.rng),
            waiting_garbage: snapshot.waiting_garbage,
            used_skill: false,
        }));
        let send = |command| Decision::Send(PieceCommand { command, for_piece: self.piece });

        if let Some(key) = plan.route.keys.pop_front() {
            if key == Key::Sink {
                self.sinking_until = rehearsal.press(moment, key).map(|landed| landed.at);
            }
            return send(key.command());
        }
        let is_wanted = |skill| !self.profile.saves_skills || skills::is_time_for(skill, snapshot);
        if !plan.used_skill && snapshot.next_skill.is_some_and(is_wanted) {
            plan.used_skill = true;
            return send(Command::Tap(Action::Skill));
        }
        match self.timetable.drop.max(snapshot.hard_drop_from) {
            due if moment.at < due => Decision::WaitUntil(due),
            _ => send(Command::Tap(Action::HardDrop)),
        }
    }
}

impl Plan {
    /// The same placement, by other keys if the piece is not where it should be: an order came
    /// late, gravity changed, or a pause let go of soft drop. `None` if it is time to think again.
    fn kept_up(self, snapshot: &Snapshot, rehearsal: &Simulation, moment: Moment) -> Option<Self> {
        if snapshot.waiting_garbage > self.waiting_garbage {
            return None;
        }
        if self.route.works_from(rehearsal, moment) {
            return Some(self);
        }
        let mut routes = Routes::new(*rehearsal, moment, self.route.holds());
        let route = routes.find(|route| route.placement == self.route.placement)?;
        Some(Self { route, ..self })
    }
}

#[cfg(test)]
impl Bot {
    /// Makes up its mind for it, as if it had chosen `route` when it first looked at the snapshot.
    pub(super) fn set_route(&mut self, route: Route, snapshot: &Snapshot) {
        self.meet_piece(snapshot, snapshot.now);
        self.timetable.first_key = snapshot.now;
        self.plan = Some(Plan { route, waiting_garbage: 0, used_skill: false });
    }
}
