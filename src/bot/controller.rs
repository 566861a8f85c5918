//! Turns snapshots into commands: plans each piece, then sends its keys one at a time.

use super::key_path::{KeyPath, KeyPaths};
use super::pace::PieceTiming;
use super::profile::Profile;
use super::simulation::{Keystroke, Simulation, TimedPiece};
use super::weights::PlayStyle;
use super::{plan, skills};
use crate::rules::{
    Action, Command, Micros, PieceCommand, Player, Rival, Rng, Seed, Snapshot, Stream,
};

/// A computer player. All that it needs is in each snapshot, so it can join a round at any instant.
#[derive(Clone, Debug)]
pub struct Bot {
    profile: Profile,
    rng: Rng,
    /// The number of the piece that the timing and the plan are for.
    piece: Option<u32>,
    timing: PieceTiming,
    plan: Option<Plan>,
    /// No command is sent before this.
    next_key: Micros,
    /// Soft drop is down, and the piece should have landed by then.
    soft_drop_until: Option<Micros>,
    wakes_at: Option<Micros>,
    /// In co-op, the partner is out or close to it.
    partner_needs_help: bool,
}

/// What the bot has chosen to do with the piece in play.
#[derive(Clone, Debug)]
struct Plan {
    /// The keys still to press.
    path: KeyPath,
    /// The lines that were waiting when the plan was made.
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
    pub fn new(level: Rival, seed: Seed, player: Player) -> Self {
        Self::with_profile(level.into(), seed, player)
    }

    /// A computer that plays by any profile, and not as one of the rivals.
    pub fn with_profile(profile: Profile, seed: Seed, player: Player) -> Self {
        Self {
            profile,
            rng: Rng::new(seed, Stream::Cpu(player)),
            piece: None,
            timing: PieceTiming::default(),
            plan: None,
            next_key: Micros::ZERO,
            soft_drop_until: None,
            wakes_at: Some(Micros::ZERO),
            partner_needs_help: false,
        }
    }

    /// To be called whenever the snapshot changed or [`Self::wakes_at`] came. `now` is game time, no
    /// earlier than the snapshot's, and the snapshot must reflect every command returned so far.
    pub fn act(&mut self, snapshot: &Snapshot, now: Micros) -> Option<PieceCommand> {
        match self.decide(snapshot, now) {
            Decision::Send(command) => {
                self.next_key = now + self.profile.pace.key_gap;
                self.wakes_at = Some(self.next_key);
                Some(command)
            }
            Decision::WaitUntil(time) => {
                self.wakes_at = Some(time);
                None
            }
            Decision::WaitForPiece => {
                self.wakes_at = None;
                None
            }
        }
    }

    /// Shows it the other board. In co-op it takes lines as they come while its partner is out or
    /// in danger.
    pub fn see_partner(&mut self, partner: &Snapshot) {
        self.partner_needs_help = partner.needs_help();
    }

    /// When it next wants [`Self::act`] if the snapshot stays as it is: always after the last call.
    pub fn wakes_at(&self) -> Option<Micros> {
        self.wakes_at
    }

    fn decide(&mut self, snapshot: &Snapshot, now: Micros) -> Decision {
        let Some(active) = snapshot.active else { return Decision::WaitForPiece };
        if self.piece != Some(snapshot.stats.pieces) {
            self.start_piece(snapshot, now);
        }
        if now < self.next_key {
            return Decision::WaitUntil(self.next_key);
        }
        if let Some(until) = self.soft_drop_until {
            if now < until && !active.has_landed() {
                return Decision::WaitUntil(until);
            }
            self.soft_drop_until = None;
            // For no piece in particular: were it dropped as stale, the key would stay down.
            return Decision::Send(Command::Release(Action::SoftDrop).into());
        }
        if now < self.timing.first_key {
            return Decision::WaitUntil(self.timing.first_key);
        }
        let simulation = Simulation::new(snapshot, self.profile.pace.key_gap);
        match simulation.wait(TimedPiece { active, at: snapshot.now }, now) {
            Some(piece) => self.steer(snapshot, &simulation, piece),
            None => Decision::WaitForPiece,
        }
    }

    fn start_piece(&mut self, snapshot: &Snapshot, now: Micros) {
        let last = if self.piece.is_some() { Some(self.timing) } else { None };
        self.timing = self.profile.pace.timing(last, snapshot, now, &mut self.rng);
        self.piece = Some(snapshot.stats.pieces);
        self.plan = None;
        // A soft drop that is still down was meant for the piece before.
        if self.soft_drop_until.is_some() {
            self.soft_drop_until = Some(now);
        }
    }

    fn new_plan(&mut self, snapshot: &Snapshot, piece: TimedPiece) -> Plan {
        let mut profile = self.profile;
        if self.partner_needs_help {
            profile.style = PlayStyle::Lines;
        }
        Plan {
            path: plan::choose(&profile, snapshot, piece, &mut self.rng),
            waiting_garbage: snapshot.waiting_garbage,
            used_skill: false,
        }
    }

    fn steer(
        &mut self,
        snapshot: &Snapshot,
        simulation: &Simulation,
        piece: TimedPiece,
    ) -> Decision {
        let kept = self.plan.take().and_then(|plan| plan.revalidated(snapshot, simulation, piece));
        let plan = kept.unwrap_or_else(|| self.new_plan(snapshot, piece));
        let plan = self.plan.insert(plan);
        let send = |command| Decision::Send(PieceCommand { command, for_piece: self.piece });

        if let Some(key) = plan.path.keys.pop_front() {
            if key == Keystroke::SonicDrop {
                self.soft_drop_until = simulation.press(piece, key).map(|landed| landed.at);
            }
            return send(key.command());
        }
        let is_wanted = |skill| !self.profile.saves_skills || skills::is_time_for(skill, snapshot);
        if !plan.used_skill && snapshot.next_skill.is_some_and(is_wanted) {
            plan.used_skill = true;
            return send(Command::Tap(Action::Skill));
        }
        let drop_at = self.timing.drop.max(snapshot.hard_drop_from);
        if piece.at < drop_at {
            return Decision::WaitUntil(drop_at);
        }
        send(Command::Tap(Action::HardDrop))
    }
}

impl Plan {
    /// The same placement, by other keys if the piece is not where it should be: a command came
    /// late, gravity changed, or a pause let go of soft drop. `None` if a new search is needed.
    fn revalidated(
        self,
        snapshot: &Snapshot,
        simulation: &Simulation,
        piece: TimedPiece,
    ) -> Option<Self> {
        if snapshot.waiting_garbage > self.waiting_garbage {
            return None;
        }
        if self.path.works_from(simulation, piece) {
            return Some(self);
        }
        let mut paths = KeyPaths::new(*simulation, piece, self.path.holds());
        let path = paths.find(|path| path.placement == self.path.placement)?;
        Some(Self { path, ..self })
    }
}

#[cfg(test)]
impl Bot {
    /// Forces `path` as the plan for the snapshot's piece.
    pub(super) fn set_path(&mut self, path: KeyPath, snapshot: &Snapshot) {
        self.start_piece(snapshot, snapshot.now);
        self.timing.first_key = snapshot.now;
        self.plan = Some(Plan { path, waiting_garbage: 0, used_skill: false });
    }
}
