//! Slots, table games and the card room: their play and their odds.
//!
//! Internal to Ridotto: nothing here is a stable interface. A new game is one module that
//! implements [`HouseGame`], and its entry in [`Kind`].
//!
//! ```
//! use ridotto_games::{Bet, Cents, Rules, Wager};
//!
//! let rules: Rules = serde_json::from_str(r#"{ "kind": "roulette", "zeros": 2 }"#).unwrap();
//! let wheel = rules.build(None).unwrap();
//! let mut wagers = [Wager::new(Bet(0), Cents(1900), Cents::ZERO)];
//! assert_eq!(wheel.theo(&wagers[0], 1).round(), 100.0);
//!
//! wheel.open_table().play(&mut wagers, &mut ridotto_chance::Key::new(1).stream());
//! assert_eq!(wagers[0].net.0.abs(), 1900);
//! ```

mod baccarat;
mod blackjack;
mod card_room;
mod craps;
mod custom;
mod deck;
mod game;
mod keys;
mod kind;
mod linked;
mod machine;
mod money;
mod multiple;
mod other_table;
mod payouts;
mod roulette;
mod shoe;
mod side_bets;
mod slot;
mod spot;
mod three_card_poker;
mod video_poker;
mod wager;
mod wheel;

pub use card_room::CardGame;
pub use game::{HouseGame, MAX_SEATS, Table};
pub use keys::{Built, Conventions, Manners, RuleFault};
pub use kind::{Kind, Rules};
pub use linked::linked;
pub use machine::Machine;
pub use money::Cents;
pub use other_table::{OtherTableRules, Preset};
pub use payouts::Odds;
pub use slot::SlotRules;
pub use spot::Spot;
pub use wager::{Bet, SideBet, Wager};
