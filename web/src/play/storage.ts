/** What the browser keeps, so that a reload or a closed tab costs a player nothing. */

import type { Preferences } from "./model";
import type { Placement } from "./ships/fleet";
import type { MoveRequest } from "./wire";

export const RULES_KEY = "ridotto.play.1.rules";
const PREFERENCES_KEY = "ridotto.play.1.preferences";
const PLACE_PREFIX = "ridotto.play.1.match.";
const FORGOTTEN_AFTER_MILLISECONDS = 60 * 86_400_000;

/** A seat in one match. It is kept before it is asked for, since asking twice is harmless. */
export interface Place {
  token: string;
  invite: string;
  isSeated: boolean;
  /** Moves that the server has yet to acknowledge, oldest first. */
  outbox: MoveRequest[];
  /** Cards picked to pass, and ships laid out, but not yet sent. */
  picked: string[];
  fleet: Placement[];
  /** As of the last snapshot. */
  game: string;
  isOver: boolean;
  seat?: number;
  /** The id of the match that follows, in which the same seat is asked for. */
  rematch?: string;
}

export type KeptPlace = Place & { id: string; keptAt: number };

/** A browser may refuse storage. The pages then work until they are reloaded. */
function attempt<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const readText = (key: string): string | null => attempt((it) => it.getItem(key));

export function writeText(key: string, text: string): void {
  attempt((it) => it.setItem(key, text));
}

function read<Value>(key: string): Value | null {
  return attempt((it) => JSON.parse(it.getItem(key) ?? "null") as Value | null);
}

export function keptPreferences(): Preferences {
  return { name: "", isQuick: false, ...read<Preferences>(PREFERENCES_KEY) };
}

export function keepPreferences(preferences: Preferences): void {
  writeText(PREFERENCES_KEY, JSON.stringify(preferences));
}

export const keptPlace = (id: string): KeptPlace | null => read(PLACE_PREFIX + id);

export function keepPlace(id: string, place: Place | null): void {
  if (place) writeText(PLACE_PREFIX + id, JSON.stringify({ ...place, id, keptAt: Date.now() }));
  else attempt((it) => it.removeItem(PLACE_PREFIX + id));
}

/** This browser's seats, the latest first. Those long untouched are forgotten on the way. */
export function keptPlaces(): KeptPlace[] {
  const keys = attempt(Object.keys)?.filter((key) => key.startsWith(PLACE_PREFIX)) ?? [];
  const places = keys.flatMap((key) => read<KeptPlace>(key) ?? []);
  const isStale = (place: KeptPlace): boolean =>
    place.keptAt < Date.now() - FORGOTTEN_AFTER_MILLISECONDS;
  for (const { id } of places.filter(isStale)) keepPlace(id, null);
  return places.filter((place) => !isStale(place)).sort((a, b) => b.keptAt - a.keptAt);
}

/** This browser's seat in the match that `id` is the rematch of. */
export const placeBefore = (id: string): KeptPlace | undefined =>
  keptPlaces().find(({ rematch }) => rematch === id);
