/** Battleship's JSON, as in crates/battleship/src/wire.rs. */

export interface Placing {
  ship: string;
  at: string;
  vertical: boolean;
}

export interface Ship {
  name: string;
  length: number;
}

export interface Board {
  is_ready: boolean;
  ships: (Placing & { squares: string[]; is_sunk: boolean })[];
  shots: { at: string; is_hit: boolean }[];
}

export interface View {
  seat: number | null;
  size: number;
  fleet: Ship[];
  to_place: Ship[];
  boards: Board[];
  scores: number[];
}

export type Move = { place: Placing } | { shoot: string };

export type Event =
  | ({ type: "place"; seat: number } & Placing)
  | { type: "ready"; seat: number }
  | { type: "miss"; seat: number; at: string }
  | { type: "hit"; seat: number; at: string }
  | { type: "sunk"; seat: number; ship: string; squares: string[] };
