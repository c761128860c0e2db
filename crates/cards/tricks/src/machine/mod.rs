//! A card game as a state machine.

mod actions;
mod layout;
mod sheet;
mod spelling;
mod state;
mod view;
pub(crate) mod wire;

use crate::mind;
use crate::play::Table;
use ridotto_chance::{Key, Stream};
use ridotto_rules::cards::{each, only};
use ridotto_turns::{Awaits, Bot, Dice, Events, Game, Next, Outcome, Phase, Refusal, Seat};
use serde_json::Value;
use state::State;
use wire::{Event, Move, View};

/// The phases of a card game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Dealing,
    Passing,
    Preparing,
    Bidding,
    NamingTrump,
    TakingTalon,
    Discarding,
    ChoosingContract,
    Calling,
    GoingAlone,
    Playing,
    TakingTrick,
    Scoring,
    Over,
}

const fn phase(
    id: Stage,
    name: &'static str,
    awaits: Awaits,
    leads_to: &'static [(Stage, &'static str)],
) -> Phase<Stage> {
    Phase { id, name, awaits, leads_to }
}

impl Game for Table {
    type Phase = Stage;
    type State = State;
    type Move = Move;
    type View<'a> = View<'a>;
    type Event = Event;

    const PHASES: &'static [Phase<Stage>] = {
        use Awaits::{Deal, End, Moves, Nothing};
        use Stage::*;
        const CHOSEN: &[(Stage, &str)] = &[(Preparing, "chosen")];
        &[
            phase(
                Dealing,
                "dealing",
                Deal,
                &[(Passing, "this deal has passing"), (Preparing, "it has none")],
            ),
            phase(
                Passing,
                "passing",
                Moves { kinds: &["pass"], turns: 1 },
                &[(Preparing, "all have chosen")],
            ),
            phase(
                Preparing,
                "preparing",
                Nothing,
                &[
                    (Bidding, "a seat is to speak"),
                    (NamingTrump, "trumps are to be named"),
                    (TakingTalon, "the talon is offered"),
                    (Discarding, "cards are to be laid away"),
                    (ChoosingContract, "the contract is open"),
                    (Calling, "a card is to be called"),
                    (GoingAlone, "the declarer may go alone"),
                    (Playing, "all is settled"),
                    (Scoring, "all have passed"),
                ],
            ),
            phase(Bidding, "bidding", Moves { kinds: &["bid", "trump"], turns: 1 }, CHOSEN),
            phase(NamingTrump, "choosing trumps", Moves { kinds: &["trump"], turns: 1 }, CHOSEN),
            phase(TakingTalon, "taking the talon", Moves { kinds: &["talon"], turns: 1 }, CHOSEN),
            phase(Discarding, "discarding", Moves { kinds: &["discard"], turns: 1 }, CHOSEN),
            phase(
                ChoosingContract,
                "choosing the contract",
                Moves { kinds: &["contract"], turns: 1 },
                CHOSEN,
            ),
            phase(Calling, "calling", Moves { kinds: &["call"], turns: 1 }, CHOSEN),
            phase(GoingAlone, "going alone", Moves { kinds: &["alone"], turns: 1 }, CHOSEN),
            phase(
                Playing,
                "playing",
                Moves { kinds: &["play"], turns: 1 },
                &[(Playing, "the next seat follows"), (TakingTrick, "the trick is full")],
            ),
            phase(
                TakingTrick,
                "taking the trick",
                Nothing,
                &[(Playing, "cards remain"), (Scoring, "none do")],
            ),
            phase(
                Scoring,
                "scoring",
                Nothing,
                &[(Dealing, "the match goes on"), (Over, "it is decided")],
            ),
            phase(Over, "over", End, &[]),
        ]
    };

    fn seats(&self) -> usize {
        self.players()
    }

    fn start(&self) -> State {
        State::new(self)
    }

    fn enter(&self, stage: Stage, state: &mut State, events: &mut Events<Event>) -> Next<Self> {
        match stage {
            Stage::Preparing => Some(state.prepare(self, events)),
            Stage::TakingTrick => Some(state.take_trick(self, events)),
            Stage::Scoring => Some(state.score(self, events)),
            _ => None,
        }
    }

    fn exit(&self, stage: Stage, state: &mut State, events: &mut Events<Event>) {
        if stage == Stage::Passing {
            state.exchange(self, events);
        }
    }

    fn is_due(&self, stage: Stage, state: &State, seat: Seat) -> bool {
        if stage == Stage::Passing {
            state.deal.must_pass(self, seat)
        } else {
            state.deal.mover() == seat
        }
    }

    fn legal(&self, stage: Stage, state: &State, seat: Seat) -> Vec<Move> {
        let deal = &state.deal;
        let moves = if stage == Stage::Passing { deal.hands[seat] } else { deal.moves(self) };
        each(moves).map(|action| self.spell(deal, action)).collect()
    }

    fn act(
        &self,
        state: &mut State,
        seat: Seat,
        action: &Move,
        events: &mut Events<Event>,
    ) -> Result<Next<Self>, Refusal> {
        match action {
            Move::Play(card) => state.play(self, card, events).map(Some),
            Move::Pass(card) => state.pass(self, seat, card, events),
            _ => state.choose(self, action, events),
        }
    }

    fn shuffle(&self, state: &State, dice: Dice<'_>) -> Value {
        layout::write(self, self.hand_after(state.standing.deals), &self.shuffled(dice))
    }

    fn deal(
        &self,
        state: &mut State,
        deal: &Value,
        events: &mut Events<Event>,
    ) -> Result<Next<Self>, Refusal> {
        let layout = layout::read(self, self.hand_after(state.standing.deals), deal)?;
        Ok(Some(state.begin_deal(self, &layout, events)))
    }

    fn stand_in(&self, _: Stage) -> Option<Bot> {
        Some(Bot::Greedy)
    }

    fn view(&self, state: &State, seat: Option<Seat>) -> View<'_> {
        view::of(self, state, seat)
    }

    fn outcome(&self, state: &State, forfeited: Option<Seat>) -> Outcome {
        state.standing.outcome(self, forfeited)
    }

    fn greedy(&self, view: &View, _: &mut Stream) -> Option<Move> {
        mind::greedy(self, view)
    }

    fn search(&self, view: &View, iterations: Option<u32>, stream: &mut Stream) -> Option<Move> {
        mind::search(self, view, (iterations, true), stream)
    }

    fn deaf_search(
        &self,
        view: &View,
        iterations: Option<u32>,
        stream: &mut Stream,
    ) -> Option<Move> {
        mind::search(self, view, (iterations, false), stream)
    }

    fn all_moves(&self) -> Vec<Move> {
        self.every_move()
    }

    fn disguise(&self, state: &State, seat: Seat, stream: &mut Stream) -> State {
        let secrets = self.seating.cards & !state.known_to(self, seat);
        let mut shuffled: Vec<_> = each(secrets).collect();
        (1..shuffled.len())
            .for_each(|last| shuffled.swap(last, stream.below(last as u32 + 1) as usize));
        state.relabelled(self, |card| match secrets & only(card) {
            0 => card,
            _ => shuffled[(secrets & (only(card) - 1)).count_ones() as usize],
        })
    }

    fn shortcut(&self, bots: &[Bot], seed: u64, choices: Key) -> Option<Outcome> {
        let is_simple = bots.len() == self.players()
            && bots.iter().all(|bot| matches!(bot, Bot::Random | Bot::Greedy));
        is_simple.then(|| self.quick_match(bots, seed, choices))
    }
}
