import { printable, type Terminal } from './terminal';

export interface ListFlags {
  limit: number;
  json?: boolean;
}

type Columns<Item> = Record<string, (item: Item) => string | number | null>;

/** A stranger's text, safe to print and unable to pose as another line. */
export const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ');

/** Prints a table or JSON. Give it one item more than the limit, and it says that more follow. */
export function printList<Item>(
  terminal: Terminal,
  found: Item[],
  { limit, json }: ListFlags,
  columns: Columns<Item>,
) {
  const items = found.slice(0, limit);
  if (json) terminal.out(`${JSON.stringify(items)}\n`);
  else if (items.length) terminal.out(table(items, columns));
  else terminal.err('There are none.\n');
  if (found.length > limit) terminal.err(`These are the first ${limit}. Raise --limit for more.\n`);
}

function table<Item>(items: Item[], columns: Columns<Item>) {
  const titles = Object.keys(columns);
  const cellsOf = (item: Item) =>
    Object.values(columns).map((show) => oneLine(String(show(item) ?? '')));
  const rows = [titles, ...items.map(cellsOf)];
  const widths = titles.map((_, index) =>
    rows.reduce((width, cells) => Math.max(width, cells[index]?.length ?? 0), 0),
  );
  const line = (cells: string[]) => cells.map((cell, index) => cell.padEnd(widths[index] ?? 0));
  return rows.map((cells) => `${line(cells).join('  ').trimEnd()}\n`).join('');
}

/** Such as "1 deal" and "1,200 deals". */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
