//! A game's rules in plain words, made from its file.

mod bidding;
mod phrases;
mod scoring;

use crate::file::{Partner, Round, Rules, Seating, Style, TrumpRule};
use phrases::{cards, listed, text, texts};
use serde::Serialize;
use serde_json::Value;

/// One part of a game's rules.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Section {
    /// Such as "The deal".
    pub title: &'static str,
    /// Each is a sentence or a few.
    pub paragraphs: Vec<String>,
}

impl Rules {
    /// The rules at one of their seatings.
    pub fn in_words(&self, seating: &Seating) -> Vec<Section> {
        let file = &self.written;
        let is_contract_chosen = self.rounds.iter().any(Round::is_contract_chosen);
        let sections = [
            (
                "The game",
                [&file["about"], &file["variant"]]
                    .into_iter()
                    .filter_map(text)
                    .map(str::to_owned)
                    .collect(),
            ),
            ("The cards", self.of_cards(&file["deck"], seating)),
            ("The deal", self.of_deal(&file["deal"], seating)),
            ("Bidding", bidding::of_rounds(file)),
            ("Contracts", bidding::of_contracts(file, is_contract_chosen)),
            ("The play", of_play(file)),
            ("Scoring", scoring::of_score(&file["score"])),
            ("Winning", scoring::of_match(&file["match"], self.most_deals(seating))),
        ];
        let sections = sections.into_iter().filter(|(_, paragraphs)| !paragraphs.is_empty());
        sections.map(|(title, paragraphs)| Section { title, paragraphs }).collect()
    }

    /// Words by which to find it among other games.
    pub fn traits(&self, seating: &Seating) -> Vec<&'static str> {
        let has_rounds = !self.rounds.is_empty();
        let has_holder = self
            .terms
            .iter()
            .any(|it| matches!(it.partner, Partner::Holder(_) | Partner::HolderOfCalled));
        let traits = [
            ("no bidding", !has_rounds),
            ("everyone bids", self.rounds.iter().any(|round| round.style == Style::EveryoneBids)),
            ("a declarer", self.rounds.iter().any(|round| round.style != Style::EveryoneBids)),
            ("teams", seating.sides.len() < seating.players),
            ("secret partner", has_holder),
        ];
        traits.into_iter().filter(|&(_, is_so)| is_so).map(|(name, _)| name).collect()
    }

    fn of_cards(&self, keys: &Value, seating: &Seating) -> Vec<String> {
        let deck = &self.deck;
        let mut all = vec![format!(
            "There are {} cards, in {}. From the weakest up, the ranks are {}.",
            seating.size(),
            listed(&deck.suits),
            deck.ranks[..deck.suited_ranks()].join(", ")
        )];
        all.extend(
            keys["copies"]
                .as_u64()
                .filter(|&it| it > 1)
                .map(|it| format!("There are {it} of each card.")),
        );
        let jokers = keys["jokers"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, count)| format!("{name} ({count})"));
        all.extend(
            Some(listed(&Vec::from_iter(jokers)))
                .filter(|it| !it.is_empty())
                .map(|it| format!("These have no suit: {it}.")),
        );
        let removed: Vec<String> =
            self.order(&self.terms[0], 0).names(deck, deck.all & !seating.cards);
        all.extend(
            (!removed.is_empty()).then(|| format!("These are left out: {}.", listed(&removed))),
        );
        all.extend(phrases::top_trumps(&keys["top_trumps"]));
        all.extend(
            text(&keys["excuses"])
                .map(|it| format!("If {} is led, the next card sets the suit.", cards(it))),
        );
        all
    }

    fn of_deal(&self, keys: &Value, seating: &Seating) -> Vec<String> {
        let (dealing, hands) =
            (&self.dealing, Vec::from_iter(seating.hands.iter().map(usize::to_string)));
        let teams = if seating.sides.len() < seating.players { ", in teams" } else { "" };
        let by_deal = if hands.len() > 1 { ", deal by deal" } else { "" };
        let mut all = vec![format!(
            "{} play{teams}. Each is dealt {} cards{by_deal}.",
            seating.players,
            hands.join(", ")
        )];
        all.extend(
            (dealing.talon > 0).then(|| {
                format!("{} cards are set aside, face down, as the talon.", dealing.talon)
            }),
        );
        all.extend(match dealing.trump {
            TrumpRule::None if dealing.turns_up => Some("A card is turned up.".to_owned()),
            TrumpRule::None => self.rounds.is_empty().then(|| "There are no trumps.".to_owned()),
            TrumpRule::Suit(suit) => {
                Some(format!("Trumps are {}.", self.deck.suits[usize::from(suit)]))
            }
            TrumpRule::TurnedUp => Some("A card is turned up, and its suit is trumps.".to_owned()),
            TrumpRule::DealersLast => {
                Some("The dealer's last card is shown, and its suit is trumps.".to_owned())
            }
            TrumpRule::Chosen => Some("Whoever leads first names trumps.".to_owned()),
        });
        all.extend(
            text(&keys["dealer_chooses"])
                .map(|it| format!("If it is {}, the dealer names trumps.", cards(it))),
        );
        all.extend(dealing.pass.as_ref().map(|pass| {
            let way = |&to: &u8| match usize::from(to) % seating.players {
                0 => "to nobody".to_owned(),
                1 => "to the next player".to_owned(),
                to if to + 1 == seating.players => "to the player before".to_owned(),
                to => format!("{to} seats on"),
            };
            format!(
                "Everyone passes {} cards {}.",
                pass.cards,
                Vec::from_iter(pass.to.iter().map(way)).join(", in the next deal ")
            )
        }));
        for (is_so, sentence) in [
            (
                dealing.draw,
                "After each trick everyone draws a card, the winner first, while the stock lasts.",
            ),
            (dealing.face_up, "The card that the winner will draw lies face up."),
            (dealing.show_draws, "Drawn cards are shown."),
        ] {
            all.extend(is_so.then(|| sentence.to_owned()));
        }
        all
    }
}

fn of_play(file: &Value) -> Vec<String> {
    let duty = |key: &str, verb: &str| {
        let sets = Vec::from_iter(
            texts(&file["play"][key]).take_while(|it| it.trim() != "any").map(cards),
        );
        match sets.len() {
            0 => format!("You may {verb} any card."),
            1 => format!("If you can, you must {verb} {}. Otherwise any card will do.", sets[0]),
            _ => format!(
                "You must {verb} the first of these that you can: {}. Otherwise any card will do.",
                sets.join("; ")
            ),
        }
    };
    let first = phrases::first(text(&file["deal"]["first"]).unwrap_or("after dealer"));
    let winners = Vec::from_iter(texts(&file["play"]["winner"]).map(cards)).join(", or else by ");
    let winners = if winners.is_empty() { "the lead".to_owned() } else { winners };
    vec![
        format!("{first} After that, the winner of each trick leads to the next."),
        duty("lead", "lead"),
        duty("follow", "follow with"),
        format!("The trick is won by {winners}. Of equal cards, the first wins."),
    ]
}
