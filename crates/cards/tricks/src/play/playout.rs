//! Whole deals and matches, played with no views and no journal.

use super::{Deal, Layout, Opening, Standing, Table};
use ridotto_chance::{Key, Stream};
use ridotto_rules::cards::member;
use ridotto_turns::{Bot, Outcome, Seat, seeded_deal};

impl Table {
    /// Shuffles, plays a match's first deal with `greedy` in every seat, and gives the seats that
    /// come first by the win rule: at least one, lowest first.
    pub fn greedy_deal(&self, stream: &mut Stream) -> impl Iterator<Item = Seat> + Clone + use<> {
        let mut standing = Standing::default();
        let layout = self.shuffled(|bound| stream.below(bound));
        let deal = self.play_deal(
            &standing,
            &layout,
            #[inline(always)]
            |deal, moves| deal.greedy(self, moves),
        );
        standing.add(self, &deal);
        let (places, side_of) = (standing.places(self, None), self.seating.side_of);
        (0..self.players()).filter(move |&seat| places[usize::from(side_of[seat])] == 0)
    }

    /// A whole match between `random` and `greedy` bots, which need no views.
    pub(crate) fn quick_match(&self, bots: &[Bot], seed: u64, choices: Key) -> Outcome {
        let (mut standing, mut stream) = (Standing::default(), choices.stream());
        while !standing.is_final(self) {
            let mut dice = seeded_deal(seed, standing.dealt as usize);
            let layout = self.shuffled(|bound| dice.below(bound));
            let deal = self.play_deal(
                &standing,
                &layout,
                #[inline(always)]
                |deal, moves| match bots[deal.mover()] {
                    Bot::Random => any_of(moves, &mut stream),
                    _ => deal.greedy(self, moves),
                },
            );
            standing.add(self, &deal);
        }
        standing.outcome(self, None)
    }

    /// Plays a whole deal. `choose` is given the deal and the mover's moves.
    #[inline]
    pub(crate) fn play_deal(
        &self,
        standing: &Standing,
        layout: &Layout,
        mut choose: impl FnMut(&Deal, u64) -> u8,
    ) -> Deal {
        let mut deal = Deal::new(self, layout, Opening::after(self, standing, layout));
        deal.open(self, &mut |_| {});
        while deal.step.is_before_play() {
            deal.make(self, choose(&deal, deal.moves(self)));
        }
        deal.play_tricks(self, choose);
        deal
    }

    /// The typical size of a side's lead after one deal, so that no game needs its own constants.
    pub(crate) fn usual_margin(&self) -> f64 {
        const DEALS: u32 = 101;
        *self.usual_margin.get_or_init(|| {
            let mut stream = Key::new(0).name("usual margin").stream();
            let one_deal = |dealt| {
                let layout = self.shuffled(|bound| stream.below(bound));
                // Random bids would be wild ones.
                let deal = self.play_deal(
                    &Standing { dealt, ..Standing::default() },
                    &layout,
                    |deal, moves| {
                        if deal.step.is_before_play() {
                            deal.greedy(self, moves)
                        } else {
                            any_of(moves, &mut stream)
                        }
                    },
                );
                deal.lead_of(self, 0).abs()
            };
            let mut margins =
                Vec::from_iter((0..DEALS).map(one_deal).filter(|&margin| margin > 0.0));
            margins.sort_by(f64::total_cmp);
            // Two thirds of the way up is one standard deviation of a bell curve, and ignores wild values.
            margins.get(margins.len() * 2 / 3).copied().unwrap_or(1.0)
        })
    }
}

/// One of the bits, each as likely as any other.
#[inline]
pub(crate) fn any_of(choices: u64, stream: &mut Stream) -> u8 {
    member(choices, |count| stream.below(count))
}
