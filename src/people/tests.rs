use super::*;
use crate::leaderboard::Competitor;
use crate::replay::{Identity, PersonId, PersonRef};
use crate::rules::{Player, Seed};
use crate::testing::person;
use crate::text::Name;

fn roster_of(names: &[&str]) -> Roster {
    let mut roster = Roster::default();
    roster.add_names(&names.iter().map(|name| Name::new(name)).collect::<Vec<_>>());
    roster
}

fn called(roster: &Roster, name: &str) -> PersonRef {
    roster.person_called(&Name::new(name), Seed::default())
}

fn renaming(roster: &Roster, from: &str, to: &str) -> Renaming {
    Renaming { who: called(roster, from), to: Name::new(to), same_as: None }
}

#[test]
fn a_name_that_was_given_up_starts_a_new_person() {
    let mut roster = roster_of(&["Ann"]);
    let ann = called(&roster, "Ann");
    renaming(&roster, "Ann", "Eve").apply_to(&mut roster).unwrap();
    assert_eq!(called(&roster, "eve").id, ann.id);
    assert_ne!(called(&roster, "Ann").id, ann.id);
}

#[test]
fn two_are_joined_only_if_the_player_has_said_so_of_those_very_two() {
    let mut roster = roster_of(&["Ann", "Bob", "Cy"]);
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| called(&roster, name));
    RosterEdit::Remove(bob.clone()).apply_to(&mut roster);
    let before = roster.clone();
    let to_bob = |same_as| Renaming { same_as, ..renaming(&before, "Ann", "Bob") };
    for same_as in [None, Some(cy.id)] {
        assert_eq!(to_bob(same_as).apply_to(&mut roster), Err(NameInUse(bob.clone())));
        assert_eq!(roster, before);
    }
    to_bob(Some(bob.id)).apply_to(&mut roster).unwrap();
    assert_eq!(roster.find(&ann), roster.find(&bob));
    assert_eq!(roster.listed().map(|it| it.name).collect::<Vec<_>>(), [bob.name, cy.name]);
}

#[test]
fn a_replay_goes_by_its_id_then_by_todays_names_and_then_by_former_ones() {
    let mut roster = roster_of(&["Ann"]);
    renaming(&roster, "Ann", "Eve").apply_to(&mut roster).unwrap();
    let from_elsewhere = Identity { person: Some(PersonId(7)), ..person("Ann") };
    let played =
        |roster: &Roster, identity: &Identity| roster.player_of_replay(identity, Player::One, None);
    let eve = Competitor::Named(called(&roster, "Eve"));
    assert_eq!(played(&roster, &from_elsewhere), eve);

    let new_ann = called(&roster, "Ann");
    roster.add(&new_ann);
    assert_eq!(played(&roster, &from_elsewhere), Competitor::Named(new_ann));
    assert_eq!(played(&roster, &person("Ann")), eve, "it is from before ids");
}
