//! Matches whose deals come from a seed.

use crate::{Bot, Code, Input, Match, Outcome, Refusal};
use ridotto_chance::{Key, Stream};

/// The stream that shuffles deal `number`, from 0, of a seed's match.
pub fn seeded_deal(seed: u64, number: usize) -> Stream {
    Key::new(seed).name("deal").number(number as u64).stream()
}

/// Plays a new match to its end with a bot in each seat.
pub fn play_out(
    table: &mut dyn Match,
    bots: &[Bot],
    seed: u64,
    choices: Key,
) -> Result<Outcome, Refusal> {
    let (mut stream, mut dealt) = (choices.stream(), 0);
    loop {
        if let Some(outcome) = table.result() {
            return Ok(outcome);
        }
        let input = if table.awaits_deal() {
            let mut deal = seeded_deal(seed, dealt);
            dealt += 1;
            Some(Input::Deal { deal: table.shuffle(&mut |bound| deal.below(bound)) })
        } else {
            table.to_act().first().and_then(|&seat| {
                Some(Input::Move {
                    seat,
                    action: table.choose(seat, *bots.get(seat)?, &mut stream)?,
                })
            })
        };
        table.apply(&input.ok_or_else(|| Refusal::new(Code::Internal, "nobody can move"))?, 0)?;
    }
}
