/** The pages' addresses. An invite goes after the `#`, which browsers send to nobody. */

export interface Route {
  /** A match's; null for the lobby. */
  id: string | null;
  /** Null to watch. A listed match can be joined with an empty one. */
  invite: string | null;
}

export const LOBBY: Route = { id: null, invite: null };

export function currentRoute(): Route {
  const id = location.pathname.split("/")[2] || null;
  return { id, invite: new URLSearchParams(location.hash.slice(1)).get("join") };
}

export function linkTo({ id, invite }: Route, origin = location.origin): string {
  const fragment = invite === null ? "" : `#join=${encodeURIComponent(invite)}`;
  return `${origin}/play${id === null ? "" : `/${id}${fragment}`}`;
}
