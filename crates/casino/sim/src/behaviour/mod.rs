//! How one customer feels, decides and bets. Nothing here knows where anybody is, or of anyone else.

mod betting;
mod customer;
mod decision;
mod gambler;
mod mood;
mod purse;
mod seated;
mod terms;

pub(crate) use customer::{Activity, Customer};
pub(crate) use decision::{Contentment, Decision};
pub(crate) use gambler::{Gambler, Habits};
pub(crate) use seated::Seated;
pub(crate) use terms::Terms;
