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

/**
 * The rows that pass each of a filter's terms, which commas part. A term is some of a name, or a
 * bound on a column, such as `appeal < 0.5`.
 */
export function matching<Row>(rows: Row[], columns: Column<Row>[], filter: string): Row[] {
  const tests = filter.split(/,(?!\d)/).map((term) => testOf(term.trim().toLowerCase(), columns));
  return rows.filter((row) => tests.every((test) => test(row)));
}

function testOf<Row>(term: string, columns: Column<Row>[]): (row: Row) => boolean {
  const [, title, sign, figure = "", unit] = /^(.+?)\s*([<>])\s*(-?[\d.,]+)(%?)$/.exec(term) ?? [];
  const bounded = columns.find((it) => it.text && title && it.title.toLowerCase().includes(title));
  if (!bounded) {
    const named = columns.filter(({ text }) => !text);
    return (row) => named.some(({ value }) => String(value(row)).toLowerCase().includes(term));
  }
  const bound = Number(figure.replaceAll(",", "")) / (unit ? 100 : 1);
  return (row) => {
    const value = bounded.value(row);
    return typeof value === "number" && (sign === "<" ? value < bound : value > bound);
  };
}
