/** A scenario's keys and values, spelt as a sweep takes them. */

import { dig, isTable, textOf } from "../tune/values";
import { labelOf, otherNames } from "../tune/wording";
import type { JsonValue, Step } from "../wire";

export interface Key {
  /** Such as `units.wheel.at`. */
  key: string;
  /** The same with a position in place of an id. */
  path: Step[];
  /** What Tune calls it. */
  label: string;
  value: JsonValue;
}

/** These say what a thing is, and are not settings to try. */
const FIXED = ["format", "name", "currency", "id", "kind", "title", "maker", "zone", "recorded"];
/** What managers most often vary comes first: these keys of each game, and then these sections. */
const USUAL = ["min_bet", "rtp", "zeros", "blackjack_pays", "rake"];
const FIRST = ["games", "units", "doors"];

/** Every value that can be varied. An entry of a list can be reached only if it has an id. */
export function keysOf(filled: JsonValue): Key[] {
  const rank = ({ path }: Key): number => {
    if (path[0] === "games" && USUAL.includes(String(path[2]))) return -1;
    const place = FIRST.indexOf(String(path[0]));
    return place < 0 ? FIRST.length : place;
  };
  const keys = within(filled, [], []);
  return [...keys, ...starred(keys)].sort((one, other) => rank(one) - rank(other));
}

/** Keys such as `games.*.min_bet`, for the usual ones that several games have. */
function starred(keys: Key[]): Key[] {
  return USUAL.flatMap((name) => {
    const [first, second] = keys.filter(({ path }) => path[0] === "games" && path[2] === name);
    return first && second
      ? { ...first, key: `games.*.${name}`, label: `${first.label} of every game` }
      : [];
  });
}

function within(value: JsonValue | undefined, path: Step[], names: string[]): Key[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value) && value.length > 0 && value.every(isTable)) {
    return value.flatMap((entry, place) =>
      typeof entry.id === "string" ? within(entry, [...path, place], [...names, entry.id]) : [],
    );
  }
  if (isTable(value) && Object.keys(value).length > 0) {
    return Object.entries(value).flatMap(([name, part]) =>
      FIXED.includes(name) && (!isTable(part) || name === "recorded")
        ? []
        : within(part, [...path, name], [...names, name]),
    );
  }
  return [{ key: names.map(quoted).join("."), path, label: labelOf(names.at(-1) ?? ""), value }];
}

function quoted(name: string): string {
  return /^[\w-]+$/.test(name) ? name : JSON.stringify(name);
}

/** A search for the keys that have every word in themselves, their labels or their game's kind. */
export function keySearch(filled: JsonValue): (query: string) => Key[] {
  const index = keysOf(filled).map((key) => {
    const kind = textOf(dig(filled, [...key.path.slice(0, 2), "kind"]));
    const also = `${otherNames(kind)} ${otherNames(String(key.path.at(-1)))}`;
    return { key, text: `${key.key} ${key.label} ${kind} ${also}`.toLowerCase() };
  });
  return (query) => {
    const words = query.toLowerCase().split(/[\s.]+/);
    const found = index.filter(({ text }) => words.every((word) => text.includes(word)));
    return found.map(({ key }) => key);
  };
}

/** A value as it is typed in a list. Plain text needs no quotes, unless it would read as a number. */
export function typed(value: JsonValue): string {
  const isPlain = typeof value === "string" && /^\w[\w:%-]*$/.test(value) && isNaN(Number(value));
  return isPlain ? value : toml(value);
}

function toml(value: JsonValue | undefined): string {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([name, part]) => `${quoted(name)} = ${toml(part)}`)
    .join(", ")}}`;
}
