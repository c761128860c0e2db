/** Colours for the rows of one column, and their legend. */

import type { Palette } from "../../ui/palette";
import type { Column } from "../../ui/table";

import { colourOf } from "../watch/heat";
import type { Row } from "./rows";

/** More colours than this could not be told apart. */
const MOST_NAMES = 7;
/** The palest colour still differs from a unit that has none. */
const PALEST = 0.08;

export interface Colouring {
  /** By the unit's number. */
  colours: Map<number, string>;
  legend: { label: string; colour: string }[];
}

export function colouringOf(rows: Row[], column: Column<Row>, palette: Palette): Colouring {
  const known = rows.filter((row) => (column.value(row) ?? "") !== "");
  return (column.text ? byFigure : byName)(known, column, palette);
}

/** Colours go by rank, or a few favourites would use up the whole scale. */
function byFigure(rows: Row[], { value, text }: Column<Row>, { theme }: Palette): Colouring {
  const rising = rows.toSorted((one, other) => Number(value(one)) - Number(value(other)));
  const ranks = new Map([...new Set(rising.map(value))].map((figure, rank) => [figure, rank]));
  const colour = (row: Row): string => {
    const along = (ranks.get(value(row)) ?? 0) / Math.max(1, ranks.size - 1);
    return colourOf(PALEST + (1 - PALEST) * along, theme);
  };
  const stops = [0, 0.25, 0.5, 0.75, 1].flatMap(
    (share) => rising[Math.round(share * (rising.length - 1))] ?? [],
  );
  const legend = new Map(stops.map((row) => [text?.(row) ?? "", colour(row)]));
  return {
    colours: new Map(rows.map((row) => [row.unit, colour(row)])),
    legend: [...legend].map(([label, colour]) => ({ label, colour })),
  };
}

function byName(rows: Row[], { value }: Column<Row>, palette: Palette): Colouring {
  const counts = new Map<string, number>();
  for (const name of rows.map((row) => String(value(row)))) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, MOST_NAMES);
  const legend = commonest.map(([label], place) => ({ label, colour: palette.series(place) }));
  const rest = { label: "Others", colour: palette.line };
  const colour = (row: Row): string =>
    (legend.find((it) => it.label === value(row)) ?? rest).colour;
  return {
    colours: new Map(rows.map((row) => [row.unit, colour(row)])),
    legend: counts.size > MOST_NAMES ? [...legend, rest] : legend,
  };
}
