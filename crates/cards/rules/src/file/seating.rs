//! The `[[seatings]]` tables: who plays with whom, and with which cards.

use super::keys::{Hands, SeatingKeys};
use super::reading::{Reader, read_keys};
use super::{Dealing, First, TrumpRule};
use crate::cards::{Cards, only};
use crate::deck::Deck;
use crate::set::Use;
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Faults, Path};
use ridotto_turns::Seat;
use ridotto_turns::search::MOST_SEATS;
use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Seating {
    pub name: Option<String>,
    pub players: usize,
    /// The teams and the lone seats, in the order of their lowest seats.
    pub sides: Vec<Vec<Seat>>,
    pub side_of: [u8; MOST_SEATS],
    /// The deck, less what is removed.
    pub cards: Cards,
    /// The cards dealt to each seat, deal by deal and round again.
    pub hands: Vec<usize>,
}

impl Seating {
    pub(super) fn read_all(
        root: &Value,
        hands: Option<&Hands>,
        dealing: &Dealing,
        reader: &mut Reader<'_>,
    ) -> Vec<Self> {
        let (mut seatings, mut earlier) = (Vec::new(), Vec::<SeatingKeys>::new());
        for (index, entry) in root["seatings"].as_array().into_iter().flatten().enumerate() {
            let path = Path::of("seatings").join(index);
            let Some(keys) = read_keys::<SeatingKeys>(entry, path.clone(), reader.faults) else {
                continue;
            };
            check_distinct(&keys, &earlier, &path, reader.faults);
            let seating = Self::read(&keys, hands, &path, reader);
            // A value that was lost to one fault would bring on others.
            let faults = &mut *reader.faults;
            let is_whole =
                !faults.is_damaged(&path) && !faults.is_any_lost(&Path::of("deal"), &["draw"]);
            if let Some(seating) = seating.filter(|_| is_whole) {
                let path = if keys.hand.is_some() { path } else { Path::of("deal") }.join("hand");
                let fault =
                    |&hand: &usize| seating.fault_in_deal(hand, dealing, reader.deck, &path);
                seating
                    .hands
                    .iter()
                    .map(fault)
                    .find(|found| !found.is_empty())
                    .into_iter()
                    .flatten()
                    .for_each(|(path, cause, remedy)| faults.add(path, cause, remedy));
                seatings.push(seating);
            }
            earlier.push(keys);
        }
        seatings
    }

    fn read(
        keys: &SeatingKeys,
        hands: Option<&Hands>,
        path: &Path,
        reader: &mut Reader<'_>,
    ) -> Option<Self> {
        let sides = read_sides(keys, &path.join("teams"), reader.faults);
        let removed = match &keys.remove {
            Some(text) => reader.set(text, Use::Remove, path.join("remove"))?.fixed(),
            None => 0,
        };
        let hands = match keys.hand.as_ref().or(hands) {
            Some(Hands::Always(hand)) => vec![*hand],
            Some(Hands::ByDeal(hands)) => hands.clone(),
            None if reader.faults.is_damaged(path) => return None,
            None => {
                let cause = format!("`hand` is missing for {} players", keys.players);
                let remedy = "add `hand = …` to `[deal]`: the cards dealt to each seat";
                reader.faults.add(Path::of("deal").join("hand"), cause, remedy);
                return None;
            }
        };
        let side_of = std::array::from_fn(|seat| {
            sides.iter().position(|side| side.contains(&seat)).unwrap_or(0) as u8
        });
        let (name, cards) = (keys.name.clone(), reader.deck.all & !removed);
        Some(Self { name, players: keys.players, sides, side_of, cards, hands })
    }

    /// How many cards there are, in hands and stock together.
    #[inline]
    pub fn size(&self) -> usize {
        self.cards.count_ones() as usize
    }

    #[inline]
    pub fn largest_hand(&self) -> usize {
        self.hands.iter().copied().max().unwrap_or(0)
    }

    /// The place, cause and remedy of each reason why hands of this size cannot be dealt.
    fn fault_in_deal(
        &self,
        hand: usize,
        dealing: &Dealing,
        deck: &Deck,
        hand_path: &Path,
    ) -> Vec<(Path, String, String)> {
        let (players, key) = (self.players, |key: &str| Path::of("deal").join(key));
        let needed = players * hand + dealing.talon;
        let Some(stock) = self.size().checked_sub(needed) else {
            let talon = if dealing.talon > 0 { " and the talon" } else { "" };
            let cause = format!(
                "the deck is too small: {players} hands of {hand}{talon} need {needed} cards, and it has {}",
                self.size()
            );
            return vec![(hand_path.clone(), cause, "deal fewer cards, or remove fewer".into())];
        };
        let mut faults = Vec::new();
        let mut add = |path, cause, remedy: &str| faults.push((path, cause, remedy.to_owned()));
        if dealing.draw && !stock.is_multiple_of(players) {
            let cause = format!("a stock of {stock} does not divide among {players} players");
            add(
                key("draw"),
                cause,
                &format!("`remove` {} more of the cards in that seating", stock % players),
            );
        }
        // Where hands change in size, the fullest deals go without.
        let is_always_full = self.hands.iter().all(|&other| other >= hand);
        if dealing.turns_up && stock == 0 && is_always_full {
            let cause = format!("with {players} players no card is left to turn up");
            let key = key(if dealing.trump == TrumpRule::TurnedUp { "trump" } else { "turn_up" });
            add(key, cause, "deal fewer cards, or use `dealer's last`");
        }
        if let First::Holder { card, .. } = dealing.first
            && (stock + dealing.talon > 0 || self.cards & only(card) == 0)
        {
            let cause =
                format!("with {players} players {} may not be dealt", quoted(deck.name(card)));
            add(
                key("first"),
                cause,
                "deal out every card and keep this one in, or use `after dealer`",
            );
        }
        if dealing.pass_count() as usize > hand {
            let cause =
                format!("{} cards cannot be passed from a hand of {hand}", dealing.pass_count());
            add(key("pass").join("cards"), cause, "pass fewer cards");
        }
        faults
    }
}

fn check_distinct(keys: &SeatingKeys, earlier: &[SeatingKeys], path: &Path, faults: &mut Faults) {
    let is_twin = |other: &SeatingKeys| {
        other.players == keys.players && (keys.name.is_none() || other.name == keys.name)
    };
    if earlier.iter().any(is_twin) && !faults.is_damaged(path) {
        let cause =
            format!("this seating cannot be told from an earlier one for {} players", keys.players);
        faults.add(path.join("players"), cause, "give each its own `name`");
    }
}

fn read_sides(keys: &SeatingKeys, path: &Path, faults: &mut Faults) -> Vec<Vec<Seat>> {
    let mut lone: Vec<Seat> = (0..keys.players).collect();
    for (team, seats) in keys.teams.iter().enumerate() {
        for (index, &seat) in seats.iter().enumerate() {
            let path = path.join(team).join(index);
            if seat >= keys.players {
                faults.add(
                    path,
                    format!("there is no seat {seat}"),
                    format!("number the seats from 0 to {}", keys.players - 1),
                );
            } else if !lone.contains(&seat) {
                faults.add(
                    path,
                    format!("seat {seat} is in two teams, or twice in one"),
                    "list it once",
                );
            }
            lone.retain(|&other| other != seat);
        }
    }
    let mut sides: Vec<_> =
        keys.teams.iter().cloned().chain(lone.into_iter().map(|seat| vec![seat])).collect();
    if sides.len() < 2 {
        faults.add(path.clone(), "everyone is on one side", "make at least two sides");
    }
    sides.iter_mut().for_each(|side| side.sort_unstable());
    sides.sort();
    sides
}
