import { printable, type Terminal } from '../../platform/terminal/terminal';

export interface ListOptions {
  limit: number;
  json?: boolean;
}

/** Prints records that hold strangers' text, as JSON or as a block of lines each. */
export function printEntries<Entry>(
  terminal: Terminal,
  entries: Entry[],
  { json, none, linesOf }: { json?: boolean; none: string; linesOf(entry: Entry): string[] },
) {
  if (json) return terminal.out(`${JSON.stringify(entries)}\n`);
  if (!entries.length) terminal.err(`${none}\n`);
  for (const entry of entries) {
    // Indented, so that no text can pose as another entry or as another line of its own.
    const lines = linesOf(entry).map((line) => printable(line).trim().replaceAll('\n', '\n    | '));
    terminal.out(`${lines.join('\n    ')}\n`);
  }
}
