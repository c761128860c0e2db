//! The `[[seatings]]` tables: who plays with whom, and with which cards.

use super::keys::SeatingKeys;
use super::reading::{read_keys, read_set};
use super::{Dealing, First, TrumpRule};
use crate::cards::{Cards, only};
use crate::deck::Deck;
use crate::set::{Scene, Use};
use ridotto_syntax::wording::quoted;
use ridotto_syntax::{Faults, Path};
use ridotto_turns::Seat;
use ridotto_turns::search::MOST_SEATS;
use serde_json::Value;

#[derive(Clone, Debug)]
pub(crate) struct Seating {
    pub(crate) name: Option<String>,
    pub(crate) players: usize,
    /// The teams and the lone seats, in the order of their lowest seats.
    pub(crate) sides: Vec<Vec<Seat>>,
    pub(crate) side_of: [usize; MOST_SEATS],
    /// The deck, less what is removed.
    pub(crate) cards: Cards,
    pub(crate) hand: usize,
}

impl Seating {
    pub(super) fn read_all(
        list: &Value,
        hand: Option<usize>,
        deck: &Deck,
        dealing: &Dealing,
        faults: &mut Faults,
    ) -> Vec<Self> {
        let (mut seatings, mut earlier) = (Vec::new(), Vec::<SeatingKeys>::new());
        for (index, entry) in list.as_array().into_iter().flatten().enumerate() {
            let path = Path::of("seatings").join(index);
            let Some(keys) = read_keys::<SeatingKeys>(entry, path.clone(), faults) else {
                continue;
            };
            check_distinct(&keys, &earlier, &path, faults);
            let seating = Self::read(&keys, hand, deck, &path, faults);
            // A value that was lost to one fault would bring on others.
            let is_whole =
                !faults.is_damaged(&path) && !faults.is_any_lost(&Path::of("deal"), &["draw"]);
            if let Some(seating) = seating.filter(|_| is_whole) {
                let hand = if keys.hand.is_some() { path } else { Path::of("deal") }.join("hand");
                seating.check_deal(dealing, deck, hand, faults);
                seatings.push(seating);
            }
            earlier.push(keys);
        }
        seatings
    }

    fn read(
        keys: &SeatingKeys,
        hand: Option<usize>,
        deck: &Deck,
        path: &Path,
        faults: &mut Faults,
    ) -> Option<Self> {
        let sides = read_sides(keys, &path.join("teams"), faults);
        let removed = match &keys.remove {
            Some(text) => read_set(text, deck, Use::Remove, path.join("remove"), faults)?
                .cards(&Scene::bare(deck, 0)),
            None => 0,
        };
        let Some(hand) = keys.hand.or(hand) else {
            if !faults.is_damaged(path) {
                let cause = format!("`hand` is missing for {} players", keys.players);
                faults.add(
                    Path::of("deal").join("hand"),
                    cause,
                    "add `hand = …` to `[deal]`: the cards dealt to each seat",
                );
            }
            return None;
        };
        let side_of = std::array::from_fn(|seat| {
            sides.iter().position(|side| side.contains(&seat)).unwrap_or(0)
        });
        Some(Self {
            name: keys.name.clone(),
            players: keys.players,
            sides,
            side_of,
            cards: deck.all & !removed,
            hand,
        })
    }

    /// How many cards there are, in hands and stock together.
    pub(crate) fn size(&self) -> usize {
        self.cards.count_ones() as usize
    }

    /// How many cards go to the hands.
    pub(crate) fn dealt(&self) -> usize {
        self.players * self.hand
    }

    fn check_deal(&self, dealing: &Dealing, deck: &Deck, hand_path: Path, faults: &mut Faults) {
        let Self { players, hand, .. } = *self;
        let key = |key: &str| Path::of("deal").join(key);
        let Some(stock) = self.size().checked_sub(self.dealt()) else {
            let cause = format!(
                "the deck is too small: {players} hands of {hand} need {} cards, and it has {}",
                self.dealt(),
                self.size()
            );
            return faults.add(hand_path, cause, "deal fewer cards, or remove fewer");
        };
        if dealing.draw && !stock.is_multiple_of(players) {
            let cause = format!("a stock of {stock} does not divide among {players} players");
            faults.add(
                key("draw"),
                cause,
                format!("`remove` {} more of the cards in that seating", stock % players),
            );
        }
        if dealing.trump == TrumpRule::TurnedUp && stock == 0 {
            let cause = format!("with {players} players no card is left to turn up");
            faults.add(key("trump"), cause, "deal fewer cards, or use `dealer's last`");
        }
        if let First::Holder { card, .. } = dealing.first
            && (stock > 0 || self.cards & only(card) == 0)
        {
            let cause =
                format!("with {players} players {} may not be dealt", quoted(deck.name(card)));
            faults.add(
                key("first"),
                cause,
                "deal out every card and keep this one in, or use `after dealer`",
            );
        }
        if dealing.pass_count() as usize > hand {
            let cause =
                format!("{} cards cannot be passed from a hand of {hand}", dealing.pass_count());
            faults.add(key("pass").join("cards"), cause, "pass fewer cards");
        }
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
