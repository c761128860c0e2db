//! Reads a card set. Its words stand side by side, as in `highest led suit`, and its names are the
//! deck's own, so the arithmetic grammar does not fit it.

use super::Set;
use crate::cards::Cards;
use crate::deck::{Deck, folded};
use crate::lacks::Lacks;
use ridotto_syntax::expression::MAX_DEPTH;
use ridotto_syntax::wording::{quoted, suggest};
use ridotto_syntax::{Span, TextFault};

/// The words that no suit or rank may have in its name.
pub(crate) const KEYWORDS: [&str; 19] = [
    "any", "trump", "of", "led", "last", "suit", "rank", "winning", "not", "highest", "lowest",
    "and", "or", "if", "first", "trick", "stock", "empty", "played",
];

/// Where a set is used. Each place allows the forms of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Use {
    Remove,
    /// Also `top_trumps` and `excuses`.
    Score,
    Honours,
    Winner,
    /// A choice before the play: of trumps, a card to call, or a discard.
    Choice,
    Legality,
}

/// A phrase comes before any that it begins with.
const LEAVES: [(&str, Set, Use); 14] = [
    ("trump suit", Set::TrumpSuit, Use::Score),
    ("trump colour", Set::TrumpColour, Use::Score),
    ("trump", Set::Trump, Use::Score),
    ("turned card", Set::TurnedCard, Use::Honours),
    ("turned suit", Set::TurnedSuit, Use::Honours),
    ("called card", Set::CalledCard, Use::Honours),
    ("called suit", Set::CalledSuit, Use::Honours),
    ("held suit", Set::HeldSuit, Use::Choice),
    ("held", Set::Held, Use::Choice),
    ("led suit", Set::LedSuit, Use::Winner),
    ("last suit", Set::LastSuit, Use::Winner),
    ("led rank", Set::LedRank, Use::Winner),
    ("last rank", Set::LastRank, Use::Winner),
    ("winning", Set::Winning, Use::Legality),
];

type Parsed = Result<Set, TextFault>;

pub(crate) fn parse(text: &str, deck: &Deck, place: Use, lacks: &Lacks) -> Parsed {
    let mut parser = Parser { text, words: words(text), next: 0, depth: 0, deck, place, lacks };
    let set = parser.set()?;
    match parser.words.get(parser.next) {
        None => Ok(set),
        Some((word, _)) if word == ")" => {
            Err(parser.unexpected("remove it, or open a bracket for it to close"))
        }
        Some(_) => Err(parser
            .unexpected("join two sets with `and` or `or`, and write a card as `RANK of SUIT`")),
    }
}

/// The words and brackets, in lower case.
fn words(text: &str) -> Vec<(String, Span)> {
    let mut spans: Vec<Span> = Vec::new();
    let mut is_in_word = false;
    for (at, letter) in text.char_indices() {
        let is_wordlike = !letter.is_whitespace() && !"()".contains(letter);
        match spans.last_mut() {
            Some(span) if is_in_word && is_wordlike => span.end = at + letter.len_utf8(),
            _ if letter.is_whitespace() => {}
            _ => spans.push(at..at + letter.len_utf8()),
        }
        is_in_word = is_wordlike;
    }
    spans.into_iter().map(|span| (text[span.clone()].to_lowercase(), span)).collect()
}

struct Parser<'a> {
    text: &'a str,
    words: Vec<(String, Span)>,
    next: usize,
    depth: usize,
    deck: &'a Deck,
    place: Use,
    lacks: &'a Lacks,
}

impl Parser<'_> {
    fn set(&mut self) -> Parsed {
        let mut set = self.either(Self::cards)?;
        while self.accept_form("if", Use::Honours)? {
            set = Set::Both(Box::new([self.either(Self::condition)?, set]));
        }
        Ok(set)
    }

    fn either(&mut self, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut set = self.both(operand)?;
        while self.accept("or") {
            set = match [set, self.both(operand)?] {
                [Set::Fixed(left), Set::Fixed(right)] => Set::Fixed(left | right),
                pair => Set::Either(Box::new(pair)),
            };
        }
        Ok(set)
    }

    fn both(&mut self, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut set = self.negated(operand)?;
        while self.accept("and") {
            set = match [set, self.negated(operand)?] {
                [Set::Fixed(left), Set::Fixed(right)] => Set::Fixed(left & right),
                pair => Set::Both(Box::new(pair)),
            };
        }
        Ok(set)
    }

    fn negated(&mut self, operand: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth > MAX_DEPTH {
            let cause = format!("the card set is nested past the limit of {MAX_DEPTH} levels");
            return Err(TextFault::new(self.span(), cause, "use fewer brackets"));
        }
        self.depth += 1;
        let set = if self.accept("not") {
            match self.negated(operand)? {
                Set::Fixed(cards) => Set::Fixed(self.deck.all & !cards),
                set => Set::Not(Box::new(set)),
            }
        } else {
            operand(self)?
        };
        self.depth -= 1;
        Ok(set)
    }

    fn cards(&mut self) -> Parsed {
        if self.accept("(") {
            return self.set().and_then(|set| self.close(set));
        }
        if self.accept("any") {
            return Ok(Set::Fixed(self.deck.all));
        }
        if self.accept_form("highest", Use::Honours)? {
            return Ok(Set::Highest(Box::new(self.negated(Self::cards)?)));
        }
        if self.accept_form("lowest", Use::Honours)? {
            return Ok(Set::Lowest(Box::new(self.negated(Self::cards)?)));
        }
        if !self.is_at_name() {
            for (phrase, set, least) in LEAVES {
                if self.accept_form(phrase, least)? {
                    return Ok(set);
                }
            }
            self.refuse_half_of(&LEAVES.map(|(phrase, ..)| phrase))?;
        }
        self.named().map(Set::Fixed)
    }

    /// Whether one of the deck's names comes next. They may hold words such as `held` and `turned`.
    fn is_at_name(&mut self) -> bool {
        let (before, (name, _)) = (self.next, self.name());
        self.next = before;
        self.deck.suit(&name).or(self.deck.rank(&name)).is_some()
    }

    /// A suit, a rank or a card.
    fn named(&mut self) -> Result<Cards, TextFault> {
        let deck = self.deck;
        let (name, span) = self.name();
        if let Some(suit) = deck.suit(&name) {
            return Ok(deck.of_suit(suit));
        }
        let Some(rank) = deck.rank(&name) else {
            let names = deck.suits.iter().chain(&deck.ranks).map(String::as_str);
            let forms =
                LEAVES.map(|(phrase, ..)| phrase).into_iter().chain(["any", "highest", "lowest"]);
            return Err(self.unknown("suit or rank", span, names.chain(forms)));
        };
        let of_rank = deck.of_rank(rank);
        if !self.accept("of") {
            return Ok(of_rank);
        }
        let (name, span) = self.name();
        let suit = deck
            .suit(&name)
            .ok_or_else(|| self.unknown("suit", span, deck.suits.iter().map(String::as_str)))?;
        Ok(of_rank & deck.of_suit(suit))
    }

    /// The words up to the next keyword or bracket. If they are no name but begin or end with one,
    /// as in `cups ro coins` or `higest cups`, they are cut there, so that the slip alone is marked.
    fn name(&mut self) -> (String, Span) {
        /// No name is longer, so this bounds the search.
        const MOST_WORDS: usize = 20;
        let is_plain = |word: &str| !KEYWORDS.contains(&word) && word != "(" && word != ")";
        let rest = self.words[self.next..].iter();
        let run: Vec<_> =
            rest.take_while(|(word, _)| is_plain(word)).map(|(_, span)| span).collect();
        let here = self.span().start;
        let span_of = |words: &[&Span]| match (words.first(), words.last()) {
            (Some(first), Some(last)) => first.start..last.end,
            _ => here..here,
        };
        let is_known = |words: &[&Span]| {
            let name = folded(&self.text[span_of(words)]);
            self.deck.suit(&name).or(self.deck.rank(&name)).is_some()
        };
        let cuts = || 1..=run.len().min(MOST_WORDS);
        let count = cuts().rfind(|&cut| is_known(&run[..cut]));
        let count =
            count.or_else(|| cuts().find(|&cut| is_known(&run[cut..]))).unwrap_or(run.len());
        let span = span_of(&run[..count]);
        self.next += count;
        (folded(&self.text[span.clone()]), span)
    }

    fn condition(&mut self) -> Parsed {
        if self.accept("(") {
            self.either(Self::condition).and_then(|set| self.close(set))
        } else if self.accept("first trick") {
            Ok(Set::FirstTrick)
        } else if self.accept("stock empty") {
            Ok(Set::StockEmpty)
        } else if self.accept("played (") {
            self.set().and_then(|set| self.close(Set::Played(Box::new(set))))
        } else if self.accept_form("held (", Use::Choice)? {
            self.set().and_then(|set| self.close(Set::Holding(Box::new(set))))
        } else if self.accept_form("partner winning", Use::Legality)? {
            Ok(Set::PartnerWinning)
        } else {
            let known =
                ["first trick", "stock empty", "partner winning", "played(SET)", "held(SET)"];
            self.refuse_half_of(&known)?;
            Err(self.unexpected(&format!("a condition is `{}`", known.join("`, `"))))
        }
    }

    /// Where a phrase is begun and not finished, its second word is the one at fault.
    fn refuse_half_of(&mut self, phrases: &[&str]) -> Result<(), TextFault> {
        let Some((word, _)) = self.words.get(self.next) else { return Ok(()) };
        let is_begun =
            |phrase: &&&str| phrase.split_once([' ', '(']).is_some_and(|(first, _)| first == word);
        let begun: Vec<_> = phrases.iter().filter(is_begun).map(|phrase| quoted(phrase)).collect();
        if begun.is_empty() {
            return Ok(());
        }
        self.next += 1;
        Err(self.unexpected(&format!("write {}", begun.join(" or "))))
    }

    fn close(&mut self, set: Set) -> Parsed {
        if self.accept(")") { Ok(set) } else { Err(self.unexpected("close the bracket with `)`")) }
    }

    fn accept(&mut self, phrase: &str) -> bool {
        let mut rest = self.words[self.next..].iter();
        let is_next =
            phrase.split(' ').all(|wanted| rest.next().is_some_and(|(word, _)| word == wanted));
        if is_next {
            self.next += phrase.split(' ').count();
        }
        is_next
    }

    /// Accepts a form that has a meaning only from the place `least` on.
    fn accept_form(&mut self, phrase: &str, least: Use) -> Result<bool, TextFault> {
        let start = self.span().start;
        if !self.accept(phrase) {
            return Ok(false);
        }
        let span = start..self.words[self.next - 1].1.end;
        if self.place >= least {
            return self.lacks.allow(phrase, span).map(|()| true);
        }
        let (place, remedy) = match self.place {
            Use::Remove => ("`remove`", "name fixed cards: suits, ranks or single cards"),
            Use::Score => ("`[score]` or `[deck]`", "name fixed cards, or `trump`"),
            Use::Honours => ("`honours`", "name cards, as in `highest trump`"),
            Use::Winner => ("`winner`", "say which cards win, as in `highest led suit`"),
            Use::Choice | Use::Legality => ("a choice before the play", "take it out"),
        };
        let cause = format!("`{}` has no meaning in {place}", phrase.trim_end_matches(" ("));
        Err(TextFault::new(span, cause, remedy))
    }

    fn span(&self) -> Span {
        self.words.get(self.next).map_or(self.text.len()..self.text.len(), |(_, span)| span.clone())
    }

    fn unknown<'n>(
        &self,
        kind: &str,
        span: Span,
        known: impl Iterator<Item = &'n str>,
    ) -> TextFault {
        if span.is_empty() {
            let remedy = match self.words.get(self.next).map(|(word, _)| word.as_str()) {
                Some("first" | "stock" | "played" | "partner") => {
                    "a condition goes after `if`, as in `any if first trick`".to_owned()
                }
                _ => format!("put a {kind} here"),
            };
            return self.unexpected(&remedy);
        }
        let name = &self.text[span.clone()];
        TextFault::new(span, format!("there is no {kind} {}", quoted(name)), suggest(name, known))
    }

    fn unexpected(&self, remedy: &str) -> TextFault {
        let cause = match &self.text[self.span()] {
            "" => "the card set ends too soon".to_owned(),
            word => format!("{} was not expected in the card set", quoted(word)),
        };
        TextFault::new(self.span(), cause, remedy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_marked_at_its_own_word() {
        let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        let deck = Deck::new(
            names(&["cups", "red", "red dragons"]),
            names(&["2", "high king", "held"]),
            1,
            Vec::new(),
        );
        let parse = |text, deck, place| parse(text, deck, place, &Lacks::default());
        assert_eq!(parse("held", &deck, Use::Legality).unwrap(), Set::Fixed(0b111 << 6));
        assert!(parse("high king of red dragons or red", &deck, Use::Legality).is_ok());
        for (text, marked, remedy) in [
            ("led siut", "siut", "write `led suit` or `led rank`"),
            ("highest last rnak or 2", "rnak", "write `last suit` or `last rank`"),
            ("cups and led", "", "write `led suit` or `led rank`"),
            ("any if first trik", "trik", "write `first trick`"),
            ("any if not stock emtpy", "emtpy", "write `stock empty`"),
            ("any if played cups", "cups", "write `played(SET)`"),
            ("higest cups", "higest", "did you mean `highest`?"),
            ("cups ro red", "ro", "join two sets"),
            ("2 fo cups", "fo", "write a card as"),
            ("high knig", "high knig", "did you mean `high king`?"),
        ] {
            let fault = parse(text, &deck, Use::Legality).unwrap_err();
            assert_eq!(&text[fault.span], marked);
            assert!(fault.remedy.contains(remedy), "{text}: {}", fault.remedy);
        }
    }
}
