//! A terminal that answers late and in bursts, as it does over SSH on Wi-Fi.

use std::time::{Duration, Instant};

use crate::support::{ANSWER, CTRL_C, Home, LIMIT, QUESTION, Terminal};

const BURST_GAP: Duration = Duration::from_millis(100);
/// The bursts that must each find a new question, which only a game that still draws can ask.
const BURSTS: u32 = 100;

#[test]
fn a_game_keeps_drawing_and_can_be_quit_while_answers_come_in_bursts() {
    let home = Home::new();
    let mut command = home.game("play --mode marathon --p1 cpu5 --p2 cpu5 --no-countdown");
    command.env_remove("NO_COLOR");
    let mut game = Terminal::run(command);
    game.resize(132, 45);

    let started = Instant::now();
    let mut answered = 0;
    let mut bursts = 0;
    while bursts < BURSTS {
        assert!(started.elapsed() < LIMIT, "it froze at\n{}", game.screen().contents());
        let burst_at = Instant::now() + BURST_GAP;
        while let Some(time_left) = burst_at.checked_duration_since(Instant::now()) {
            game.read(time_left);
        }
        let asked = game.output.windows(QUESTION.len()).filter(|it| *it == QUESTION).count();
        if asked > answered {
            game.send(ANSWER.repeat(asked - answered));
            answered = asked;
            bursts += 1;
        }
    }
    game.answers = true;
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
}
