use super::{Client, Reply, Socket};
use serde_json::{Value, json};

/// A match with every person seated. People must have the first seats.
#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) client: Client,
    pub(crate) path: String,
    pub(crate) invite: Value,
    pub(crate) tokens: Vec<String>,
}

impl Table {
    /// A match that nobody has joined yet. Unless the request says otherwise, it has no clock.
    pub(crate) fn empty(client: &Client, mut request: Value) -> Self {
        request.as_object_mut().unwrap().entry("turn_seconds").or_insert(0.into());
        let created = client.post("/api/matches", &request);
        assert_eq!(created.status, 201, "{}", created.text);
        let path = format!("/api/matches/{}", created.json()["id"].as_str().unwrap());
        Self {
            client: client.clone(),
            path,
            invite: created.json()["invite"].clone(),
            tokens: vec![],
        }
    }

    pub(crate) fn new(client: &Client, request: Value) -> Self {
        let mut table = Self::empty(client, request);
        while table.look(None)["phase"] == "waiting" {
            let joined = table.join(json!({ "invite": table.invite })).ok();
            table.tokens.push(joined["token"].as_str().unwrap().to_owned());
        }
        table
    }

    pub(crate) fn briscola(client: &Client) -> Self {
        Self::new(client, json!({ "game": "briscola", "seats": ["human", "human"] }))
    }

    /// The same match through another server.
    #[cfg(unix)]
    pub(crate) fn through(&self, client: &Client) -> Self {
        Self { client: client.clone(), ..self.clone() }
    }

    pub(crate) fn join(&self, request: Value) -> Reply {
        self.client.post(&format!("{}/join", self.path), &request)
    }

    pub(crate) fn client_of(&self, seat: Option<usize>) -> Client {
        seat.map_or(self.client.clone(), |seat| self.client.holding(&self.tokens[seat]))
    }

    pub(crate) fn get(&self, seat: Option<usize>, route: &str) -> Reply {
        self.client_of(seat).get(&format!("{}{route}", self.path))
    }

    pub(crate) fn post(&self, seat: Option<usize>, route: &str) -> Reply {
        self.client_of(seat).post(&format!("{}{route}", self.path), &json!({}))
    }

    #[track_caller]
    pub(crate) fn look(&self, seat: Option<usize>) -> Value {
        self.get(seat, "").ok()
    }

    pub(crate) fn send(&self, seat: usize, request: &Value) -> Reply {
        self.client_of(Some(seat)).post(&format!("{}/moves", self.path), request)
    }

    pub(crate) fn socket(&self, seat: Option<usize>) -> Socket {
        let hello = seat.map_or(json!({}), |seat| json!({ "token": self.tokens[seat] }));
        Socket::open(&self.client, &self.path, &hello).unwrap()
    }

    /// A person who is due and a request for their first legal move, or none at the end.
    pub(crate) fn next_move(&self) -> Option<(usize, Value)> {
        let mut found = None;
        super::eventually("a person is due", || {
            let public = self.look(None);
            let due = public["to_act"][0].as_u64().map(|seat| seat as usize);
            found = due.filter(|&seat| seat < self.tokens.len());
            found.is_some() || !public["result"].is_null()
        });
        let own = self.look(Some(found?));
        Some((
            found?,
            json!({ "id": own["version"], "move": own["legal"][0], "turn": own["turn"] }),
        ))
    }

    /// Plays on to the end, and gives the moves as a record would.
    pub(crate) fn finish(&self) -> Vec<Value> {
        let play = |(seat, request): (usize, Value)| {
            self.send(seat, &request).ok();
            json!({ "seat": seat, "move": request["move"] })
        };
        std::iter::from_fn(|| self.next_move()).map(play).collect()
    }
}
