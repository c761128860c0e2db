//! Each remote client's allowance of requests, connections and storage. This computer's own have no limit.

use crate::limits::Limits;
use crate::locks::lock;
use axum::extract::Request;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// An allowance of requests fills up in this time.
const MINUTE: Duration = Duration::from_secs(60);
/// And one of storage in this.
const DAY: Duration = Duration::from_secs(86_400);

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// What each client has used.
pub struct Clients {
    requests: u32,
    bytes: u64,
    connections: u32,
    is_proxied: bool,
    accounts: Mutex<Accounts>,
}

struct Accounts {
    by_address: HashMap<IpAddr, Account>,
    tidied_at: Instant,
}

struct Account {
    /// When all that it has spent will have been made up.
    clear_at: Instant,
    /// The same for storage.
    storage_clear_at: Instant,
    connections: u32,
}

/// One address, or one household.
#[derive(Clone)]
pub struct Client {
    clients: Arc<Clients>,
    /// `None` for one with no limit.
    address: Option<IpAddr>,
}

/// One of a client's connections, until it is dropped.
pub struct Connection(Client);

impl Clients {
    /// `is_proxied` makes it believe a nearby peer's `X-Forwarded-For`.
    pub fn new(limits: &Limits, is_proxied: bool) -> Arc<Self> {
        let accounts = Accounts { by_address: HashMap::new(), tidied_at: Instant::now() };
        Arc::new(Self {
            requests: limits.max_client_requests,
            bytes: limits.max_client_bytes,
            connections: limits.max_client_sockets,
            is_proxied,
            accounts: Mutex::new(accounts),
        })
    }

    /// Behind a proxy, whatever connects from this computer or its private network is taken for it.
    fn is_proxy(&self, peer: IpAddr) -> bool {
        self.is_proxied
            && match peer.to_canonical() {
                IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
                IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
            }
    }

    fn client(self: &Arc<Self>, address: Option<IpAddr>) -> Client {
        let remote = address.map(|it| it.to_canonical()).filter(|it| !it.is_loopback());
        let address = remote.map(|address| match address {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => address,
        });
        Client { clients: self.clone(), address }
    }

    /// The client that holds a connection. A proxy holds them for everybody, so has no limit.
    pub fn at(self: &Arc<Self>, peer: IpAddr) -> Client {
        self.client(Some(peer).filter(|&peer| !self.is_proxy(peer)))
    }

    /// The client that made a request.
    pub(crate) fn behind(self: &Arc<Self>, request: &Request) -> Client {
        let peer = request.extensions().get().map(|&Peer(peer)| peer);
        // Only the last address is the proxy's own word. Any before it are the client's.
        let forwarded = || {
            let list = request.headers().get_all("x-forwarded-for").iter().next_back()?;
            let last = list.as_bytes().rsplit(|&byte| byte == b',').next()?;
            // Those whom the proxy does not name share one allowance, and do not get its lack of any.
            Some(forwarded_address(last).unwrap_or(Ipv4Addr::UNSPECIFIED.into()))
        };
        self.client(peer.filter(|&peer| self.is_proxy(peer)).and_then(|_| forwarded()).or(peer))
    }
}

/// Some proxies add a port, and some put brackets round an IPv6 address.
fn forwarded_address(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?.trim();
    let bare = |text: &str| text.trim_matches(['[', ']']).parse().ok();
    bare(text).or_else(|| bare(text.rsplit_once(':')?.0))
}

impl Client {
    fn with_account(&self, allows: impl FnOnce(&mut Account, Instant) -> bool) -> bool {
        let Some(address) = self.address else { return true };
        let (mut accounts, now) = (lock(&self.clients.accounts), Instant::now());
        if now > accounts.tidied_at + MINUTE {
            accounts
                .by_address
                .retain(|_, it| it.connections > 0 || it.clear_at.max(it.storage_clear_at) > now);
            accounts.tidied_at = now;
        }
        let new = Account { clear_at: now, storage_clear_at: now, connections: 0 };
        allows(accounts.by_address.entry(address).or_insert(new), now)
    }

    /// Takes so many requests from its allowance, if it has them. Nothing costs over half of it.
    pub(crate) fn spend(&self, requests: u32) -> bool {
        let allowance = self.clients.requests;
        let cost = MINUTE * requests.min(allowance.div_ceil(2)) / allowance;
        self.with_account(|account, now| draw(&mut account.clear_at, cost, now, MINUTE))
    }

    /// Takes so many bytes from its allowance, if it has them.
    pub(crate) fn reserve(&self, bytes: u64) -> bool {
        let cost = self.storage_cost(bytes);
        self.with_account(|account, now| draw(&mut account.storage_clear_at, cost, now, DAY))
    }

    /// Gives back bytes that were reserved for a match which was not made.
    pub(crate) fn release(&self, bytes: u64) {
        self.with_account(|account, now| {
            let clear_at = account.storage_clear_at.checked_sub(self.storage_cost(bytes));
            account.storage_clear_at = clear_at.unwrap_or(now);
            true
        });
    }

    fn storage_cost(&self, bytes: u64) -> Duration {
        DAY.mul_f64(bytes as f64 / self.clients.bytes as f64)
    }

    /// Counts one more connection, unless it has as many as it may.
    pub fn connect(&self) -> Option<Connection> {
        let has_room = self.with_account(|account, _| {
            let has_room = account.connections < self.clients.connections;
            account.connections += u32::from(has_room);
            has_room
        });
        has_room.then(|| Connection(self.clone()))
    }
}

/// Puts off the time when an account is clear, unless that would be over a `period` away.
fn draw(clear_at: &mut Instant, cost: Duration, now: Instant, period: Duration) -> bool {
    let owed = clear_at.saturating_duration_since(now) + cost;
    if owed <= period {
        *clear_at = now + owed;
    }
    owed <= period
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.with_account(|account, _| {
            account.connections -= 1;
            true
        });
    }
}
