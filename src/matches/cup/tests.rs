use std::collections::BTreeSet;

use super::*;
use crate::rules::Named;
use crate::testing::person;

fn plan(names: &str, rounds: Option<u8>) -> CupPlan {
    CupPlan { entrants: names.chars().map(|name| person(&name.to_string())).collect(), rounds }
}

fn names(identities: impl IntoIterator<Item = Identity>) -> String {
    identities.into_iter().map(|who| who.name.to_string()).collect()
}

/// Plays the next round, which the name that comes first in `ranking` wins. Returns its two names.
fn play(cup: &mut Cup, ranking: &str) -> String {
    let fixture = cup.next().expect("a round is due");
    let seated = fixture.wells.map(|&id| cup.who(id).clone());
    let rank = |&player: &Player| ranking.find(seated[player].name.as_str());
    cup.begin(fixture);
    cup.record(Player::BOTH.into_iter().min_by_key(rank));
    names(seated.0)
}

fn play_to_final(cup: &mut Cup, ranking: &str) -> Vec<String> {
    let mut rounds = Vec::new();
    while !cup.next().expect("a round is due").is_final {
        rounds.push(play(cup, ranking));
    }
    rounds
}

#[test]
fn at_every_size_and_length_all_play_as_often_meet_as_many_and_wait_little() {
    for size in CupPlan::ENTRANTS {
        let everyone = &"ABCDEFGH"[..size];
        let mut cup = Cup::new(plan(everyone, Some(*CupPlan::ROUNDS.end())), Seed(1));
        let rounds = play_to_final(&mut cup, everyone);
        assert_eq!(rounds.len(), 60);

        for length in 1..=rounds.len() {
            let count = |name| rounds[..length].iter().filter(|it| it.contains(name)).count();
            let counts: BTreeSet<_> = everyone.chars().map(count).collect();
            assert!(counts.last().unwrap() - counts.first().unwrap() <= 1, "{size}: {rounds:?}");
        }
        for round_robin in rounds.chunks(size * (size - 1) / 2) {
            let pairs: BTreeSet<BTreeSet<_>> =
                round_robin.iter().map(|it| it.chars().collect()).collect();
            assert_eq!(pairs.len(), round_robin.len(), "{size}: {rounds:?}");
        }
        for name in everyone.chars() {
            let longest_wait = rounds.split(|it| it.contains(name)).map(<[_]>::len).max();
            assert!(longest_wait <= Some(size / 2 + 1), "{size}: {rounds:?}");
        }
    }
}

#[test]
fn four_play_each_other_once_and_the_final_decides_between_the_best_two() {
    let mut cup = Cup::new(plan("ABCD", None), Seed(1));
    assert_eq!(play_to_final(&mut cup, "DCBA").len(), 6);
    assert_eq!(names(cup.places()), "DCBA");

    let fixture = cup.next().unwrap();
    cup.begin(fixture);
    cup.record(None);
    assert_eq!(cup.next(), Some(fixture));
    play(&mut cup, "CD");
    assert_eq!((names(cup.places()).as_str(), cup.next()), ("CDBA", None));
}

#[test]
fn of_two_with_the_same_record_the_one_who_beat_the_other_is_ahead() {
    let mut cup = Cup::new(plan("ABCD", None), Seed(1));
    while let Some(fixture) = cup.next().filter(|it| !it.is_final) {
        let pair = names(fixture.wells.0.map(|id| cup.who(id).clone()));
        let has_upset = pair.contains('B') && pair.contains('D');
        play(&mut cup, if has_upset { "DB" } else { "BACD" });
    }
    assert_eq!(names(cup.places()), "BACD");
    assert_eq!(
        cup.table().iter().map(|row| row.count(RoundMark::Won)).collect::<Vec<_>>(),
        [2, 2, 1, 1]
    );
}

#[test]
fn someone_who_arrives_late_plays_until_they_have_caught_up() {
    let mut cup = Cup::new(plan("ABCD", None), Seed(1));
    for _ in 0..4 {
        play(&mut cup, "ABCD");
    }
    cup.follow(plan("ABCDE", None));
    let rounds = play_to_final(&mut cup, "EABCD");
    assert!(rounds[0].contains('E') && rounds[1].contains('E'), "{rounds:?}");
    assert!(cup.table().iter().all(|row| (3..=4).contains(&row.marks.len())));
}

#[test]
fn two_who_arrive_together_meet_the_others_before_they_meet_again() {
    let mut cup = Cup::new(plan("ABC", Some(12)), Seed(1));
    for _ in 0..6 {
        play(&mut cup, "ABC");
    }
    cup.follow(plan("ABCDE", Some(12)));
    let rounds = play_to_final(&mut cup, "ABCDE");
    assert_eq!(rounds.iter().filter(|it| it.contains('D') && it.contains('E')).count(), 1);
    assert!(rounds.iter().all(|it| it.contains(['D', 'E'])), "{rounds:?}");
}

#[test]
fn someone_who_leaves_plays_no_more_and_has_their_wins_again_if_they_come_back() {
    let mut cup = Cup::new(plan("ABC", None), Seed(1));
    play(&mut cup, "ABC");
    cup.follow(plan("BC", Some(3)));
    assert!(play_to_final(&mut cup, "ABC").iter().all(|round| !round.contains('A')));
    assert_eq!(names(cup.places()), "BCA");
    cup.follow(plan("ABC", Some(3)));
    assert_eq!(names(cup.places()), "BAC");
}

#[test]
fn nobody_goes_to_the_final_before_all_have_played() {
    let mut cup = Cup::new(plan("ABCDEF", Some(1)), Seed(1));
    assert_eq!(play_to_final(&mut cup, "ABCDEF").len(), 3);
}

#[test]
fn rounds_between_rivals_are_decided_at_once_and_mostly_for_the_higher() {
    let rivals = [Rival::ALL[0], Rival::ALL[1]].map(Identity::computer);
    let cup_of = |seed, entrants: &[Identity]| {
        Cup::new(CupPlan { entrants: entrants.to_vec(), rounds: None }, Seed(seed))
    };
    let won = (0..200).filter(|&seed| cup_of(seed, &rivals).places()[0] == rivals[1]).count();
    assert!((120..=160).contains(&won), "{won}");

    let mut cup = cup_of(1, &[&rivals[..], &[person("A")]].concat());
    assert!(cup.unseen_result().is_some());
    while !cup.is_over() {
        assert_eq!(cup.who(cup.next().unwrap().wells[Player::One]), &person("A"));
        play(&mut cup, "A");
    }
}

#[test]
fn two_who_are_joined_share_their_wins_and_the_round_in_play() {
    let mut cup = Cup::new(plan("ABC", None), Seed(1));
    assert_eq!([(); 2].map(|()| play(&mut cup, "BAC")), ["AB", "AC"]);
    cup.begin(cup.next().unwrap());
    cup.update_people(|who| *who = if *who == person("B") { person("A") } else { who.clone() });
    let wells = cup.in_play.unwrap().wells;
    cup.record(Player::BOTH.into_iter().find(|&it| *cup.who(wells[it]) == person("A")));
    assert_eq!(cup.table()[0].marks, [RoundMark::Won; 2]);
    assert_eq!(names(cup.places()), "AC");
}

#[test]
fn a_file_cannot_name_an_entrant_who_is_not_there() {
    let mut cup = Cup::new(plan("AB", None), Seed(1));
    play(&mut cup, "AB");
    let written = serde_json::to_string(&cup).unwrap();
    let is_valid = |text: &str| serde_json::from_str::<Cup>(text).unwrap().is_valid();
    assert!(is_valid(&written));
    assert!(!is_valid(&written.replace("[[0,1],", "[[0,2],")));
}

#[test]
fn a_join_leaves_no_round_between_two_rivals_to_be_played() {
    for rounds_before in 0..6 {
        let rivals = [Rival::CPU1, Rival::CPU2].map(Identity::computer);
        let entrants = [[person("A"), person("B")], rivals].concat();
        let mut cup = Cup::new(CupPlan { entrants, rounds: Some(12) }, Seed(1));
        for _ in 0..rounds_before {
            cup.begin(cup.next().unwrap());
            cup.record(Some(Player::One));
        }
        cup.begin(cup.next().unwrap());
        cup.abandon_round();
        cup.update_people(|who| *who = if *who == person("B") { person("A") } else { who.clone() });
        assert_eq!(cup.rivals_in(cup.next().unwrap().wells), None, "{rounds_before}");
    }
}
