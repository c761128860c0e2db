export type Model = Record<string, never>;

/** `open` shows that run of that seed, on the Watch page. */
export type Message = { type: "open"; seed: string; run: number };
