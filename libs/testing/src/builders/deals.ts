import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Coordinates } from '@synchronia/domain';
import { scratchFolder } from '../folders';
import { runCommand } from '../server/command';
import type { Installation } from '../server/install';

/** By the sheet's column names. `pictures` is how many to draw for it. */
export type Row = Record<string, string | number | undefined> & { pictures?: number };

const COLOURS = ['teal', 'coral', 'gold'];
const quoted = (cell: unknown) => `"${String(cell ?? '').replaceAll('"', '""')}"`;

export function asCsv(rows: Row[]) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return lines.map((cells) => cells.map(quoted).join(',')).join('\n');
}

export const plainPictures = (count: number) =>
  Promise.all(
    COLOURS.slice(0, count).map(async (background) => {
      const { default: sharp } = await import('sharp');
      const create = { width: 800, height: 600, channels: 3, background } as const;
      return sharp({ create }).png().toBuffer();
    }),
  );

/** Stocks the server as an operator does: a sheet, pictures beside it, and `synchronia import`. */
export async function importSheet(site: Installation, rows: Row[]) {
  const folder = scratchFolder();
  const files = COLOURS.map((colour) => `${colour}.png`);
  const mostPictures = Math.max(0, ...rows.map(({ pictures = 0 }) => pictures));
  for (const [at, picture] of (await plainPictures(mostPictures)).entries()) {
    await writeFile(join(folder, `${files[at]}`), picture);
  }

  const records = rows.map(({ pictures = 0, ...row }) => ({
    ...row,
    images: files.slice(0, pictures).join('|'),
  }));
  const sheet = join(folder, 'deals.csv');
  await writeFile(sheet, asCsv(records));

  return JSON.parse(await runCommand(site, ['import', sheet, '--strict', '--json'])) as unknown;
}

// A grid over northern Kenya, far from the demo's towns. Its points are 27 km apart.
const CORNER = { latitude: 1, longitude: 36 };
const STEP_DEGREES = 0.25;
const COLUMNS = 19;
const SPOTS = COLUMNS * 9;
// 111 m. Within 50 m, an import would take a business for the removed one.
const ROUND_DEGREES = 0.001;

/** A place with no deals near it. When all have been used, the one used longest ago is emptied. */
export async function nextSpot(site: Installation) {
  const turn = takeTurn(site);
  if (turn >= SPOTS) await removeStock(site, spotOf(turn - SPOTS));
  return spotOf(turn);
}

function spotOf(turn: number): Coordinates {
  const [round, index] = [Math.floor(turn / SPOTS), turn % SPOTS];
  return {
    latitude: CORNER.latitude + STEP_DEGREES * Math.floor(index / COLUMNS),
    longitude: CORNER.longitude + STEP_DEGREES * (index % COLUMNS) + ROUND_DEGREES * round,
  };
}

/** Each turn is a file beside the server's data, so that later and parallel runs take others. */
function takeTurn({ settings }: Installation) {
  const folder = join(settings.DATA_DIR, 'test-spots');
  mkdirSync(folder, { recursive: true });
  for (let turn = readdirSync(folder).length; ; turn++) {
    try {
      writeFileSync(join(folder, String(turn)), '', { flag: 'wx' });
      return turn;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/** Tests put their businesses exactly north or south of the spot, where no real one is. */
async function removeStock(site: Installation, spot: Coordinates) {
  const listed = await runCommand(site, ['businesses', 'list', '--json', '--limit=100000']);
  for (const { id, latitude, longitude } of JSON.parse(listed) as (Coordinates & {
    id: string;
  })[]) {
    if (longitude === spot.longitude && Math.abs(latitude - spot.latitude) < STEP_DEGREES / 2) {
      await runCommand(site, ['businesses', 'remove', id]);
    }
  }
}
