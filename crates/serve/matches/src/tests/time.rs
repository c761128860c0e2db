//! Deadlines, with the clock moved by hand; and a second writer.

use super::rig::{Mishap, Rig, START, TURN, json_of, token};
use crate::error::Code;
use crate::locks::lock;
use crate::mailbox::Request;
use ridotto_store::{Batch, Store};
use serde_json::json;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

const DAY: u64 = 86_400_000;

#[tokio::test]
async fn a_turn_runs_out_at_its_deadline_and_a_late_move_misses() {
    let rig = Rig::new(1);
    let id = rig.seat("briscola", 2, TURN).await;
    rig.wait(TURN - 1);
    let own = rig.look(&id, 0).await;
    assert_eq!((&own["deadline"], &own["turn"]), (&json!("2027-01-15T08:00:20.000Z"), &json!(0)));
    rig.wait(1);
    let late = json!({ "id": 1, "move": own["legal"][0], "turn": 0 });
    assert_eq!(rig.send(&id, 0, &late).await.unwrap_err().code, Code::PastTurn);
    assert_eq!(rig.look(&id, 1).await["deadline"], "2027-01-15T08:00:40.000Z");
}

#[tokio::test]
async fn a_move_that_came_in_time_is_made_however_long_it_waits_for_its_match() {
    let mut rig = Rig::new(1);
    let id = rig.seat("briscola", 2, TURN).await;
    let request = json!({ "id": 1, "move": rig.look(&id, 0).await["legal"][0], "turn": 0 });
    rig.restart_after(TURN - 1).await;
    // The two requests are sent and the deadline passes before the match's task has run at all.
    let (_, made, ()) =
        tokio::join!(biased; rig.look(&id, 1), rig.send(&id, 0, &request), async { rig.wait(500) });
    assert_eq!(made.unwrap()["last_move_id"], 1);
    assert_eq!(rig.registry.metrics.timeouts.get(), 0);
}

#[tokio::test]
async fn a_deadline_outlives_a_restart_and_starts_afresh_if_it_passed_meanwhile() {
    let mut rig = Rig::new(1);
    let id = rig.seat("briscola", 2, TURN).await;
    rig.restart_after(5_000).await;
    assert_eq!(rig.look(&id, 0).await["deadline"], "2027-01-15T08:00:20.000Z");
    rig.restart_after(55_000).await;
    rig.registry.sweep().await.unwrap();
    rig.restart_after(1_000).await;
    let own = rig.look(&id, 0).await;
    assert_eq!((&own["deadline"], &own["turn"]), (&json!("2027-01-15T08:01:20.000Z"), &json!(0)));
}

#[tokio::test]
async fn a_deadline_just_after_a_restart_or_a_freeze_starts_afresh_once() {
    for is_frozen in [false, true] {
        let mut rig = Rig::new(1);
        let id = rig.seat("briscola", 2, TURN).await;
        rig.wait(TURN - 3_000);
        if is_frozen {
            rig.time.fetch_add(1_000, SeqCst);
        } else {
            rig.restart_after(1_000).await;
        }
        rig.wait(2_000);
        let own = rig.look(&id, 0).await;
        assert_eq!(
            (&own["deadline"], &own["turn"]),
            (&json!("2027-01-15T08:00:40.000Z"), &json!(0))
        );
        rig.wait(TURN);
        assert_eq!(rig.look(&id, 0).await["turn"], 1);
    }
}

#[tokio::test]
async fn a_clock_that_jumps_either_way_gives_a_whole_turn_and_no_strike() {
    let rig = Rig::new(1);
    let id = rig.seat("briscola", 2, TURN).await;
    rig.time.fetch_add(DAY, SeqCst);
    assert_eq!(rig.look(&id, 0).await["deadline"], "2027-01-16T08:00:20.000Z");
    rig.time.fetch_sub(2 * DAY, SeqCst);
    assert_eq!(rig.look(&id, 0).await["deadline"], "2027-01-14T08:00:20.000Z");
    assert_eq!(rig.registry.metrics.timeouts.get(), 0);
}

#[tokio::test]
async fn with_no_clock_a_match_is_forfeited_after_thirty_days() {
    let mut rig = Rig::new(1);
    let id = rig.seat("briscola", 2, 0).await;
    rig.restart_after(30 * DAY - 1).await;
    assert!(rig.look(&id, 0).await["result"].is_null());
    rig.wait(1);
    let result = rig.look(&id, 0).await["result"].take();
    assert_eq!((&result["winners"], &result["forfeited"]), (&json!([1]), &json!(0)));
}

#[tokio::test]
async fn a_server_that_is_behind_its_store_cannot_write_and_catches_up() {
    let first = Rig::new(1);
    let (id, second) = (first.seat("briscola", 2, TURN).await, first.twin());
    let legal = second.look(&id, 0).await["legal"].take();
    let made = second.send(&id, 0, &json!({ "id": 1, "move": legal[0] })).await.unwrap();
    let rival = first.send(&id, 0, &json!({ "id": 2, "move": legal[1] })).await;
    assert_eq!(rival.unwrap_err().code, Code::NotYourTurn);
    assert_eq!(first.look(&id, 0).await["view"], made["view"]);
}

#[tokio::test]
async fn a_deadline_that_passes_while_the_store_is_failing_costs_no_strike() {
    let rig = Rig::new(1);
    let id = rig.seat("briscola", 2, TURN).await;
    let request = json!({ "id": 1, "move": rig.look(&id, 0).await["legal"][0] });
    *lock(&rig.store.mishap) = Some(Mishap::NotStored);
    assert_eq!(rig.send(&id, 0, &request).await.unwrap_err().code, Code::Unavailable);
    rig.wait(TURN);
    let own = rig.look(&id, 0).await;
    assert_eq!((&own["deadline"], &own["turn"]), (&json!("2027-01-15T08:00:40.000Z"), &json!(0)));
}

#[tokio::test]
async fn a_sweep_finds_a_bot_that_another_server_left_due() {
    let first = Rig::new(1);
    let request = json!({ "game": "briscola", "seats": ["human", "greedy"], "listed": true });
    let id = first.create(request).await;
    let join = Request::Join { name: None, invite: None, token: token(0), seat: None };
    let address = first.registry.address(&id).unwrap();
    let joined = address.ask(join).await.unwrap();
    let mut news = address.audience.news.subscribe();

    let played = json!({ "at": START, "type": "play", "input": { "seat": 0, "move": json_of(&joined)["legal"][0] } });
    let (length, entries) = (joined.frame.position.version, vec![played.to_string()]);
    first
        .store
        .append(&id, length, Batch { entries, wake_at: Some(0), listing: None })
        .await
        .unwrap();
    let registry = first.registry.clone();
    tokio::spawn(async move { registry.sweep_for_ever().await });
    let bots_move =
        async { while news.recv().await.unwrap().unwrap().position.version < length + 2 {} };
    // Its address is held, so it would never leave memory and be read anew.
    tokio::time::timeout(Duration::from_secs(90), bots_move).await.unwrap();
}
