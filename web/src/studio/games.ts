/** What a new game of each kind starts with, where the defaults are not enough. */

import type { JsonValue } from "./wire";

interface Starter {
  name: string;
  keys: Record<string, JsonValue>;
}

/** Each prize of a 54-stop money wheel: its stops, and what it returns for a stake of 1. */
const MONEY_WHEEL = {
  one: [24, 2],
  two: [15, 3],
  five: [7, 6],
  ten: [4, 11],
  twenty: [2, 21],
  joker: [2, 23],
} as const;
const prizes = Object.entries(MONEY_WHEEL);

export const PAR_SHEET = { rtp: 0.91, sd: 5, hit_rate: 0.3 };

const STARTERS: Record<string, Starter> = {
  slot: { name: "slots", keys: { ...PAR_SHEET, min_bet: 0.5, max_bet: 5 } },
  custom: {
    name: "money-wheel",
    keys: {
      min_bet: 1,
      max_bet: 100,
      outcomes: Object.fromEntries(prizes.map(([name, [stops]]) => [name, stops])),
      bets: Object.fromEntries(prizes.map(([name, [, pays]]) => [name, { [name]: pays }])),
    },
  },
  "other-table": { name: "stud", keys: { edge: 0.05, sd: 2, min_bet: 5, max_bet: 100 } },
  "video-poker": { name: "video-poker", keys: { min_bet: 1.25, max_bet: 5 } },
  "card-room": { name: "briscola", keys: { rules: "briscola", min_bet: 10, max_bet: 50 } },
};

export function firstGame(kind: string): Starter {
  return STARTERS[kind] ?? { name: kind, keys: { min_bet: 5, max_bet: 500 } };
}

/** Whether a kind's units are machines, which stand in banks. */
export const isMachine = (kind: unknown): boolean => kind === "slot" || kind === "video-poker";
