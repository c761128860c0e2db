//! From a request to a stored match.

use super::MatchRegistry;
use crate::clients::Client;
use crate::error::{ApiError, Code, Outcome};
use crate::game_info::describe_rules;
use crate::journal::{self, Change, Entry, FORMAT, GameChoice, Setup};
use crate::position::{HUMAN, Position, Terms};
use crate::rules_cache::Game;
use crate::secrets::{Digest, for_logs};
use crate::wire::{GameInfo, Invitation, NewMatch};
use ridotto_store::Batch;
use ridotto_syntax::wording::plain;
use ridotto_turns::{Bot, Input, Millis, Notice};
use std::sync::Arc;

const USUAL_TURN_SECONDS: f64 = 30.0;
/// From a twentieth of a second to a week.
const TURN_SECONDS: std::ops::RangeInclusive<f64> = 0.05..=604_800.0;

impl MatchRegistry {
    pub(crate) async fn check_rules(&self, text: String) -> Outcome<GameInfo> {
        let most = self.limits.max_rules_bytes;
        if text.len() > most as usize {
            let most = plain(most.into());
            return Err(Code::TooLarge.because(format!("pasted rules may have {most} bytes here")));
        }
        self.pools.for_chore(true).run(move || Ok(describe_rules(&text)?)).await
    }

    pub(crate) async fn create(
        self: &Arc<Self>,
        request: NewMatch,
        creator: &Client,
    ) -> Outcome<Invitation> {
        let NewMatch { game, rules, seats, options, turn_seconds, listed } = request;
        let turn_time = turn_time(turn_seconds.unwrap_or(USUAL_TURN_SECONDS))?;
        let kinds = |seats: Vec<String>| seats.iter().map(|kind| self.seat_kind(kind)).collect();
        let seats: Option<Vec<_>> = seats.map::<Outcome<_>, _>(kinds).transpose()?;
        let name = match (&rules, game) {
            (Some(text), _) => self.check_rules(text.clone()).await?.name,
            (None, Some(name)) => name.trim().to_lowercase(),
            (None, None) => {
                return Err(ApiError::invalid(
                    "game",
                    "no game is named",
                    "give `game` or `rules`",
                ));
            }
        };
        let (players, is_pasted) = (seats.as_ref().map(Vec::len), rules.is_some());
        let choice =
            GameChoice { name, players, rules, options: options.unwrap_or_default(), is_pasted };
        let game = match self.rules_cache.find(&choice) {
            Some(game) => game,
            None => {
                let registry = self.clone();
                self.pools
                    .for_chore(is_pasted)
                    .run(move || Ok(registry.rules_cache.open(&choice)?))
                    .await?
            }
        };
        let seats = seats.unwrap_or_else(|| vec![HUMAN.to_owned(); game.rules.seat_count()]);
        self.start(game, seats, turn_time, listed.unwrap_or(false), creator).await
    }

    pub(crate) async fn create_like(
        self: &Arc<Self>,
        terms: &Terms,
        creator: &Client,
    ) -> Outcome<Invitation> {
        let Setup { seats, turn_time, invite, .. } = &terms.setup;
        self.start(terms.game.clone(), seats.clone(), *turn_time, invite.is_none(), creator).await
    }

    fn seat_kind(&self, kind: &str) -> Outcome<String> {
        match Bot::parse(kind, self.limits.max_bot_iterations) {
            _ if kind.trim().eq_ignore_ascii_case(HUMAN) => Ok(HUMAN.to_owned()),
            Ok(bot) => Ok(bot.to_string()),
            Err(cause) => {
                Err(ApiError::invalid("seats", cause, "name a bot, or `human` for a person"))
            }
        }
    }

    async fn start(
        self: &Arc<Self>,
        game: Arc<Game>,
        seats: Vec<String>,
        turn_time: Option<Millis>,
        is_listed: bool,
        creator: &Client,
    ) -> Outcome<Invitation> {
        let (id, invite) = (self.secrets.word(), self.secrets.word());
        let setup = Setup {
            format: FORMAT,
            at: self.clock.now(),
            game: game.choice.clone(),
            seats,
            turn_time,
            lobby_time: Millis::from(self.limits.lobby_seconds) * 1_000,
            invite: (!is_listed).then(|| Digest::of(&invite)),
        };
        let mut entries = vec![journal::line(&setup)];
        let bytes = entries[0].len() as u64 + game.footprint.play_bytes;
        let mut position = Position::new(id.clone(), setup, game.clone());
        self.deal_if_due(&mut position, &mut entries, &mut Vec::new())?;
        let batch = Batch { entries, wake_at: position.wake_at(), listing: position.listing() };
        let store = self.store()?;
        self.reserve(bytes, creator)?;
        let created = self.checked(store.create(&id, batch, self.limits.max_matches).await);
        created.inspect_err(|_| creator.release(bytes))?;
        self.metrics.created.inc();
        let game = if game.choice.is_pasted { "pasted" } else { &game.choice.name };
        tracing::info!(r#match = for_logs(&id), game, "match created");
        self.host(&id, Some(position))?;
        Ok(Invitation { id, invite })
    }

    /// A match is paid for in full at its start, so that none is ever cut short for want of room.
    fn reserve(&self, bytes: u64, creator: &Client) -> Outcome<()> {
        if bytes > self.limits.max_match_bytes {
            let [bytes, most] = [bytes, self.limits.max_match_bytes].map(|it| plain(it as f64));
            let cause =
                format!("this match could store {bytes} bytes, and {most} are allowed here");
            return Err(ApiError::invalid("match", cause, "give it fewer `deals` or `max_deals`"));
        }
        let refusal = "this address has started as many matches as it may for now; try again later";
        creator.reserve(bytes).then_some(()).ok_or_else(|| Code::TooManyRequests.because(refusal))
    }

    /// A deal is stored with the change that called for it, so no stored match ever waits for one.
    pub(crate) fn deal_if_due(
        &self,
        position: &mut Position,
        entries: &mut Vec<String>,
        notices: &mut Vec<Notice>,
    ) -> Outcome<()> {
        while position.free_seat().is_none() && position.table.awaits_deal() {
            let input = Input::Deal { deal: self.secrets.deal(&*position.table) };
            let entry = Entry { at: position.changed_at, change: Change::Play { input, id: None } };
            notices.extend(position.take(&entry).map_err(|_| ApiError::internal())?);
            entries.push(journal::line(&entry));
        }
        Ok(())
    }
}

fn turn_time(seconds: f64) -> Outcome<Option<Millis>> {
    if seconds != 0.0 && !TURN_SECONDS.contains(&seconds) {
        let [least, most] = [TURN_SECONDS.start(), TURN_SECONDS.end()];
        let remedy = format!("give from {least} to {most} seconds, or 0 for no clock");
        return Err(ApiError::invalid("turn_seconds", "a turn cannot take that time", remedy));
    }
    Ok((seconds != 0.0).then(|| (seconds * 1e3).round() as Millis))
}
