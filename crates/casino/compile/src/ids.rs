//! The place of each thing in a checked scenario's lists. A list takes only its own kind of id.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl From<usize> for $name {
            #[inline]
            fn from(place: usize) -> Self {
                Self(place as u32)
            }
        }

        impl From<$name> for usize {
            #[inline]
            fn from(id: $name) -> Self {
                id.0 as Self
            }
        }
    )*};
}

ids! {
    /// A door, in the file's order.
    DoorId,
    /// A game, in the order of their names.
    GameId,
    /// A group of units that have the same game, limits, pace and opening hours.
    GroupId,
    /// A progressive jackpot, in the order of their names.
    JackpotId,
    /// A profile, in the order of their names.
    ProfileId,
    /// A seat, among all on the floor.
    SeatId,
    /// A table or machine, in the file's order.
    UnitId,
}
