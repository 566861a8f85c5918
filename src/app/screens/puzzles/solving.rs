//! One puzzle in play, with undo, restart and hints.

use std::sync::Arc;

use super::paste::Paste;
use super::task::{PuzzleOrigin, PuzzleTask};
use crate::app::nav::Nav;
use crate::app::screens::{Occasion, Sharing};
use crate::app::{
    Context, Destination, Go, Question, Reply, Request, RoundEnd, RoundKind, RoundSpec, Screen,
};
use crate::keys::{Key, Press};
use crate::puzzle::{Chapter, FumenQueue, PuzzleEdit, PuzzleHint, PuzzleId};
use crate::replay::Identity;
use crate::rules::{
    Command, EndReason, Micros, Named, PerPlayer, Player, Puzzle, PuzzleGoal, RecordedBoard,
    RoundSetup, Seat, Side,
};
use crate::settings::neighbour;
use crate::sound::{Cue, Music};

/// A hard drop's key also confirms, so for this long after the last piece it does not.
const DROP_GUARD: Micros = Micros::from_millis(400);
/// The last puzzle of a chapter stays in sight for this long before the celebration.
const CELEBRATION_DELAY: Micros = Micros::from_millis(900);

/// A puzzle that a player is trying.
#[derive(Clone, Debug)]
pub struct Solving {
    pub task: PuzzleTask,
    pub setup: RoundSetup,
    pub identities: PerPlayer<Identity>,
    pub phase: SolvingPhase,
    pub hint: HintState,
    pub paste: Paste,
    /// The board as each piece appeared, and as it ended.
    history: Vec<Arc<RecordedBoard>>,
    attempt: u32,
    /// For a chapter that this puzzle has just finished, with when it is due.
    celebration: Option<(Occasion, Micros)>,
}

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolvingPhase {
    Playing,
    /// The window was too small. Nothing moves until the next key.
    Waiting,
    Over {
        is_solved: bool,
        since: Micros,
    },
}

/// The hint for the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintState {
    NotAsked,
    Searching,
    Found(PuzzleHint),
}

impl Solving {
    pub const UNDO: char = 'u';
    pub const RESTART: char = 'r';
    pub const HINT: char = 'h';
    pub const GOAL: char = 'g';
    pub const SEATS: PerPlayer<Seat> = PerPlayer([Seat::Human, Seat::Empty]);

    pub(in crate::app) fn new(task: PuzzleTask, context: &mut Context) -> Self {
        let player = context.puzzle_setup(task.person.as_ref());
        let mut identities = PerPlayer::<Identity>::default();
        identities[Player::One] = task.person.clone().map(Into::into).unwrap_or_default();
        let mut solving = Self {
            setup: RoundSetup::of_puzzle(task.puzzle, player),
            task,
            identities,
            phase: SolvingPhase::Playing,
            hint: HintState::NotAsked,
            paste: Paste::default(),
            history: Vec::new(),
            attempt: 0,
            celebration: None,
        };
        solving.restart(context);
        solving
    }

    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    fn latest(&self) -> &RecordedBoard {
        self.history.last().expect("the first board is never undone")
    }

    fn restart(&mut self, context: &mut Context) {
        let board = self.setup.boards()[Player::One].take().expect("player 1 always plays");
        self.history = vec![Arc::new(RecordedBoard::new(board))];
        self.play_latest(context);
    }

    fn undo(&mut self, context: &mut Context) {
        if self.can_undo() {
            self.history.pop();
        }
        self.play_latest(context);
    }

    /// Starts the piece in play afresh, as it was before any move or hold.
    fn play_latest(&mut self, context: &mut Context) {
        self.drop_hint(context);
        self.attempt += 1;
        let mut board = self.latest().clone();
        let start = board.board().now();
        let has_ended = board.board().end().is_some();
        board.apply(start, Command::ReleaseAll.into());
        let spec = RoundSpec {
            screen: context.screen,
            kind: RoundKind::Practice { attempt: self.attempt },
            setup: self.setup,
            identities: self.identities.clone(),
            seats: Self::SEATS,
            boards: PerPlayer([Some(board), None]),
            start,
            past: None,
        };
        context.request(Request::PrepareRound(spec.into()));
        if !has_ended {
            self.resume(context);
        } else if !self.can_undo() {
            // The stack leaves the first piece no room.
            self.phase = SolvingPhase::Over { is_solved: false, since: context.now };
        }
    }

    /// With no gravity there is nothing to pause, unless the well cannot be seen.
    fn resume(&mut self, context: &mut Context) {
        if context.fits_wells() {
            self.phase = SolvingPhase::Playing;
            context.request(Request::Resume);
        } else {
            self.phase = SolvingPhase::Waiting;
            context.request(Request::Pause);
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, SolvingPhase::Over { .. })
    }

    /// The hint is for the piece as it appeared, so the piece goes back there. After a failed try,
    /// it is for the last piece.
    fn ask_for_hint(&mut self, context: &mut Context) {
        if self.is_over() {
            self.undo(context);
        } else {
            self.play_latest(context);
        }
        if self.is_over() {
            return;
        }
        self.hint = HintState::Searching;
        let board = Box::new(self.latest().board().clone());
        context.ask(Question::PuzzleHint { attempt: self.attempt, board });
    }

    fn drop_hint(&mut self, context: &mut Context) {
        if self.hint == HintState::Searching {
            context.request(Request::StopHint);
        }
        self.hint = HintState::NotAsked;
    }

    fn change_goal(&mut self, context: &mut Context) {
        let puzzle = self.task.puzzle;
        let mut goals = PuzzleGoal::ALL.to_vec();
        goals.retain(|&goal| Puzzle { goal, ..puzzle }.is_valid());
        self.task.puzzle.goal = neighbour(&goals, &puzzle.goal, Side::Right);
        self.setup = RoundSetup::of_puzzle(self.task.puzzle, self.setup.player1);
        self.restart(context);
    }

    fn share(&mut self, context: &mut Context) -> Go {
        context.request(Request::Pause);
        let snapshot = self.latest().board().snapshot();
        let mut queue = FumenQueue::shown_in(&snapshot);
        queue.pieces.truncate(snapshot.active.iter().len());
        queue.pieces.extend(snapshot.puzzle_queue().unwrap_or_default());
        Go::Open(Destination::Sharing(Sharing::of_stack(&snapshot.well, &queue)))
    }

    fn on_checkpoint(&mut self, board: Arc<RecordedBoard>, context: &mut Context) {
        self.drop_hint(context);
        let end = board.board().end();
        self.history.push(board);
        let Some(end) = end else { return };

        // Until the round is paused, the keys that confirm go to the board.
        context.request(Request::Pause);
        let is_solved = end.how == EndReason::ReachedGoal;
        self.phase = SolvingPhase::Over { is_solved, since: context.now };
        if is_solved {
            context.request(Request::Sound(Cue::Win));
        }
        if is_solved && self.task.origin != PuzzleOrigin::Fumen {
            self.record_solution(context);
        }
    }

    fn record_solution(&mut self, context: &mut Context) {
        let finished_before = self.finished_chapters(context);
        let id = PuzzleId::of(&self.task.puzzle);
        context.edit_puzzles(self.task.person.clone(), PuzzleEdit::Solve(id));
        let finished = self.finished_chapters(context);
        if let Some(&chapter) = finished.iter().find(|it| !finished_before.contains(it)) {
            let due = context.now + CELEBRATION_DELAY;
            self.celebration = Some((Occasion::Chapter { chapter, finished }, due));
        }
    }

    fn finished_chapters(&self, context: &Context) -> Vec<Chapter> {
        let record = context.puzzles_of(self.task.person.as_ref());
        let is_finished = |chapter: &Chapter| {
            chapter.puzzles().iter().all(|file| record.has_solved(PuzzleId::of(&file.puzzle)))
        };
        Chapter::ALL.into_iter().filter(is_finished).collect()
    }

    fn confirm(&mut self, context: &mut Context) -> Go {
        let SolvingPhase::Over { is_solved, since } = self.phase else { return Go::Stay };
        if context.now < since + DROP_GUARD {
            return Go::Stay;
        }
        if !is_solved {
            self.restart(context);
            return Go::Stay;
        }
        match self.task.origin {
            PuzzleOrigin::Chapter(..) | PuzzleOrigin::List => Go::Answer(Reply::NextPuzzle),
            PuzzleOrigin::Fumen | PuzzleOrigin::Elsewhere => Go::Back,
        }
    }
}

impl Screen for Solving {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if self.celebration.is_some() {
            return Go::Stay;
        }
        self.paste.fault = None;
        if press.key == Key::Escape {
            return Go::Back;
        }
        if press.key == Key::Backspace || press.letter == Some(Self::UNDO) {
            self.undo(context);
            return Go::Stay;
        }
        match press.shortcut() {
            Some(Self::RESTART) => self.restart(context),
            Some(Self::HINT) => self.ask_for_hint(context),
            Some(Self::GOAL) if self.task.origin == PuzzleOrigin::Fumen => {
                self.change_goal(context)
            }
            _ if press.key == Sharing::KEY && !press.repeat => return self.share(context),
            // In one of the sets of keys, H moves the piece.
            _ if press.key == Key::Tab && !press.repeat => self.ask_for_hint(context),
            _ if self.phase == SolvingPhase::Waiting => self.resume(context),
            _ => {
                if Nav::of(press, &context.settings.preferences.keymap) == Some(Nav::Confirm) {
                    return self.confirm(context);
                }
            }
        }
        Go::Stay
    }

    fn text(&mut self, letter: char, context: &mut Context) -> Go {
        self.paste.add(letter, context.now);
        Go::Stay
    }

    fn deadline(&self) -> Option<Micros> {
        self.celebration.as_ref().map(|&(_, due)| due).or(self.paste.deadline())
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        match self.celebration.take() {
            Some((occasion, _)) => Go::Open(Destination::Celebration(occasion)),
            None => self.paste.finish(context),
        }
    }

    fn interrupt(&mut self, context: &mut Context) -> Go {
        if !self.is_over() {
            self.resume(context);
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Checkpoint { attempt, board } if attempt == self.attempt => {
                self.on_checkpoint(board, context);
            }
            Reply::PuzzleHint { attempt, hint }
                if attempt == self.attempt && self.hint == HintState::Searching =>
            {
                self.hint = HintState::Found(hint);
            }
            _ => {}
        }
        Go::Stay
    }

    fn music(&self, _: &Context) -> Option<Music> {
        Some(Music::Menu)
    }

    /// The screen above may have played a round of its own.
    fn uncover(&mut self, context: &mut Context) {
        self.play_latest(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.drop_hint(context);
        context.request(Request::EndRound(RoundEnd::Left));
    }
}
