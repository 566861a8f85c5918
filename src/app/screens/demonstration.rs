//! Two computers playing a round, while nobody touches the title screen. It leaves no file.

use std::sync::Arc;

use crate::app::{Context, Finished, Go, Reply, Request, RoundEnd, RoundKind, RoundSpec, Screen};
use crate::keys::Press;
use crate::rules::{Difficulty, Micros, PerPlayer, Rival, RoundSetup, Seat, Timed};
use crate::settings::{MatchConfig, Settings};

const RESULT_SHOWN: Micros = Micros::from_secs(4);

/// The round that is shown.
#[derive(Clone, Debug)]
pub struct Demonstration {
    pub config: MatchConfig,
    pub setup: RoundSetup,
    /// With the wall time at which the round ended.
    pub finished: Option<Timed<Arc<Finished>>>,
}

impl Demonstration {
    pub(super) fn begin(context: &mut Context) -> Self {
        let mut settings = Settings::default();
        settings.setup.difficulty = Difficulty::Hard;
        settings.setup.seats = PerPlayer([Rival::CPU4, Rival::CPU5].map(Seat::Cpu));
        let config = MatchConfig::new(&settings);
        let setup = config.round(context.history.take_seed());

        let mut spec = RoundSpec::new(context.screen, &config, setup);
        spec.kind = RoundKind::Demonstration;
        context.request(Request::PrepareRound(spec.into()));
        context.request(Request::Resume);
        Self { config, setup, finished: None }
    }
}

impl Screen for Demonstration {
    fn key(&mut self, _: Press, _: &mut Context) -> Go {
        Go::Home(None)
    }

    fn deadline(&self) -> Option<Micros> {
        Some(self.finished.as_ref()?.at + RESULT_SHOWN)
    }

    fn tick(&mut self, _: &mut Context) -> Go {
        Go::Back
    }

    fn interrupt(&mut self, _: &mut Context) -> Go {
        Go::Back
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        if let Reply::RoundEnded(_, round) = reply {
            self.finished = Some(Timed { at: context.now, what: round });
        }
        Go::Stay
    }

    fn close(&mut self, context: &mut Context) {
        context.request(Request::EndRound(RoundEnd::Left));
    }
}
