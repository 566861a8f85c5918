//! Which host a guest calls next. Each gets one guess at the code.

use crossbeam_channel::{Receiver, bounded, never};

use super::dial::{self, KnownHost, Reached};
use crate::app::JoinPlan;
use crate::net::LinkFault;
use crate::rules::Micros;
use crate::runtime::threads::Thread;

const REDIAL_INTERVAL: Micros = Micros::from_millis(500);
/// Whoever answers gets a guess, so a flood of false announcements must not get many.
const MOST_HOSTS: usize = 5;

/// What a `network-dial` thread comes back with.
pub type Dialled = Result<Reached, LinkFault>;

/// Where a guest's connections come from.
pub struct Guest {
    plan: JoinPlan,
    /// Where the latest connection led.
    latest: Option<KnownHost>,
    /// Those that have turned out not to be its host.
    others: Vec<KnownHost>,
    /// Why the first of those that were searched for has turned it away.
    refusal: Option<LinkFault>,
    dialling: Option<Receiver<Dialled>>,
    next_dial: Micros,
}

impl Guest {
    /// Begins to look for its host.
    pub fn new(plan: JoinPlan) -> Self {
        let JoinPlan { code, address, searches } = plan.clone();
        let dialling = in_background(move || match address.as_ref().map(dial::by_address) {
            Some(dialled) if dialled.is_ok() || !searches => dialled,
            _ => dial::by_code(code, &[]),
        });
        Self {
            plan,
            latest: None,
            others: Vec::new(),
            refusal: None,
            dialling: Some(dialling),
            next_dial: Micros::ZERO,
        }
    }

    pub fn plan(&self) -> &JoinPlan {
        &self.plan
    }

    pub fn dialling(&self) -> Receiver<Dialled> {
        self.dialling.clone().unwrap_or_else(never)
    }

    /// If no host is left to try, the fault is that of the one that was tried.
    pub fn on_dialled(&mut self, dialled: Dialled, now: Micros) -> Dialled {
        self.dialling = None;
        self.next_dial = now + REDIAL_INTERVAL;
        let reached = dialled.map_err(|fault| self.refusal.take().unwrap_or(fault))?;
        self.latest = Some(reached.host.clone());
        Ok(reached)
    }

    /// The latest host has not let it in. Returns whether it looks for another.
    pub fn try_another_host(&mut self, fault: &LinkFault) -> bool {
        let Some(host) = self.latest.take() else { return false };
        // A host at the usual address that has the code's first digits is the one that is meant.
        let is_mistyped = host.name.is_none() && *fault == LinkFault::WrongCode;
        if !self.plan.searches || is_mistyped || self.others.len() + 1 >= MOST_HOSTS {
            return false;
        }
        if host.name.is_some() || *fault != LinkFault::NoAnswer {
            self.refusal.get_or_insert_with(|| fault.clone());
        }
        self.others.push(host);
        let (code, others) = (self.plan.code, self.others.clone());
        self.dialling = Some(in_background(move || dial::by_code(code, &others)));
        true
    }

    /// Another game has taken the place of the host that it had met.
    pub fn forget_latest_host(&mut self) {
        self.others.extend(self.latest.take());
    }

    /// After a drop it calls where the host was, and then searches, as the address may have changed.
    pub fn redial(&mut self, now: Micros) {
        if self.dialling.is_some() || now < self.next_dial {
            return;
        }
        let (code, latest, others) = (self.plan.code, self.latest.clone(), self.others.clone());
        // The host is on this machine, or at the end of a tunnel.
        let is_local = |host: &KnownHost| host.address.ip().is_loopback();
        let searches = !latest.iter().chain(&others).any(is_local) && others.len() < MOST_HOSTS;
        self.dialling = Some(in_background(move || {
            let again = latest.ok_or(LinkFault::HostNotFound).and_then(dial::again);
            if again.is_err() && searches { dial::by_code(code, &others) } else { again }
        }));
    }
}

fn in_background(dial: impl FnOnce() -> Dialled + Send + 'static) -> Receiver<Dialled> {
    let (sender, result) = bounded(1);
    Thread::spawn("network-dial", move || drop(sender.send(dial())));
    result
}
