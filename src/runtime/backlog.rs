//! How far behind the terminal is.
//!
//! A pseudo-terminal buffers many kilobytes, so a slow link never blocks the writer in time. The
//! game therefore asks the terminal a question now and then. Its answer says that everything
//! before it has been shown.

use std::collections::VecDeque;

use crate::rules::Micros;

const QUESTION: &[u8] = b"\x1b[c";
const BYTES_A_QUESTION: usize = 256;
/// Each answer wakes the input thread, so a terminal that keeps up is asked less often.
const BYTES_A_RARE_QUESTION: usize = 2048;
/// It keeps up once so many answers in a row were in time.
const PROMPT_ANSWERS: u8 = 8;
/// A terminal that has answered none of so many is asked no more.
const MOST_UNANSWERED: usize = 64;
/// Frames are skipped while an answer is this much later than the quickest one was.
const SLACK: Micros = Micros::from_millis(40);
/// After this long with no answer, frames go out as if the terminal never answered.
const GIVE_UP: Micros = Micros::from_secs(4);
/// A link that takes longer for a byte is slow. It is about 400,000 baud.
const SLOW_BYTE: Micros = Micros(25);
/// So many answers in a row have to agree before the link is judged anew.
const AGREEING_ANSWERS: u8 = 3;

#[derive(Clone, Copy)]
struct Question {
    asked_at: Micros,
    /// Written since the question before.
    bytes: usize,
}

#[derive(Clone, Copy)]
struct Answer {
    asked_at: Micros,
    at: Micros,
}

/// The questions that the terminal has yet to answer, and what its answers have shown.
#[derive(Default)]
pub struct Backlog {
    unanswered: VecDeque<Question>,
    bytes_since_question: usize,
    last: Option<Answer>,
    quickest: Option<Micros>,
    is_slow: bool,
    disagreeing: u8,
    prompt_answers: u8,
}

impl Backlog {
    /// Whether the line to the terminal carries few bytes a second.
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    pub fn has_ever_answered(&self) -> bool {
        self.last.is_some()
    }

    pub fn has_answered_all(&self) -> bool {
        self.unanswered.is_empty()
    }

    /// While the terminal is behind: the time at which to stop waiting for it.
    pub fn behind_until(&self, now: Micros) -> Option<Micros> {
        let oldest = self.unanswered.front()?.asked_at;
        let give_up_at = oldest.max(self.last?.at) + GIVE_UP;
        let is_late = now - oldest > self.quickest? + SLACK;
        if is_late && now < give_up_at { Some(give_up_at) } else { None }
    }

    /// Appends a question, unless the terminal has shown that it never answers.
    pub fn ask(&mut self, out: &mut Vec<u8>, now: Micros) {
        if self.has_ever_answered() || self.unanswered.len() < MOST_UNANSWERED {
            out.extend(QUESTION);
            self.unanswered.push_back(Question {
                asked_at: now,
                bytes: std::mem::take(&mut self.bytes_since_question),
            });
        }
    }

    /// Appends a frame, with questions between its control sequences.
    pub fn write(&mut self, frame: &[u8], out: &mut Vec<u8>, now: Micros) {
        let keeps_up = !self.is_slow && self.prompt_answers >= PROMPT_ANSWERS;
        let spacing = if keeps_up { BYTES_A_RARE_QUESTION } else { BYTES_A_QUESTION };
        for part in frame.chunk_by(|_, &next| next != 0x1b) {
            if self.bytes_since_question >= 2 * spacing {
                self.ask(out, now);
            }
            out.extend(part);
            self.bytes_since_question += part.len();
        }
        if self.bytes_since_question >= spacing {
            self.ask(out, now);
        }
    }

    /// The terminal has answered the oldest open question.
    pub fn on_answer(&mut self, now: Micros) {
        let Some(Question { asked_at, bytes }) = self.unanswered.pop_front() else { return };
        let delay = now - asked_at;
        let quickest = self.quickest.map_or(delay, |quickest| quickest.min(delay));
        self.quickest = Some(quickest);
        if delay <= quickest + SLACK {
            self.prompt_answers = self.prompt_answers.saturating_add(1);
        } else {
            self.prompt_answers = 0;
        }
        let Some(last) = self.last.replace(Answer { asked_at, at: now }) else { return };
        // Between two questions that went out together, only the line's speed makes a difference.
        if last.asked_at == asked_at && bytes >= BYTES_A_QUESTION {
            self.judge_speed(now - last.at > SLOW_BYTE * bytes as u64);
        }
    }

    fn judge_speed(&mut self, was_slow: bool) {
        if was_slow == self.is_slow {
            self.disagreeing = 0;
            return;
        }
        self.disagreeing += 1;
        if self.disagreeing == AGREEING_ANSWERS {
            self.is_slow = was_slow;
            self.disagreeing = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ten bytes of a frame.
    const CELLS: &[u8] = b"\x1b[1;1Habcd";

    #[derive(Debug, Default, PartialEq)]
    struct Run {
        frames_sent: u32,
        /// The longest that a frame waited for the line.
        longest_wait: Micros,
        is_slow: bool,
    }

    /// Offers a frame every 30 ms for three seconds, after a large first one. With no `delay` the
    /// terminal never answers.
    fn run(byte_time: Micros, delay: Option<Micros>) -> Run {
        let mut backlog = Backlog::default();
        let mut answers = VecDeque::new();
        let mut line_free_at = Micros::ZERO;
        let mut run = Run::default();
        for now in (0..100).map(|frame| Micros::from_millis(30 * frame)) {
            while let Some(&at) = answers.front().filter(|&&at| at <= now) {
                answers.pop_front();
                backlog.on_answer(at);
            }
            if backlog.behind_until(now).is_some() {
                continue;
            }
            let mut out = Vec::new();
            if run.frames_sent == 0 {
                backlog.ask(&mut out, now);
                backlog.write(&CELLS.repeat(300), &mut out, now);
            } else {
                backlog.write(&CELLS.repeat(60), &mut out, now);
            }
            if run.frames_sent > 2 {
                run.longest_wait = run.longest_wait.max(line_free_at - now);
            }
            line_free_at = line_free_at.max(now);
            for part in out.split_inclusive(|&byte| byte == b'c') {
                line_free_at += byte_time * part.len() as u64;
                if let Some(delay) = delay
                    && part.ends_with(QUESTION)
                {
                    answers.push_back(line_free_at + delay);
                }
            }
            run.frames_sent += 1;
        }
        run.is_slow = backlog.is_slow();
        run
    }

    #[test]
    fn a_slow_link_gets_fewer_frames_and_no_queue() {
        let run = run(Micros(87), Some(Micros::ZERO));
        assert!(run.frames_sent < 60, "{run:?}");
        assert!(run.longest_wait < Micros::from_millis(100), "{run:?}");
        assert!(run.is_slow);
    }

    #[test]
    fn a_terminal_is_asked_rarely_only_while_it_keeps_up() {
        let mut backlog = Backlog::default();
        let mut now = Micros::ZERO;
        // Sends so many frames of 300 bytes, and counts the questions.
        let mut send = |frames: usize, delay: Micros| {
            let mut questions = 0;
            for _ in 0..frames {
                backlog.write(&CELLS.repeat(30), &mut Vec::new(), now);
                if !backlog.has_answered_all() {
                    questions += 1;
                }
                now += delay;
                backlog.on_answer(now);
            }
            questions
        };
        let prompt = Micros::from_millis(1);
        let late = Micros::from_millis(100);
        assert_eq!([send(8, prompt), send(70, prompt)], [8, 10]);
        assert_eq!([send(7, late), send(7, late)], [1, 7]);
    }

    #[test]
    fn a_distant_terminal_and_one_that_never_answers_get_every_frame() {
        let every_frame = Run { frames_sent: 100, longest_wait: Micros::ZERO, is_slow: false };
        assert_eq!(run(Micros::ZERO, Some(Micros::from_millis(150))), every_frame);
        assert_eq!(run(Micros::ZERO, None), every_frame);
    }
}
