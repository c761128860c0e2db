/** What to call people, sides and games. */

import type { GameInfo, SeatInfo, Snapshot } from "./wire";

const LIST = new Intl.ListFormat("en-GB");
export const HUMAN = "human";
export const BOTS = new Map([
  ["random", "Easy bot"],
  ["greedy", "Fair bot"],
  ["search", "Strong bot"],
]);

export const hasPeople = ({ seats }: Snapshot): boolean => seats.some(({ kind }) => kind === HUMAN);

export const listed = (words: string[]): string => LIST.format(words);

/** By seat. Those who would share a name are told apart by their seat's number. */
export function seatNames(seats: SeatInfo[]): string[] {
  const names = seats.map(({ kind, name }, seat) =>
    kind === HUMAN ? (name ?? `Player ${seat + 1}`) : (BOTS.get(kind.split(":")[0] ?? "") ?? kind),
  );
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`,
  );
}

export function sideName(side: number[], names: string[]): string {
  return listed(side.map((seat) => names[seat] ?? ""));
}

export function gameTitle(name: string, games: GameInfo[]): string {
  return games.find((game) => game.name === name)?.title ?? name;
}
