//! Roulette, blackjack, slots, baccarat, custom games and the card room: their play and their odds.
//!
//! Internal to Ridotto: nothing here is a stable interface. A new game is one module that
//! implements [`HouseGame`], and its entry in [`Kind`].
//!
//! ```
//! use ridotto_games::{Bet, Cents, Kind, Wager};
//!
//! let wheel = Kind::Roulette.build(serde_json::json!({ "zeros": 2 })).unwrap();
//! let mut wagers = [Wager::new(Bet(0), Cents(1900), Cents::ZERO)];
//! assert_eq!(wheel.theo(&wagers[0], 1).round(), 100.0);
//!
//! wheel.open_table().play(&mut wagers, &mut ridotto_chance::Key::new(1).stream());
//! assert_eq!(wagers[0].net.0.abs(), 1900);
//! ```

mod baccarat;
mod blackjack;
mod card_room;
mod custom;
mod game;
mod keys;
mod kind;
mod money;
mod multiple;
mod one_draw;
mod payouts;
mod roulette;
mod shoe;
mod slot;

pub use card_room::{CardGame, card_room};
pub use game::{Bet, HouseGame, MAX_SEATS, Odds, Table, Wager};
pub use keys::RuleFault;
pub use kind::{Conventions, Kind};
pub use money::Cents;
