//! What reaches a seat or a watcher before a match is over, checked byte by byte.

use crate::support::{Server, Socket, Table};
use serde_json::{Value, json};

/// A seat or a watcher.
struct Listener {
    seat: Option<usize>,
    socket: Socket,
}

impl Listener {
    /// Every seat, and last a watcher.
    fn all(table: &Table) -> Vec<Self> {
        let seats = (0..table.tokens.len()).map(Some).chain([None]);
        seats.map(|seat| Self { seat, socket: table.socket(seat) }).collect()
    }

    /// The latest change on its socket, and the answer to everything else that it can ask.
    fn hear(&mut self, table: &Table) -> String {
        let client = table.client_of(self.seat);
        let bad_move = json!({ "id": "bad", "move": { "play": "nothing" } });
        let replies = ["", "/record", "/steps?seat=0", "/hint"].map(|it| table.get(self.seat, it));
        let more =
            [client.get("/api/matches"), client.post(&format!("{}/moves", table.path), &bad_move)];
        let texts = replies.into_iter().chain(more).map(|reply| reply.text);
        texts.chain(self.socket.text()).collect::<Vec<_>>().join("\n")
    }
}

fn names(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

/// The ace, two and three of trumps, which a player who holds them all announces.
fn marafone_meld(public: &Value, hands: &[Vec<String>]) -> Vec<String> {
    let Some(trump) = public["trump"].as_str().filter(|_| public["name"] == "Marafone") else {
        return Vec::new();
    };
    let meld = ["A", "2", "3"].map(|rank| format!("{rank} of {trump}"));
    let is_held = hands.iter().any(|hand| meld.iter().all(|card| hand.contains(card)));
    if is_held { meld.into() } else { Vec::new() }
}

/// Plays so many moves, and gives all that each listener was sent after each, with the stock's size.
///
/// It fails if any of that names a card in another's hand, besides one that the listener passed,
/// one that was shown for trumps or melded, or one of the last trick, which a new deal may have
/// handed out.
fn overhear(server: &Server, table: &Table, moves: usize) -> Vec<(usize, Vec<String>)> {
    let (mut listeners, players) = (Listener::all(table), table.tokens.len());
    let (mut played, mut passed, mut history) = (Vec::new(), Vec::new(), Vec::new());
    let mut melded = Vec::new();
    for _ in 0..moves {
        let public = table.look(None)["view"].clone();
        let hands: Vec<_> =
            (0..players).map(|it| names(&table.look(Some(it))["view"]["hand"])).collect();
        melded.extend(marafone_meld(&public, &hands));
        let metrics = server.metrics();
        let heard: Vec<_> = listeners.iter_mut().map(|it| it.hear(table) + &metrics).collect();
        for (listener, bytes) in heard.iter().enumerate() {
            for (holder, card) in
                (0..players).flat_map(|it| hands[it].iter().map(move |card| (it, card)))
            {
                let may_know = public["shown"] == *card
                    || melded.contains(card)
                    || passed.contains(&(listener, json!(card)))
                    || played.iter().rev().take(players).any(|it: &Value| it == card);
                let is_named = bytes.contains(card);
                assert!(
                    is_named == (holder == listener) || may_know,
                    "{card} to {listener}: {bytes}"
                );
            }
            let others = table.tokens.iter().map(String::as_str);
            for secret in others.chain([table.invite.as_str().unwrap(), "seed"]) {
                assert!(!bytes.contains(secret), "{secret} to {listener}: {bytes}");
            }
        }
        history.push((public["stock"].as_u64().unwrap() as usize, heard));
        let (seat, request) = table.next_move().unwrap();
        table.send(seat, &request).ok();
        played.extend(request["move"].get("play").cloned());
        passed.extend(request["move"].get("pass").map(|card| (seat, card.clone())));
    }
    history
}

#[test]
fn no_card_in_another_hand_or_in_the_stock_is_ever_named() {
    let server = Server::start("");
    let table = Table::new(&server, json!({ "game": "briscola", "listed": true }));
    let history = overhear(&server, &table, 40);
    let stock = names(&table.get(None, "/record").ok()["deals"][0]["stock"]);
    assert_eq!((stock.len(), history[0].0), (34, 34));
    for (left, heard) in history {
        // The last card of the stock lies face up.
        for card in stock.iter().rev().take(left).skip(1) {
            assert!(heard.iter().all(|bytes| !bytes.contains(card)), "{card} with {left} left");
        }
    }
}

#[test]
fn passing_choosing_trumps_and_a_new_deal_give_nothing_away() {
    let server = Server::start("");
    for (game, moves) in [("hearts", 68), ("marafone", 4), ("whist", 4)] {
        overhear(&server, &Table::new(&server, json!({ "game": game, "listed": true })), moves);
    }
}

/// All that seat 0 and a watcher are sent while seat 1's fleet lies with its bows at these squares,
/// and seat 0 hits A1 and misses three times. Only the clock and the match's id are left out.
fn heard_of_a_fleet(bows: [&str; 5]) -> Vec<String> {
    const SHIPS: [&str; 5] = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
    let server = Server::start("");
    let table = Table::new(&server, json!({ "game": "battleship", "listed": true }));
    let mut listeners = [Some(0), None].map(|seat| Listener { seat, socket: table.socket(seat) });
    let place =
        |seat, ship, at| (seat, json!({ "place": { "ship": ship, "at": at, "vertical": false } }));
    let fleets = SHIPS.into_iter().zip(bows).zip(["A1", "B1", "C1", "D1", "E1"]);
    let placings =
        fleets.flat_map(|((ship, theirs), ours)| [place(1, ship, theirs), place(0, ship, ours)]);
    let shots =
        ["J1", "A1", "J2", "J3"].map(|at| [0, 1].map(|seat| (seat, json!({ "shoot": at }))));
    let mut heard = Vec::new();
    for (id, (seat, action)) in placings.chain(shots.into_iter().flatten()).enumerate() {
        heard.extend(listeners.iter_mut().map(|listener| listener.hear(&table)));
        let reply = table.send(seat, &json!({ "id": id, "move": action }));
        reply.ok();
        heard.extend((seat == 0).then_some(reply.text));
    }
    let metrics = server.metrics();
    assert!(SHIPS.iter().chain(&bows).all(|secret| !metrics.contains(secret)));
    let mask = |text: String| {
        let text = text.replace(table.path.rsplit('/').next().unwrap(), "");
        let parts = text.split(r#""now":""#).enumerate();
        parts
            .map(|(index, part)| if index == 0 { part } else { part.split_once('"').unwrap().1 })
            .collect()
    };
    heard.into_iter().map(mask).collect()
}

#[test]
fn where_a_fleet_lies_changes_no_byte_that_the_opponent_or_a_watcher_is_sent() {
    let heard = heard_of_a_fleet(["A1", "B1", "C1", "D1", "E1"]);
    assert!(heard.concat().contains(r#""type":"hit""#));
    assert!(heard == heard_of_a_fleet(["H6", "F2", "A1", "C7", "I9"]));
    assert!(
        heard != heard_of_a_fleet(["H6", "F2", "A2", "C7", "I9"]),
        "a miss must differ from a hit"
    );
}

#[test]
fn a_refusal_does_not_tell_where_a_card_is() {
    let server = Server::start("");
    let table = Table::briscola(&server);
    let view = &table.look(Some(0))["view"];
    let suits = names(&view["suits"]);
    let deck = names(&view["ranks"])
        .into_iter()
        .flat_map(|rank| suits.iter().map(move |suit| format!("{rank} of {suit}")));
    let refusal = |card: String| {
        table.send(0, &json!({ "id": 1, "move": { "play": card } })).text.replace(&card, "")
    };
    let answers: Vec<_> =
        deck.filter(|card| !names(&view["hand"]).contains(card)).map(refusal).collect();
    assert_eq!(answers, vec![answers[0].clone(); 37]);
}

#[test]
fn no_two_servers_deal_alike_and_no_token_is_stored_or_logged() {
    let hands = [(); 2].map(|()| {
        let server = Server::start("--store sqlite:store");
        let table = Table::new(&server, json!({ "game": "whist" }));
        let read = |name| std::fs::read(server.home.path().join(name)).unwrap();
        let stored =
            String::from_utf8_lossy(&[read("store"), read("store-wal")].concat()).into_owned();
        let id = table.path.rsplit('/').next().unwrap();
        assert!(stored.contains(id) && !server.log().contains(id));
        for secret in table.tokens.iter().map(String::as_str).chain(table.invite.as_str()) {
            assert!(!stored.contains(secret) && !server.log().contains(secret));
        }
        table.look(Some(0))["view"]["hand"].clone()
    });
    assert_ne!(hands[0], hands[1]);
}
