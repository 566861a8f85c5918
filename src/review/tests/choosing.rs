//! The turning point, on graphs that are given in rows.

use super::*;
use crate::review::choose::{PricedFlaw, turning_point};
use crate::review::judge::Flaw;
use crate::rules::Piece;

/// `flaws` are the index and the cost of each.
fn turning_index(graph: &[i32], flaws: &[(usize, u32)]) -> Option<usize> {
    let placement = Placement::new(Piece::appearing(PieceKind::O), Spin::None);
    let advice = Move { placement, holds: false };
    let flaw = Flaw { advice, loss: Load::tenths(10), reason: Reason::CoversHoles(1) };
    let candidate = |&(index, cost)| PricedFlaw { index, flaw, cost: Cost::Chance(Chance(cost)) };
    let candidates: Vec<PricedFlaw> = flaws.iter().map(candidate).collect();
    let graph: Vec<Load> = graph.iter().map(|rows| Load::tenths(10 * rows)).collect();
    turning_point(&candidates, &graph).map(|it| it.index)
}

#[test]
fn the_turning_point_starts_the_last_rise_however_costly_the_others_are() {
    let graph = [0, 4, 16, 22, 6, 6, 10, 12, 14, 18, 24, 30];
    assert_eq!(turning_index(&graph, &[(1, 600), (5, 40), (9, 500), (11, 900)]), Some(5));
}

#[test]
fn of_placements_close_together_it_is_the_costliest() {
    assert_eq!(turning_index(&[0, 6, 9, 12, 20, 30], &[(1, 80), (2, 600)]), Some(2));
}

#[test]
fn it_is_no_placement_that_the_graph_comes_back_from() {
    let graph = [0, 16, 20, 18, 15, 12, 14, 20, 30];
    assert_eq!(turning_index(&graph, &[(1, 600), (6, 100)]), Some(6));
}

#[test]
fn there_is_none_if_garbage_alone_took_the_graph_into_the_red() {
    assert_eq!(turning_index(&[0, 6, 4, 14, 24, 28, 34], &[(1, 50), (4, 200)]), None);
}

#[test]
fn a_round_that_starts_in_the_red_has_one_while_it_is_near_its_start() {
    let graph = [23, 24, 29, 33, 40];
    assert_eq!(turning_index(&graph, &[(1, 50)]), Some(1));
    assert_eq!(turning_index(&graph, &[(3, 50)]), None);
}
