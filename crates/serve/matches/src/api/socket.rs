//! A WebSocket that keeps next to no buffers, so that ten thousand of them are cheap.

use super::extract::too_large;
use crate::error::{Code, Outcome};
use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt};
use hyper::body::Buf;
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use std::time::Duration;
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, handshake};

/// Room for a move. It grows for a longer message.
const READ_BUFFER: usize = 512;
/// A peer that takes no message for this long is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(60);
/// How long a peer has to take its leave.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// The peer has left, or has stopped reading.
pub(super) struct Gone;

pub(super) struct Socket {
    stream: WebSocketStream<TokioIo<Upgraded>>,
    most_bytes: u32,
}

/// The answer that accepts a request for a WebSocket (RFC 6455, section 4.2), and the connection.
pub(super) fn accept(mut request: Request) -> Outcome<(Response, OnUpgrade)> {
    let upgrade = request.extensions_mut().remove::<OnUpgrade>();
    let value = |name| request.headers().get(name).map(|value| value.as_bytes());
    let is_meant = value(header::UPGRADE).is_some_and(|it| it.eq_ignore_ascii_case(b"websocket"))
        && value(header::SEC_WEBSOCKET_VERSION) == Some(b"13");
    let (key, upgrade) = (value(header::SEC_WEBSOCKET_KEY).filter(|_| is_meant).zip(upgrade))
        .ok_or_else(|| Code::BadRequest.because("this route is a WebSocket"))?;
    let proof = handshake::derive_accept_key(key);
    let headers = [
        (header::CONNECTION, "upgrade"),
        (header::UPGRADE, "websocket"),
        (header::SEC_WEBSOCKET_ACCEPT, &proof),
    ];
    Ok(((StatusCode::SWITCHING_PROTOCOLS, headers, Body::empty()).into_response(), upgrade))
}

impl Socket {
    pub(super) async fn open(upgrade: OnUpgrade, most_bytes: u32) -> Result<Self, Gone> {
        let connection = TokioIo::new(upgrade.await.map_err(|_| Gone)?);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(most_bytes as usize))
            .max_frame_size(Some(most_bytes as usize));
        let stream = WebSocketStream::from_raw_socket(connection, Role::Server, Some(config)).await;
        Ok(Self { stream, most_bytes })
    }

    /// The next message, or the refusal of one that leaves the socket unreadable.
    pub(super) async fn receive(&mut self) -> Result<Outcome<Bytes>, Gone> {
        loop {
            return Ok(match self.stream.next().await.ok_or(Gone)? {
                Ok(message @ (Message::Text(_) | Message::Binary(_))) => Ok(message.into_data()),
                Ok(_) => continue,
                Err(tungstenite::Error::Capacity(_)) => Err(too_large(self.most_bytes)),
                Err(tungstenite::Error::Utf8(_)) => {
                    Err(Code::BadRequest.because("this is not UTF-8"))
                }
                Err(_) => return Err(Gone),
            });
        }
    }

    /// Sends text past the library's buffer, which would stay as large as the largest snapshot.
    pub(super) async fn send(&mut self, text: Bytes) -> Result<(), Gone> {
        let mut head = Vec::new();
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        header.format(text.len() as u64, &mut head).map_err(|_| Gone)?;
        let write = async {
            // Any pong that it owes must go out whole first.
            self.stream.flush().await.ok()?;
            self.stream.get_mut().write_all_buf(&mut Buf::chain(&head[..], text)).await.ok()
        };
        timeout(SEND_TIMEOUT, write).await.ok().flatten().ok_or(Gone)
    }

    /// Keeps proxies from closing a quiet socket, and finds a peer that has vanished.
    pub(super) async fn ping(&mut self) -> Result<(), Gone> {
        let sent = timeout(SEND_TIMEOUT, self.stream.send(Message::Ping(Bytes::new()))).await;
        sent.map_err(|_| Gone)?.map_err(|_| Gone)
    }

    pub(super) async fn close(mut self, cause: Code) {
        let code = match cause {
            Code::TooLarge => CloseCode::Size,
            Code::Unavailable | Code::Busy => CloseCode::Again,
            Code::Internal => CloseCode::Error,
            _ => CloseCode::Policy,
        };
        let leave = async {
            self.stream.close(Some(CloseFrame { code, reason: "".into() })).await.ok()?;
            let connection = self.stream.get_mut();
            connection.shutdown().await.ok()?;
            // Closing with bytes unread would reset the connection, and lose the peer its refusal.
            tokio::io::copy(connection, &mut tokio::io::sink()).await.ok()
        };
        timeout(CLOSE_TIMEOUT, leave).await.ok();
    }
}
