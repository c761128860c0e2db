//! How much a match stores, and for how long.

use super::rig::{Rig, START, token};
use crate::error::Code;
use crate::mailbox::Request;
use ridotto_store::Store;
use serde_json::{Value, json};

/// Plays to the end, with the longest ids.
async fn finish(rig: &Rig, id: &str) {
    while let Some(seat) = rig.look(id, 0).await["to_act"][0].as_u64() {
        let own = rig.look(id, seat as usize).await;
        let name = format!("{:0>128}", own["version"].to_string());
        rig.send(id, seat as usize, &json!({ "id": name, "move": own["legal"][0] })).await.unwrap();
    }
}

#[tokio::test]
async fn no_match_stores_more_than_was_reserved_for_it() {
    let rig = Rig::new(1);
    for (game, players) in [("briscola", 2), ("battleship", 2), ("hearts", 4)] {
        let id = rig.seat(game, players, 0).await;
        finish(&rig, &id).await;
        let end =
            rig.registry.address(&id).unwrap().ask(Request::Look(Some(token(0)))).await.unwrap();
        let stored = rig.store.journal(&id, 1).await.unwrap().concat().len() as u64;
        assert!(stored <= end.frame.position.terms.game.footprint.play_bytes, "{game}: {stored}");
    }
}

#[tokio::test]
async fn a_move_may_be_loosely_spaced_but_not_padded() {
    let rig = Rig::new(1);
    let id = rig.seat("briscola", 2, 0).await;
    let card = rig.look(&id, 0).await["legal"][0]["play"].as_str().unwrap().to_owned();
    let spaced = |by: usize| -> Value {
        json!({ "id": 1, "move": { "play": card.replace(' ', &" ".repeat(by)) } })
    };
    assert_eq!(rig.send(&id, 0, &spaced(500)).await.unwrap_err().code, Code::TooLarge);
    rig.send(&id, 0, &spaced(9)).await.unwrap();
}

#[tokio::test]
async fn pruning_goes_by_when_a_match_ended_and_spares_the_unfinished() {
    let rig = Rig::new(1);
    let mut ids = Vec::new();
    for _ in 0..3 {
        ids.push(rig.seat("briscola", 2, 0).await);
    }
    finish(&rig, &ids[1]).await;
    rig.wait(1);
    finish(&rig, &ids[0]).await;
    rig.registry.prune(START + 1).await.unwrap();
    for (id, is_kept) in ids.iter().zip([true, false, true]) {
        assert_eq!(rig.registry.journal(id, 0).await.is_ok(), is_kept);
    }
}
