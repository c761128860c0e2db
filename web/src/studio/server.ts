/** Every call that the page makes to its server, which on the static site is a worker. */

import { carrier } from "./carrier";
import type * as Wire from "./wire";

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  constructor(readonly problem: Wire.Problem) {
    super(problem.message);
  }
}

export async function ask<T>(name: string, body?: string | Blob): Promise<T> {
  const answer = JSON.parse(await carrier.call(name, body)) as T | { error: Wire.Problem };
  if (answer instanceof Object && "error" in answer) throw new Refusal(answer.error);
  return answer;
}

const post = <T>(name: string, body: object): Promise<T> => ask(name, JSON.stringify(body));

/** As much of a view as the server needs. */
export const scenarioOf = ({ text, path }: Wire.View): Wire.ScenarioText => ({ text, path });

export const server = {
  setup: (): Promise<Wire.Setup> => ask("setup"),
  /** The scenario files in the served folder. */
  files: (): Promise<string[]> => ask("files"),
  read: (path: string): Promise<Wire.FileText> => post("read", { path }),
  version: (path: string): Promise<Wire.FileVersion> => post("version", { path }),
  save: (request: Wire.SaveRequest): Promise<Wire.FileVersion> => post("save", request),
  /** The text of an uploaded file, whatever its encoding. */
  decode: (file: Blob): Promise<Wire.FileText> => ask("decode", file),
  edit: (request: Wire.EditRequest): Promise<Wire.View> => post("edit", request),
  view: (scenario: Wire.ScenarioText): Promise<Wire.View> => post("edit", { scenario, edits: [] }),
  /** Whether the walls, doors and units that these edits touch would fit. It changes nothing. */
  clash: (request: Wire.EditRequest): Promise<Wire.Clash> => post("clash", request),
  /** The odds of one `[games.NAME]` table, of the scenario in the file at `path`. */
  odds: (game: Wire.JsonValue, path: string | null): Promise<Wire.Odds> =>
    post("odds", { game, path }),
  curve: (arrivals: number | string): Promise<Wire.CurvePlot> => post("curve", { arrivals }),
  /** The values that differ, or null if either scenario has faults. */
  changes: (pair: Wire.Pair): Promise<Wire.Table | null> => post("changes", pair),
};
