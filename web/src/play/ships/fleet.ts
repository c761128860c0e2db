/** Squares, and laying a fleet out on them. The server checks it all again. */

import type { Battleship } from "../wire";

/** From 0, at the top left. */
export interface Square {
  row: number;
  column: number;
}

/** A ship on a board, by its top or left end. */
export interface Placement extends Battleship.Ship, Square {
  vertical: boolean;
}

const FIRST_LETTER = "A".charCodeAt(0);
const RANDOM_TRIES = 50;

export const rowLetter = (row: number): string => String.fromCharCode(FIRST_LETTER + row);
export const spell = ({ row, column }: Square): string => `${rowLetter(row)}${column + 1}`;

function readSquare(text: string): Square {
  return { row: text.charCodeAt(0) - FIRST_LETTER, column: Number(text.slice(1)) - 1 };
}

export function allSquares(size: number): Square[] {
  const square = (_: unknown, at: number): Square => ({
    row: Math.floor(at / size),
    column: at % size,
  });
  return Array.from({ length: size * size }, square);
}

export function placementsOn({ ships }: Battleship.Board): Placement[] {
  return ships.map(({ ship, at, vertical, squares }) => {
    return { name: ship, length: squares.length, vertical, ...readSquare(at) };
  });
}

export const asPlacing = (it: Placement): Battleship.Placing => ({
  ship: it.name,
  at: spell(it),
  vertical: it.vertical,
});

/** The rows and the columns that it spans. */
export const extent = ({ length, vertical }: Placement): [number, number] =>
  vertical ? [length, 1] : [1, length];

export function covered(ship: Placement): string[] {
  const [down, across] = ship.vertical ? [1, 0] : [0, 1];
  return Array.from({ length: ship.length }, (_, at) =>
    spell({ row: ship.row + at * down, column: ship.column + at * across }),
  );
}

/** Slid back from any edge that it hangs over. */
export function onBoard(ship: Placement, size: number): Placement {
  const [rows, columns] = extent(ship);
  const within = (start: number, span: number): number => Math.max(0, Math.min(start, size - span));
  return { ...ship, row: within(ship.row, rows), column: within(ship.column, columns) };
}

/** Whether it is on the board, and clear of the fleet's other ships. */
export function fits(ship: Placement, fleet: Placement[], size: number): boolean {
  const taken = fleet.filter(({ name }) => name !== ship.name).flatMap(covered);
  const isInside = spell(onBoard(ship, size)) === spell(ship);
  return isInside && !covered(ship).some((square) => taken.includes(square));
}

function berths(
  ship: Battleship.Ship,
  vertical: boolean,
  fleet: Placement[],
  size: number,
): Placement[] {
  const everywhere = allSquares(size).map((square) => ({ ...ship, ...square, vertical }));
  return everywhere.filter((berth) => fits(berth, fleet, size));
}

/** The closest place where it fits, lying the same way. */
export function nearestFit(
  ship: Placement,
  fleet: Placement[],
  size: number,
): Placement | undefined {
  const distance = (to: Square): number => Math.hypot(to.row - ship.row, to.column - ship.column);
  return berths(ship, ship.vertical, fleet, size).sort((a, b) => distance(a) - distance(b))[0];
}

/** Lays `ships` out around the `fixed` ones. On a very crowded board some may be left over. */
export function randomFleet(
  ships: Battleship.Ship[],
  fixed: Placement[],
  size: number,
): Placement[] {
  let laid: Placement[] = [];
  for (let tries = 0; tries < RANDOM_TRIES && laid.length < ships.length; tries++) {
    laid = [];
    for (const ship of ships) {
      const open = [false, true].flatMap((way) => berths(ship, way, [...fixed, ...laid], size));
      const berth = open[Math.floor(Math.random() * open.length)];
      if (berth) laid.push(berth);
    }
  }
  return laid;
}
