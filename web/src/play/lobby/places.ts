import { ask } from "../api";
import { keepPlace, type KeptPlace, keptPlace, keptPlaces } from "../storage";
import type { Snapshot } from "../wire";

/** A match can end, or be removed, while no page is open on it. Only the server knows. */
export async function unfinishedPlaces(): Promise<KeptPlace[]> {
  const unfinished = (): KeptPlace[] => keptPlaces().filter(({ game, isOver }) => game && !isOver);
  await Promise.all(unfinished().map(({ id }) => noteIfOver(id)));
  return unfinished();
}

async function noteIfOver(id: string): Promise<void> {
  const { value, error } = await ask<Snapshot>(`matches/${id}`);
  const place = keptPlace(id);
  if (place && (value?.result || error?.code === "not_found")) {
    keepPlace(id, { ...place, isOver: true });
  }
}
