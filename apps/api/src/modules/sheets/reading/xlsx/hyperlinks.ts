import { posix } from 'node:path';
import { isMapLink } from '../../values/locations';
import { MAX_ROWS, tooMany } from '../limits';
import type { Line } from '../line';
import { readXml, type WorkbookParts } from './workbook-parts';
import { columnIndex } from './worksheet-lines';

/** By row, and then at each column's index, the map that a cell leads to. */
type MapLinks = Map<number, string[]>;

/** They are listed after the rows, so a sheet that has any takes a pass of its own. */
export async function findMapLinks(parts: WorkbookParts, sheetPart: string): Promise<MapLinks> {
  const { dir, base } = posix.parse(sheetPart);
  const listing = posix.join(dir, '_rels', `${base}.rels`);
  const targets = new Map<string, string>();
  const links: MapLinks = new Map();
  if (!parts.has(listing)) return links;
  await readXml(parts.text(listing), {
    open(_, { Id = '', Target = '' }) {
      if (isMapLink(Target) && targets.set(Id, Target).size > MAX_ROWS) {
        throw tooMany(MAX_ROWS, 'links');
      }
    },
  });
  if (!targets.size) return links;
  await readXml(parts.text(sheetPart), {
    open(name, { ref = '', location, ...rest }) {
      if (name !== 'hyperlink') return;
      const id = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      const [target, cell] = [targets.get(id ?? ''), /^([A-Z]{1,2})(\d+)/.exec(ref)];
      if (!target || !cell) return;
      const inRow = links.get(Number(cell[2])) ?? [];
      // What follows a link's `#` is saved apart.
      inRow[columnIndex(cell[0])] = location ? `${target}#${location}` : target;
      if (links.set(Number(cell[2]), inRow).size > MAX_ROWS) throw tooMany(MAX_ROWS, 'links');
    },
  });
  return links;
}

export async function* withMapLinks(lines: AsyncIterable<Line>, links: MapLinks) {
  for await (const line of lines) {
    const inRow = links.get(line.row);
    if (inRow) line.links = Object.assign(line.links ?? [], inRow);
    yield line;
  }
}
