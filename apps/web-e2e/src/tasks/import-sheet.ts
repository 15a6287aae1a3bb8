import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { server, synchronia } from './server-under-test';

type Row = Record<string, string | number | undefined> & { pictures?: number };

const COLOURS = ['teal', 'coral', 'gold'];
const quoted = (cell: unknown) => `"${String(cell ?? '').replaceAll('"', '""')}"`;

/** Stocks the server as an operator does: a sheet, pictures beside it, and `synchronia import`. */
export async function importSheet(rows: Row[]) {
  const { folder } = server;
  const mostPictures = Math.max(0, ...rows.map(({ pictures = 0 }) => pictures));
  for (const background of COLOURS.slice(0, mostPictures)) {
    const create = { width: 800, height: 600, channels: 3, background } as const;
    await sharp({ create }).toFile(join(folder, `${background}.png`));
  }

  const records = rows.map(({ pictures = 0, ...row }): Row => {
    const files = COLOURS.slice(0, pictures).map((colour) => `${colour}.png`);
    return { ...row, images: files.join('|') };
  });
  const columns = [...new Set(records.flatMap(Object.keys))];
  const lines = [columns, ...records.map((record) => columns.map((column) => record[column]))];
  const sheet = join(folder, `${randomUUID()}.csv`);
  await writeFile(sheet, lines.map((cells) => cells.map(quoted).join(',')).join('\n'));

  return JSON.parse(await synchronia(['import', sheet, '--strict', '--json'])) as unknown;
}
