//! A cup, from the command line.

use crate::commands::assert_refused;
#[cfg(unix)]
use crate::support::CTRL_C;
use crate::support::Home;

#[test]
fn names_and_rounds_that_make_no_cup_are_refused() {
    let home = Home::new();
    for (arguments, code, cause) in [
        ("cup Ann", 2, "2 to 8"),
        ("cup Ann ann", 2, "twice"),
        ("cup Ann rival5 cpu2", 2, "twice"),
        ("cup Dozy rival1", 2, "twice"),
        ("cup Ann rival99", 2, "rival99"),
        ("cup Ann Bo --rounds 61", 2, "1 to 60"),
        ("cup --rounds none", 2, "1 to 60"),
        ("cup --continue", 1, "no unfinished cup"),
    ] {
        assert_refused(&home, arguments, code, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_cup_that_is_quit_in_mid_round_goes_on_from_there() {
    let home = Home::new();
    let mut game = home.start("cup Ann Bo rival1 --rounds 3");
    game.expect("Round 1 of 3").expect("Ann on the left").expect("Bo on the right").send("\r");
    // The lesson goes once a piece has been dropped.
    game.expect("Space drop");
    game.press_calmly(" ", |screen| !screen.contents().contains("Space drop"));
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    home.start("cup --continue").expect("PAUSED").expect("Cup table");
}

#[cfg(unix)]
#[test]
fn a_cup_of_rivals_goes_straight_to_its_podium() {
    Home::new().start("cup dozy rival16").expect("Zenith").press_for("x", "New cup");
}
