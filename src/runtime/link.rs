//! How far behind the terminal is.
//!
//! A pseudo-terminal buffers many kilobytes, so a slow link never blocks the writer in time. The
//! game therefore asks the terminal a question now and then. Its answer says that everything
//! before it has been shown.

use std::collections::VecDeque;

use crate::rules::Micros;

pub const QUESTION: &[u8] = b"\x1b[c";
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
pub struct Link {
    unanswered: VecDeque<Question>,
    bytes_since_question: usize,
    last: Option<Answer>,
    quickest: Option<Micros>,
    is_slow: bool,
    disagreeing: u8,
    prompt_answers: u8,
}

impl Link {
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
        (now - oldest > self.quickest? + SLACK && now < give_up_at).then_some(give_up_at)
    }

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

    pub fn on_answer(&mut self, now: Micros) {
        let Some(Question { asked_at, bytes }) = self.unanswered.pop_front() else { return };
        self.quickest = Micros::earliest([self.quickest, Some(now - asked_at)]);
        let is_prompt = self.quickest.is_some_and(|quickest| now - asked_at <= quickest + SLACK);
        self.prompt_answers = if is_prompt { self.prompt_answers.saturating_add(1) } else { 0 };
        let last = self.last.replace(Answer { asked_at, at: now });
        // Between two questions that went out together, only the link's speed makes a difference.
        if let Some(last) =
            last.filter(|last| last.asked_at == asked_at && bytes >= BYTES_A_QUESTION)
        {
            let was_slow = now - last.at > SLOW_BYTE * bytes as u64;
            self.disagreeing = if was_slow == self.is_slow { 0 } else { self.disagreeing + 1 };
            if self.disagreeing == AGREEING_ANSWERS {
                (self.is_slow, self.disagreeing) = (was_slow, 0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Offers a frame every 30 ms for three seconds, after a large first one. Returns how many went
    /// out, the longest that one waited for the line, and whether the link was judged slow.
    fn run(byte_time: Micros, delay: Option<Micros>) -> (u32, u64, bool) {
        let (mut link, mut answers) = (Link::default(), VecDeque::new());
        let (mut line_free_at, mut sent, mut longest_wait) = (Micros::ZERO, 0, 0);
        for now in (0..100).map(|frame| Micros::from_millis(30 * frame)) {
            while let Some(&at) = answers.front().filter(|&&at| at <= now) {
                answers.pop_front();
                link.on_answer(at);
            }
            if link.behind_until(now).is_some() {
                continue;
            }
            let mut out = Vec::new();
            if sent == 0 {
                link.ask(&mut out, now);
            }
            link.write(&b"\x1b[1;1Habcd".repeat(if sent == 0 { 300 } else { 60 }), &mut out, now);
            longest_wait =
                longest_wait.max(if sent > 2 { (line_free_at - now).millis() } else { 0 });
            line_free_at = line_free_at.max(now);
            for part in out.split_inclusive(|&byte| byte == b'c') {
                line_free_at += byte_time * part.len() as u64;
                answers.extend(
                    delay.filter(|_| part.ends_with(QUESTION)).map(|delay| line_free_at + delay),
                );
            }
            sent += 1;
        }
        (sent, longest_wait, link.is_slow())
    }

    #[test]
    fn a_slow_link_gets_fewer_frames_and_no_queue() {
        let (sent, longest_wait, is_slow) = run(Micros(87), Some(Micros::ZERO));
        assert!(sent < 60 && longest_wait < 100 && is_slow, "{sent} {longest_wait}");
    }

    #[test]
    fn a_terminal_is_asked_rarely_only_while_it_keeps_up() {
        let (mut link, mut now) = (Link::default(), Micros::ZERO);
        // Sends so many frames of 300 bytes, and counts the questions.
        let mut send = |frames: usize, delay: Micros| {
            let asks = |_: &usize| {
                link.write(&b"\x1b[1;1Habcd".repeat(30), &mut Vec::new(), now);
                let has_asked = !link.has_answered_all();
                now += delay;
                link.on_answer(now);
                has_asked
            };
            (0..frames).filter(asks).count()
        };
        let (prompt, late) = (Micros::from_millis(1), Micros::from_millis(100));
        assert_eq!([send(8, prompt), send(70, prompt)], [8, 10]);
        assert_eq!([send(7, late), send(7, late)], [1, 7]);
    }

    #[test]
    fn a_distant_terminal_and_one_that_never_answers_get_every_frame() {
        assert_eq!(run(Micros::ZERO, Some(Micros::from_millis(150))), (100, 0, false));
        assert_eq!(run(Micros::ZERO, None), (100, 0, false));
    }
}
