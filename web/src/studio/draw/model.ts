export type Model = Record<string, never>;

export type Message = { type: "reveal"; path: string[] };
