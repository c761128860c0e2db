/** What the palette offers. */

import { capitalised } from "../../ui/format";
import { firstGame, isMachine } from "../games";
import type { Point } from "../floor/geometry";
import type { JsonValue, Setup, View } from "../wire";
import { freeName } from "./names";
import { asTable, gamesOf, type Table, type Thing } from "./things";

/** A thing that is not yet on the floor. */
export interface Piece {
  thing: Thing;
  /** Its other keys. Its place and shape come from `thing`. */
  keys: Table;
  /** A unit's game, which is added if the file lacks it. */
  game?: JsonValue;
}

export interface Item {
  label: string;
  icon: string;
  piece: Piece;
}

const BANK_COUNT = 6;
const WALL_THICKNESS = 0.2;
const ARRIVALS_PER_HOUR = 20;

const ICONS: Record<string, string> & Record<"wall" | "line" | "door" | "bank" | "table", string> =
  {
    wall: "M3 6h14v8H3zM3 11l5-5M6 14l8-8M12 14l5-5",
    line: "M3 16V7h8V4h6",
    door: "M2 16h4V5a11 11 0 0 1 9 11h3",
    bank: "M2 5h16v6H2zM7.3 5v6M12.7 5v6M4.6 14.5h.1M10 14.5h.1M15.4 14.5h.1",
    table: "M3 5h14v7H3zM6 15.5h.1M10 15.5h.1M14 15.5h.1",
    slot: "M4 4h10v12H4zM6.5 7.5h5v3h-5zM14 11h3V6",
    blackjack: "M3 5h14v1a7 7 0 0 1-14 0zM4 14h.1M10 16.5h.1M16 14h.1",
    roulette: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 7v6M7 10h6",
    baccarat: "M6.5 5h7a3.5 3.5 0 0 1 0 7h-7a3.5 3.5 0 0 1 0-7M6 15.5h.1M10 15.5h.1M14 15.5h.1",
    craps: "M4 4h12v12H4zM7 7h.1M10 10h.1M13 13h.1",
    "three-card-poker": "M2 6h4v8H2zM8 6h4v8H8zM14 6h4v8h-4z",
    "video-poker": "M3 4h14v12H3zM6.5 7v4M10 7v4M13.5 7v4M7 13.5h6",
    "card-room": "M6 6h8v8H6zM10 3h.1M17 10h.1M10 17h.1M3 10h.1",
    custom: "M10 2a6 6 0 1 0 0 12 6 6 0 0 0 0-12M10 2v16M5 5l10 6M15 5 5 11M7 18h6",
  };

const UNPLACED = { index: -1, at: [0, 0] as Point };

const BUILDING: Item[] = [
  {
    label: "Wall",
    icon: ICONS.wall,
    piece: {
      thing: { ...UNPLACED, list: "walls", shape: "rectangle", id: "wall", size: [4, 2] },
      keys: {},
    },
  },
  {
    label: "Wall line",
    icon: ICONS.line,
    piece: {
      thing: {
        index: -1,
        list: "walls",
        shape: "line",
        id: "wall",
        points: [
          [0, 0],
          [4, 0],
        ],
        thickness: WALL_THICKNESS,
      },
      keys: {},
    },
  },
  {
    label: "Door",
    icon: ICONS.door,
    piece: {
      thing: { ...UNPLACED, list: "doors", shape: "door", id: "door", width: 2 },
      keys: { arrivals: ARRIVALS_PER_HOUR },
    },
  },
];

interface Game {
  name: string;
  kind: string;
  size: Point;
  keys: JsonValue;
}

function unitItem(label: string, { name, kind, size, keys }: Game, count = 1): Item {
  const thing: Thing = {
    ...UNPLACED,
    list: "units",
    shape: "bank",
    id: count > 1 ? "bank" : name,
    game: name,
    kind,
    facing: "south",
    size,
    step: count > 1 ? [size[0], 0] : null,
    count,
    seats: [],
  };
  const icon = count > 1 ? ICONS.bank : (ICONS[kind] ?? ICONS.table);
  return { label, icon, piece: { thing, keys: { game: name }, game: keys } };
}

function ownGames({ usualSizes }: Setup, view: View): Game[] {
  return Object.entries(gamesOf(view)).flatMap(([name, keys]) => {
    const { kind } = asTable(keys);
    if (typeof kind !== "string" || !Object.hasOwn(usualSizes, kind)) return [];
    return [{ name, kind, size: usualSizes[kind] ?? [1, 1], keys }];
  });
}

/** A unit of a kind plays the file's first game of that kind, or else a new one. */
function kindItems(kind: string, size: Point, own: Game[], view: View): Item[] {
  const starter = firstGame(kind);
  const name = freeName(starter.name, (name) => !Object.hasOwn(gamesOf(view), name));
  const fresh = { name, kind, size, keys: { kind, ...starter.keys } };
  const game = own.find((game) => game.kind === kind) ?? fresh;
  const item = unitItem(capitalised(kind).replaceAll("-", " "), game);
  return kind === "slot" ? [item, unitItem("Slot bank", game, BANK_COUNT)] : [item];
}

export function paletteOf(setup: Setup, view: View): { basics: Item[]; games: Item[] } {
  const own = ownGames(setup, view);
  const rank = (kind: string): number => (isMachine(kind) ? 0 : kind === "custom" ? 2 : 1);
  const kinds = Object.entries(setup.usualSizes).sort(([a], [b]) => rank(a) - rank(b));
  return {
    basics: [...BUILDING, ...kinds.flatMap(([kind, size]) => kindItems(kind, size, own, view))],
    games: own.map((game) => unitItem(game.name, game)),
  };
}
