/** The columns of a table, and the order of its rows. */

export interface Column<Row> {
  title: string;
  /** What it is sorted by. */
  value: (row: Row) => string | number | null;
  /** How a number is shown. A column without this holds names. */
  text?: (row: Row) => string;
}

export interface Order {
  /** A column's title. */
  by: string;
  isFalling: boolean;
}

/** How the reader has arranged a table. */
export interface Arrangement {
  order: Order | null;
  filter: string;
  page: number;
}

export const UNARRANGED: Arrangement = { order: null, filter: "", page: 0 };

// Numeric, so that slot-2 comes before slot-10.
const names = new Intl.Collator("en", { numeric: true });

export function numbers<Row>(
  title: string,
  value: (row: Row) => number | null,
  format: (value: number | null) => string,
): Column<Row> {
  return { title, value, text: (row) => format(value(row)) };
}

/** Rows with no figure come last, whichever the direction. */
export function sorted<Row>(rows: Row[], columns: Column<Row>[], order: Order): Row[] {
  const value = columns.find(({ title }) => title === order.by)?.value ?? (() => null);
  return rows.toSorted((first, second) => {
    const [a, b] = [value(first), value(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const rise = typeof a === "number" ? a - Number(b) : names.compare(a, String(b));
    return order.isFalling ? -rise : rise;
  });
}

/** The rows that have `filter` in one of their names. */
export function matching<Row>(rows: Row[], columns: Column<Row>[], filter: string): Row[] {
  const wanted = filter.trim().toLowerCase();
  const named = columns.filter(({ text }) => !text);
  const matches = (row: Row): boolean =>
    named.some(({ value }) => String(value(row)).toLowerCase().includes(wanted));
  return wanted ? rows.filter(matches) : rows;
}
