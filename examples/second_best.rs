//! Invents a card game in code, with a win rule that no formula can state, and has bots play it.
//!
//! Run it with `cargo run --release --example second_best`.

use ridotto::{CardGameBuilder, Error};

fn main() -> Result<(), Error> {
    let game = CardGameBuilder::new(
        "Second best",
        &["sun", "moon", "star"],
        &["1", "2", "3", "4", "5", "6", "7"],
    )
    .set("seatings", "[{ players = 3 }]")
    .set("deal.hand", 7)
    .set("play.follow", r#"["led suit"]"#)
    .set("score.cards", "{ any = 1, 7 = 4 }")
    // Whoever has exactly one rival with more points wins.
    .wins(|sides| {
        let ahead_of = |points| sides.iter().filter(|side| side.points > points).count();
        sides.iter().map(|side| ahead_of(side.points).abs_diff(1)).collect()
    })
    .build()?;

    let bots = ["search", "greedy", "random"];
    let mut firsts = [0; 3];
    for seed in 0..100 {
        let mut table = game.start(3, seed)?;
        while let Some(&seat) = table.to_act().first() {
            table.play(seat, table.suggest(seat, bots[seat])?)?;
        }
        table.winners().into_iter().flatten().for_each(|seat| firsts[seat] += 1);
    }
    for (bot, count) in bots.iter().zip(firsts) {
        println!("{bot} came first in {count} of 100 matches.");
    }
    Ok(())
}
