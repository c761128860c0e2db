/**
 * Where drafts are kept. Each state of a draft gets a new key, and replaces only the states that it
 * grew from. So no tab can overwrite another's work, even if both began from the same draft.
 */

import { createStore, del, get, getMany, keys, promisifyRequest } from "idb-keyval";
import { openIds, VISIT } from "../tab";
import { isTyping } from "../tune/model";
import type { Edit, Setup } from "../wire";
import type { DraftKey, LeftDraft, Source } from "./model";

const FORMAT = 2;

interface Stored {
  format: typeof FORMAT;
  /** Milliseconds since 1970. */
  time: number;
  source: Source;
}

/** What a tab keeps for its own reload. The source is left out if there is no room for it. */
interface Own {
  format: typeof FORMAT;
  keys: DraftKey[];
  source?: Source;
}

/** Format 1 had one draft for a folder, and did not state its format. */
interface Format1 extends Omit<Source, "unfinished"> {
  format?: undefined;
  waiting?: { edits: Edit[]; mustFit?: boolean }[];
  typedText?: string;
}

const inStore = createStore("keyval-store", "keyval");

/** The keys that the next state replaces. */
const ancestors = new Set<DraftKey>();
let states = 0;
/** The last state that needs no more writing. */
let safeState = 0;

/** Whether closing the tab now would lose nothing that `write` was given. */
export const isSafe = (): boolean => safeState === states;

export function isUnsaved({ text, base, unfinished }: Source): boolean {
  if (text !== base.text) return true;
  return unfinished !== undefined && (unfinished.tasks.length > 0 || isTyping(unfinished));
}

/** One for each way of starting the server. */
const familyOf = ({ folder, file }: Setup): string[] => ["draft", folder, file ?? ""];

export function descendFrom(keys: DraftKey[]): void {
  for (const key of keys) ancestors.add(key);
}

export async function write(setup: Setup, source: Source): Promise<void> {
  const [state, replaced] = [++states, [...ancestors]];
  const key = isUnsaved(source) ? [...familyOf(setup), VISIT, state] : undefined;
  if (key) ancestors.add(key);
  else if (replaced.length === 0) safeState = state;
  const own: Own = { format: FORMAT, keys: [...ancestors] };
  try {
    sessionStorage.setItem(familyOf(setup).join(), JSON.stringify({ ...own, source }));
  } catch {
    sessionStorage.setItem(familyOf(setup).join(), JSON.stringify(own));
  }
  await inStore("readwrite", (store) => {
    if (key) store.put({ format: FORMAT, time: Date.now(), source } satisfies Stored, key);
    for (const old of replaced) store.delete(old);
    // This does not wait for the page, which may be closing.
    store.transaction.commit();
    return promisifyRequest(store.transaction);
  });
  for (const old of replaced) ancestors.delete(old);
  safeState = Math.max(safeState, state);
}

export const discard = (key: DraftKey): Promise<void> => del(key);

/** What this tab had open before it was reloaded. */
export async function readOwn(setup: Setup): Promise<Source | undefined> {
  const family = familyOf(setup);
  const text = sessionStorage.getItem(family.join());
  const own = JSON.parse(text ?? "null") as Own | Format1 | null;
  if (!own) return undefined;
  if (own.format === undefined) {
    const isShared = JSON.stringify(await get(family).catch(() => null)) === text;
    return { ...upgraded(own).source, replaces: isShared ? [family] : [] };
  }
  const source = own.source ?? (await getMany<Stored | undefined>(own.keys)).at(-1)?.source;
  return source && { ...source, replaces: own.keys };
}

/** The unsaved work in this folder that no open tab has, latest first. */
export async function readLeft({ folder, file }: Setup): Promise<LeftDraft[]> {
  const all = await keys<DraftKey>();
  const open = await openIds();
  const left = all.filter((key) => key[0] === "draft" && key[1] === folder && !open.has(key[3]));
  const values = await getMany<Stored | Format1 | undefined>(left);
  const ours = new Set([...ancestors].map(String));
  const drafts = left.flatMap((key, place) => {
    const value = values[place];
    const stored = value && (value.format === undefined ? upgraded(value) : value);
    if (stored?.format !== FORMAT || ours.has(String(key)) || !isUnsaved(stored.source)) return [];
    const source = { ...stored.source, replaces: [key] };
    return { key, time: stored.time, source, isOfThisStart: key[2] === (file ?? "") };
  });
  return drafts.sort((one, other) => other.time - one.time);
}

function upgraded({ waiting = [], typedText, ...source }: Format1): Stored {
  const tasks = waiting.map(
    ({ edits, mustFit }) =>
      ({ type: "change", change: { intent: { type: "edits", edits }, mustFit } }) as const,
  );
  const unfinished = { tasks, past: [], future: [], typedText: typedText ?? null, drafts: [] };
  return { format: FORMAT, time: 0, source: { ...source, unfinished } };
}
