//! How one profile's visits answer to its price and its choice, each against the usual.
//!
//! `visits = usual visits × price ^ −price_response × choice ^ choice_response`

use super::repricing::Repricing;
use ridotto_model::{Experience, Experiences, KindExperience, Stakes};

/// Below this share of the usual price, visits rise no further.
const LEAST_PRICE: f64 = 0.5;
/// The choice of a kind that is gone, and of a new one. By default the first loses two in three of
/// those who came for it, and the second brings nearly half as many again.
const CHOICES: [f64; 2] = [1e-6, 100.0];
/// Less than this is what rounding leaves of a sum that has been taken away again.
const NO_MONEY: f64 = 1e-6;

/// `price_response` and `choice_response`.
pub(super) type Elasticities = [f64; 2];

/// What one profile meets, against the usual.
pub(super) struct Response {
    pub(super) price: f64,
    /// Of each kind of game.
    choices: Vec<Choice>,
}

/// What those who come for one kind of game find, against the usual.
struct Choice {
    seekers: f64,
    in_all: f64,
    /// The shares of them who could have a seat: as usual, and now.
    served: [f64; 2],
}

impl Choice {
    /// The factor on their visits. To somebody who is shut out the kind is gone, however many
    /// seats others find at it in other hours or with more money.
    fn visits(&self, to_choice: f64) -> f64 {
        let [was, is] = self.served;
        let of_served = if was.min(is) > 0.0 { self.in_all * was / is } else { 1.0 };
        let parts = [
            (of_served, was.min(is)),
            (CHOICES[0], (was - is).max(0.0)),
            (CHOICES[1], (is - was).max(0.0)),
            (1.0, 1.0 - was.max(is)),
        ];
        weighted(parts.into_iter().map(|(choice, share)| (libm::pow(choice, to_choice), share)))
    }
}

impl Response {
    pub(super) fn of(usual: &Experience, now: &Experience, repricing: &Repricing) -> Self {
        let choices = if usual.tastes == now.tastes { choices(usual, now) } else { Vec::new() };
        Self { price: price(usual, now, repricing), choices }
    }

    /// The logarithm of the factor on their visits.
    pub(super) fn log_visits(&self, [to_price, to_choice]: Elasticities) -> f64 {
        let lovers = self.choices.iter().map(|it| (it.visits(to_choice), it.seekers));
        libm::log(weighted(lovers)) - to_price * libm::log(self.price.max(LEAST_PRICE))
    }

    /// Over all the kinds that they come for.
    pub(super) fn choice(&self) -> f64 {
        weighted(self.choices.iter().map(|it| (it.in_all, it.seekers)))
    }
}

/// The mean of some ratios, each with its weight. With none, it is 1.
pub(super) fn weighted(ratios: impl Iterator<Item = (f64, f64)>) -> f64 {
    let [sum, whole] =
        ratios.fold([0.0; 2], |[sum, whole], (it, weight)| [sum + it * weight, whole + weight]);
    if whole > 0.0 { sum / whole } else { 1.0 }
}

fn in_all(kind: &KindExperience) -> Stakes {
    let mut sum = Stakes::default();
    kind.games.values().for_each(|stakes| sum.add(stakes, 1.0));
    sum
}

fn edge(stakes: &Stakes) -> Option<f64> {
    (stakes.handle > NO_MONEY).then(|| stakes.theo / stakes.handle)
}

/// Kinds are weighted by their usual theo, so that a shift between them is no change of price.
fn price(usual: &Experience, now: &Experience, repricing: &Repricing) -> f64 {
    let kinds = usual.kinds.iter().map(|(name, was)| {
        let ratio = now.kinds.get(name).and_then(|is| price_of_kind(was, is, repricing));
        (ratio.unwrap_or(1.0), in_all(was).theo.max(0.0))
    });
    let theo: f64 = kinds.clone().map(|(_, theo)| theo).sum();
    if theo <= NO_MONEY {
        return 1.0;
    }
    // Free play is set against the usual loss. Against the new one, slower play would pass for a gift.
    let visits: f64 = usual.kinds.values().map(|kind| kind.seekers).sum();
    let net = |gross: f64, it: &Experience| gross * (1.0 - it.comps) - it.free_play * visits / theo;
    let (was, is) = (net(1.0, usual), net(weighted(kinds), now));
    // For those who get nearly all of it back, a ratio would make much of any change.
    1.0 + (is - was) / was.max(0.25)
}

fn price_of_kind(
    usual: &KindExperience,
    now: &KindExperience,
    repricing: &Repricing,
) -> Option<f64> {
    let (was, is) = (in_all(usual), in_all(now));
    let usual_edge = edge(&was).filter(|&edge| edge > 0.0)?;
    let at_usual_edges = now.games.iter().map(|(name, stakes)| {
        let at_machines = repricing.get(name).and_then(|factor| Some(factor * edge(stakes)?));
        let at_game = at_machines.or_else(|| edge(usual.games.get(name)?));
        (at_game.unwrap_or(usual_edge), stakes.handle)
    });
    // Being driven from a dear game or machine to a cheap one is no bargain, though the reverse does cost more.
    let edge_ratio = edge(&is)? / weighted(at_usual_edges).min(usual_edge).max(0.1 * usual_edge);
    // A higher minimum or a quicker game makes them stake more in an hour than they would choose to.
    let forced = (is.handle / is.leisure) / (was.handle / was.leisure);
    Some(edge_ratio * forced.max(1.0))
}

fn choices(usual: &Experience, now: &Experience) -> Vec<Choice> {
    let means = |kind: &KindExperience| {
        (kind.seekers > 0.0)
            .then(|| [kind.choice / kind.seekers, 1.0 - kind.shut_out / kind.seekers])
    };
    let new = now.kinds.keys().filter(|&name| !usual.kinds.contains_key(name));
    let of_kind = |name: &String| {
        let sides = [usual, now].map(|side| side.kinds.get(name));
        let seekers = sides[0].or(sides[1])?.seekers;
        // A kind that is not listed is not on the floor.
        let [was, is] = sides.map(|kind| kind.map_or(Some([0.0; 2]), means));
        let (was, is) = was.zip(is).unwrap_or_default();
        let ratio = Some(is[0] / was[0]).filter(|ratio| !ratio.is_nan());
        let in_all = ratio.unwrap_or(1.0).clamp(CHOICES[0], CHOICES[1]);
        Some(Choice { seekers, in_all, served: [was[1], is[1]] })
    };
    usual.kinds.keys().chain(new).filter_map(of_kind).collect()
}

/// Adds a multiple of other runs' experiences.
pub(crate) fn add_experiences(sum: &mut Experiences, other: &Experiences, weight: f64) {
    for (name, theirs) in other {
        let blank = || Experience { kinds: Default::default(), ..theirs.clone() };
        let ours = sum.entry(name.clone()).or_insert_with(blank);
        for (kind, theirs) in &theirs.kinds {
            let ours = ours.kinds.entry(kind.clone()).or_default();
            ours.seekers += weight * theirs.seekers;
            ours.shut_out += weight * theirs.shut_out;
            ours.choice += weight * theirs.choice;
            for (game, stakes) in &theirs.games {
                ours.games.entry(game.clone()).or_default().add(stakes, weight);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 100 visits, with each game's kind, handle and theo.
    fn playing(games: &[(&str, &str, f64, f64)]) -> Experience {
        let mut experience = Experience::default();
        for &(kind, game, handle, theo) in games {
            let kind = experience.kinds.entry(kind.into()).or_default();
            kind.games.insert(game.into(), Stakes { handle, leisure: handle, theo });
        }
        let seekers = 100.0 / experience.kinds.len() as f64;
        experience.kinds.values_mut().for_each(|it| (it.seekers, it.choice) = (seekers, 900.0));
        experience
    }

    #[track_caller]
    fn assert_price(usual: &Experience, now: &Experience, price: f64) {
        let found = Response::of(usual, now, &Repricing::new()).price;
        assert!((found - price).abs() < 1e-9, "{found}");
    }

    #[test]
    fn those_who_are_shut_out_respond_as_if_the_kind_were_gone() {
        let usual = playing(&[("roulette", "wheel", 4e4, 2e3)]);
        let mut now = usual.clone();
        now.kinds.values_mut().for_each(|it| (it.shut_out, it.choice) = (40.0, 540.0));
        let visits =
            libm::exp(Response::of(&usual, &now, &Repricing::new()).log_visits([0.85, 0.08]));
        assert!((visits - (0.6 + 0.4 * 0.331_131)).abs() < 1e-6, "{visits}");
    }

    #[test]
    fn prices_are_those_worked_out_by_hand() {
        let (penny, dollar, wheel) = (
            ("slot", "penny", 5e4, 5e3),
            ("slot", "dollar", 5e4, 3e3),
            ("roulette", "wheel", 4e4, 2e3),
        );
        let usual = playing(&[penny, dollar, wheel]);
        assert_price(&usual, &playing(&[penny, dollar, ("roulette", "wheel", 9e4, 4.5e3)]), 1.0);
        assert_price(&usual, &playing(&[penny, dollar]), 1.0);
        assert_price(&usual, &playing(&[dollar, wheel]), 1.0);
        assert_price(&usual, &playing(&[penny, wheel]), 0.8 * 1.25 + 0.2);
        assert_price(&usual, &playing(&[penny, dollar, ("roulette", "wheel", 4e4, 4e3)]), 1.2);
        assert_price(&usual, &Experience { free_play: 10.0, comps: 0.2, ..usual.clone() }, 0.7);
        let mut forced = usual.clone();
        forced.kinds.get_mut("roulette").unwrap().games.get_mut("wheel").unwrap().leisure = 1e4;
        assert_price(&usual, &forced, 1.6);
        assert_price(&forced, &usual, 1.0);
    }

    #[test]
    fn visits_follow_the_formula_down_to_half_the_price() {
        let usual = playing(&[("slot", "penny", 1e5, 1e4)]);
        for (theo, price) in [(1.2e4, 1.2), (5e3, 0.5), (1e3, 0.5)] {
            let mut now = playing(&[("slot", "penny", 1e5, theo)]);
            now.kinds.get_mut("slot").unwrap().choice = 450.0;
            let visits =
                libm::exp(Response::of(&usual, &now, &Repricing::new()).log_visits([0.85, 0.08]));
            assert!((visits - libm::pow(price, -0.85) * libm::pow(0.5, 0.08)).abs() < 1e-9);
        }
    }
}
