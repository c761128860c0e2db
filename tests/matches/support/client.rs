//! HTTP on loopback, a connection for each request, with the answer's bytes kept as they came.

use serde_json::Value;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

/// A server that takes this long has hung.
pub(crate) const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub(crate) struct Client {
    pub(crate) port: u16,
    headers: Vec<(&'static str, String)>,
    patience: Duration,
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) text: String,
}

impl Client {
    pub(crate) fn new(port: u16) -> Self {
        Self { port, headers: vec![("Host", format!("127.0.0.1:{port}"))], patience: PATIENCE }
    }

    /// One that gives up on an answer after so long.
    pub(crate) fn waiting(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    pub(crate) fn with(&self, name: &'static str, value: &str) -> Self {
        let others = self.headers.iter().filter(|(other, _)| *other != name).cloned();
        Self { headers: others.chain([(name, value.to_owned())]).collect(), ..*self }
    }

    pub(crate) fn holding(&self, token: &str) -> Self {
        self.with("Authorization", &format!("Bearer {token}"))
    }

    pub(crate) fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(self.patience))?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    pub(crate) fn send(&self, method: &str, path: &str, body: &[u8]) -> io::Result<Reply> {
        let lines = self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n"));
        let (headers, length) = (lines.collect::<String>(), body.len());
        let head = format!(
            "{method} {path} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n"
        );
        let (mut stream, mut answer) = (self.connect()?, String::new());
        stream.write_all(&[head.as_bytes(), body].concat())?;
        stream.read_to_string(&mut answer)?;
        let read = || {
            let (head, text) = answer.split_once("\r\n\r\n")?;
            let length = head.lines().find_map(|line| line.strip_prefix("content-length: "))?;
            let status = head.split(' ').nth(1)?.parse().ok()?;
            let reply = Reply { status, head: head.to_owned(), text: text.to_owned() };
            (length.parse() == Ok(text.len())).then_some(reply)
        };
        read().ok_or_else(|| io::ErrorKind::UnexpectedEof.into())
    }

    #[track_caller]
    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, b"").unwrap()
    }

    #[track_caller]
    pub(crate) fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body.to_string().as_bytes()).unwrap()
    }
}

impl Reply {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).expect(&self.text)
    }

    /// The body of a request that must have succeeded.
    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{}: {}", self.status, self.text);
        self.json()
    }

    /// The status and the code, such as `409 not_your_turn`.
    #[track_caller]
    pub(crate) fn refusal(&self) -> String {
        let error = &self.json()["error"];
        assert!(error["message"].is_string(), "{}", self.text);
        format!("{} {}", self.status, error["code"].as_str().unwrap())
    }
}
