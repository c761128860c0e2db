//! Seeded runs of kills, freezes and restarts. `bench/faults.rs` makes longer ones.

use crate::support::faults::{Cluster, Tally};

fn assert_fair(tally: &Tally) {
    assert_eq!(tally.strikes_against_moves_in_time, 0, "{tally:?}");
    assert!(tally.moves_sent_in_time_and_stored_late > 0, "no fault met a deadline: {tally:?}");
}

#[test]
#[ignore = "long: `scripts/test --all` runs it"]
fn two_nodes_lose_no_move_and_strike_nobody_in_time_through_faults_of_theirs_and_the_databases() {
    assert_fair(&Cluster::two_nodes_on_postgres().play_through_faults(1, 24));
}

#[test]
fn a_lone_server_loses_no_move_and_strikes_nobody_in_time_through_its_faults() {
    assert_fair(&Cluster::one_node_on_sqlite().play_through_faults(1, 12));
}
