/** A small game to start one's own rules from. */
export const EXAMPLE = `format = 1
name = "Little Whist"
about = "Follow suit. Spades are trumps. Most tricks wins."

[[seatings]]
players = 3

[deck]
suits = ["clubs", "diamonds", "hearts", "spades"]
ranks = ["9", "10", "J", "Q", "K", "A"]

[deal]
hand = 8
trump = "spades"

[play]
follow = ["led suit"]

[score]
trick = 1
`;
