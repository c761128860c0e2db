//! What meters and asset lists say of a machine or a table, besides its play.

/// Text is as it was written, and empty where there was none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// Its own name.
    pub name: String,
    /// A machine's title or model, or a table's game.
    pub title: String,
    /// Who made it.
    pub maker: String,
    /// Its bank or its part of the floor.
    pub zone: String,
    /// Its stated hold, as a share of the handle.
    pub par: Option<f64>,
    /// The value of one credit.
    pub denomination: Option<f64>,
    /// Where it stands, in metres.
    pub position: Option<[f64; 2]>,
    /// What it costs for a day.
    pub lease: Option<f64>,
    /// The time of the row that this is from, since a machine may be given a new title.
    pub(crate) second: i64,
}

impl Details {
    /// These, with whatever they lack taken from others.
    #[must_use]
    pub fn or(&self, others: &Self) -> Self {
        let text = |own: &String, other: &String| if own.is_empty() { other } else { own }.clone();
        Self {
            name: text(&self.name, &others.name),
            title: text(&self.title, &others.title),
            maker: text(&self.maker, &others.maker),
            zone: text(&self.zone, &others.zone),
            par: self.par.or(others.par),
            denomination: self.denomination.or(others.denomination),
            position: self.position.or(others.position),
            lease: self.lease.or(others.lease),
            second: self.second,
        }
    }
}
