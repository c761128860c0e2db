/** Where a number card's pips go, from the middle of its face. */

import type { Suit } from "./deck";

export interface Pip {
  x: number;
  y: number;
  scale: number;
  /** In degrees, clockwise. */
  turn: number;
}

/** Rows of pips by their count, as a place from -1 (the top) to 1 and how many stand there. */
type Rows = [number, 1 | 2][];

const pairs = (...places: number[]): Rows => places.map((place) => [place, 2]);
const singles = (...places: number[]): Rows => places.map((place) => [place, 1]);
const FOUR_PAIRS = pairs(-1, -1 / 3, 1 / 3, 1);

const ROWS: Rows[] = [
  singles(0),
  singles(-1, 1),
  singles(-1, 0, 1),
  pairs(-1, 1),
  [...pairs(-1, 1), ...singles(0)],
  pairs(-1, 0, 1),
  [...pairs(-1, 0, 1), ...singles(-0.5)],
  [...pairs(-1, 0, 1), ...singles(-0.5, 0.5)],
  [...FOUR_PAIRS, ...singles(0)],
  [...FOUR_PAIRS, ...singles(-2 / 3, 2 / 3)],
];

/** Coins and cups fill a card, so they shrink as they multiply: each count's scale and reach. */
const ROUND: [number, number][] = [
  [3.3, 0],
  [2.2, 27],
  [1.75, 39],
  [1.4, 27],
  [1.35, 34],
  [1.35, 35],
  [1.1, 46],
  [1.1, 46],
  [1.05, 47],
  [1, 48],
];

/** Swords and batons lie in crossed bundles. A bundle of one lies across the card. */
const BUNDLES = [
  [1],
  [2],
  [3],
  [2, 2],
  [2, 1, 2],
  [3, 3],
  [3, 1, 3],
  [3, 2, 3],
  [3, 3, 3],
  [3, 4, 3],
];

export function layOut(count: number, { emblem, style }: Suit): Pip[] {
  if (emblem === "swords" || emblem === "batons") return bundled(BUNDLES[count - 1] ?? []);
  const isFrench = style !== "italian";
  const french: [number, number] = [
    count === 1 ? 2.7 : count < 4 ? 1.25 : count < 9 ? 1.05 : 0.95,
    45,
  ];
  const [scale, reach] = isFrench ? french : (ROUND[count - 1] ?? french);
  return (ROWS[count - 1] ?? []).flatMap(([place, across]) =>
    (across === 1 ? [0] : [-15.5, 15.5]).map((x) => {
      return { x, y: place * reach, scale, turn: isFrench && place > 0 ? 180 : 0 };
    }),
  );
}

function bundled(bundles: number[]): Pip[] {
  const rows = bundles.length;
  const isCrowded = rows === 3 && bundles[1] !== 1;
  const scale = rows === 1 ? 5.4 : isCrowded ? 2.1 : rows === 2 ? 3 : 2.75;
  const reach = rows === 1 ? 0 : isCrowded ? 43 : rows === 2 ? 32 : 37;
  return bundles.flatMap((size, row) => {
    const y = rows === 1 ? 0 : reach * ((2 * row) / (rows - 1) - 1);
    const lean = rows === 1 ? 10 + 5 * size : 6 + 12 * size;
    const fans = [[rows === 1 ? 0 : 90], [-lean, lean], [-lean, lean, 0], [-60, 60, -20, 20]];
    return (fans[size - 1] ?? []).map((turn) => ({
      x: 0,
      y,
      scale,
      turn: y > 0 ? turn + 180 : turn,
    }));
  });
}
