use super::Client;
use serde_json::Value;
use std::net::TcpStream;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

pub(crate) struct Socket(WebSocket<TcpStream>);

impl Socket {
    /// Opens a match's socket and says hello, or gives the status of the refusal.
    pub(crate) fn open(client: &Client, path: &str, hello: &Value) -> Result<Self, u16> {
        let address = format!("ws://127.0.0.1:{}{path}/live", client.port);
        let mut socket = match tungstenite::client(address, client.connect().unwrap()) {
            Ok((socket, _)) => Self(socket),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                return Err(refusal.status().as_u16());
            }
            Err(other) => panic!("{other}"),
        };
        socket.send(hello);
        Ok(socket)
    }

    pub(crate) fn send(&mut self, text: &impl ToString) {
        self.0.send(Message::text(text.to_string())).unwrap();
    }

    /// The next message, or the code with which the server closed the socket.
    pub(crate) fn text(&mut self) -> Result<String, u16> {
        match self.0.read().unwrap() {
            Message::Text(text) => Ok(text.as_str().to_owned()),
            Message::Close(frame) => Err(frame.unwrap().code.into()),
            _ => self.text(),
        }
    }

    #[track_caller]
    pub(crate) fn read(&mut self) -> Value {
        serde_json::from_str(&self.text().unwrap()).unwrap()
    }
}
