/** The values that new things start with. The schema gives most; a few need to know the game. */

import { firstGame, isMachine } from "../games";
import type { JsonValue, Step, View } from "../wire";
import { monthAfter, startOf } from "./calendar/events";
import { tidy } from "./numbers";
import { alternatives, entrySchema, fits, propertiesOf, type Schema, shapeOf } from "./schema";
import { dig, freeName, isTable, stepsOf, type Table, textOf, type Value, valueAt } from "./values";

const REEL = { seven: 1, bar: 3, blank: 6 };

/** These reels return 91% of stakes. */
export const REELS: Table = {
  reels: [REEL, REEL, REEL],
  pays: [
    { line: ["seven", "seven", "seven"], pays: 170 },
    { line: ["bar", "bar", "bar"], pays: 20 },
    { line: ["seven", "*", "*"], pays: 2 },
  ],
};

/** The plainest value that a schema allows. */
export function sample(schema: Schema): JsonValue {
  const given = schema.const ?? schema.default ?? schema.examples?.[0] ?? schema.enum?.[0];
  if (given !== undefined) return given;
  switch (shapeOf(schema)) {
    case "curve":
    case "union":
      return sample(alternatives(schema)[0] ?? {});
    case "switch":
      return false;
    case "number":
      return Math.min(Math.max(1, schema.minimum ?? 1), schema.maximum ?? Infinity);
    case "pair":
    case "list":
      return Array.from({ length: schema.minItems ?? 0 }, () => sample(entrySchema(schema)));
    case "map":
      return schema.minProperties ? { first: sample(entrySchema(schema)) } : {};
    case "table":
      return tableOf(schema, schema.required ?? [], sample);
    default:
      return "";
  }
}

function tableOf(schema: Schema, keys: string[], value: (part: Schema) => JsonValue): Table {
  const parts = propertiesOf(schema).filter(([key]) => keys.includes(key));
  return Object.fromEntries(parts.map(([key, part]) => [key, value(part)]));
}

/** A new entry of a top-level map: a game of the kind `tag`, a jackpot or a profile. */
export function newEntry(schema: Schema, tag: string | undefined): Table {
  const [example] = schema.examples ?? [];
  if (isTable(example)) return example;
  const tagKey = schema["x-tag"] ?? "";
  const kind = alternatives(schema).find((one) => one.properties?.[tagKey]?.const === tag);
  const least = tableOf(kind ?? schema, kind?.required ?? [], sample);
  return tag && "min_bet" in least ? { ...least, ...firstGame(tag).keys } : least;
}

/** A value for an optional key that has had none. */
export function firstValue(view: View, path: Step[], schema: Schema): JsonValue {
  const [section, index, key] = path;
  const bank = view.sketch.banks.find((bank) => section === "units" && bank.index === index);
  if (bank && key === "size") return bank.size;
  if (bank && key === "repeat") {
    const isRow = bank.facing === "north" || bank.facing === "south";
    return { count: 1, step: isRow ? [bank.size[0], 0] : [0, bank.size[1]] };
  }
  if (path.join() === "floor,outline") {
    const [width, depth] = view.sketch.size;
    return [
      [0, 0],
      [width, 0],
      [width, depth],
      [0, depth],
    ];
  }
  if (path.join() === "staff,starts") return [0, 8, 16];
  if (section === "staff" && path.at(-1) === "games") return tableGames(view);
  return sample(schema);
}

const tableGames = (view: View): Step[] =>
  stepsOf(dig(view.filled, ["games"])).filter(
    (game) => !isMachine(dig(view.filled, ["games", game, "kind"])),
  );

/** One more entry for the list or map at `path`: mostly like the last, which is known to be sound. */
export function nextEntry(view: View, path: Step[], schema: Schema): JsonValue {
  const entries = valueAt(view, path);
  const last = Object.values(entries ?? []).at(-1) as Value;
  if (path.at(-1) === "min_bet_at") {
    const game = textOf(valueAt(view, path.with(-1, "game")));
    return (
      valueAt(view, path.with(-1, "min_bet")) ?? valueAt(view, ["games", game, "min_bet"]) ?? 1
    );
  }
  if (path.at(-1) === "points" && Array.isArray(last)) {
    return [tidy(Number(last[0]) + 1), last[1] ?? 0];
  }
  if (path[0] === "staff" && path.at(-1) === "games") return tableGames(view)[0] ?? "";
  if (path.at(-1) === "events") return { from: startOf(view) };
  const entry = entrySchema(schema);
  return entry.examples?.[0] ?? last ?? sample(entry);
}

/** A name for one more entry of the map at `path`. */
export function nextName(view: View, path: Step[], schema: Schema): string {
  const taken = stepsOf(valueAt(view, path));
  let names: Step[] = [];
  if (schema.propertyNames?.format === "hours-of-the-week") {
    names = ["fri-sat", "sun", "mon", "tue", "wed", "thu"].map((days) => `${days} 20:00-02:00`);
  } else if (schema.propertyNames?.format === "year-and-month") {
    const months = Array.from({ length: taken.length + 1 }, (_, it) =>
      monthAfter(startOf(view), it),
    );
    names = months.map(({ dates: [first = ""] }) => first.slice(0, 7));
  } else if ((path[0] === "demand" && path[3] === "profiles") || path.join() === "market,visits") {
    names = stepsOf(dig(view.filled, ["profiles"]));
  } else if (path.join() === "staff,dealers") {
    names = tableGames(view);
  } else if (path[2] === "bets" && path.length === 4) {
    names = stepsOf(valueAt(view, [...path.slice(0, 2), "outcomes"]));
  } else if (path[2] === "custom_bets") {
    names = stepsOf(valueAt(view, ["games"])).flatMap((game) =>
      stepsOf(valueAt(view, ["games", game, "bets"])),
    );
  }
  return String(names.find((name) => !taken.includes(name)) ?? freeName("new", taken));
}

/** `value` in another of its union's forms, keeping as much of its meaning as that can hold. */
export function recast(value: Value, target: Schema): JsonValue {
  if (value === undefined) return sample(target);
  if (fits(target, value)) return value;
  const parts = propertiesOf(target);
  if (typeof value === "string" && parts.some(([key]) => key === value)) return { [value]: 1 };
  if (parts.length > 0 && parts.every(([, part]) => fits(part, value))) {
    return tableOf(target, Object.keys(target.properties ?? {}), () => value);
  }
  if (!isTable(value)) return sample(target);
  const heaviest = target.enum
    ?.filter((name) => name in value)
    .sort((one, other) => Number(value[other]) - Number(value[one]))[0];
  return heaviest ?? recast(Object.values(value)[0], target);
}
