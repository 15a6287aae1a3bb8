import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { server, synchronia } from './server-under-test';

// A grid over northern Kenya, far from the demo's towns. Its points are 27 km apart.
const CORNER = { latitude: 1, longitude: 36 };
const STEP_DEGREES = 0.25;
const COLUMNS = 19;
const SPOTS = COLUMNS * 9;
// 111 m. Within 50 m, an import would take a business for the removed one.
const ROUND_DEGREES = 0.001;

/** A place with no deals near it. When all have been used, the one used longest ago is emptied. */
export async function nextSpot(): Promise<Spot> {
  const turn = takeTurn();
  if (turn >= SPOTS) await removeStock(spotOf(turn - SPOTS));
  return spotOf(turn);
}

function spotOf(turn: number): Spot {
  const [round, index] = [Math.floor(turn / SPOTS), turn % SPOTS];
  return {
    latitude: CORNER.latitude + STEP_DEGREES * Math.floor(index / COLUMNS),
    longitude: CORNER.longitude + STEP_DEGREES * (index % COLUMNS) + ROUND_DEGREES * round,
  };
}

/** Each turn is a file beside the server's data, so that later and parallel runs take others. */
function takeTurn() {
  const folder = join(server.settings.DATA_DIR, 'e2e-spots');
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

/** `makeDeals` puts its businesses exactly north or south of the spot, where no real one is. */
async function removeStock(spot: Spot) {
  const listed = await synchronia(['businesses', 'list', '--json', '--limit=100000']);
  for (const { id, latitude, longitude } of JSON.parse(listed) as (Spot & { id: string })[]) {
    if (longitude === spot.longitude && Math.abs(latitude - spot.latitude) < STEP_DEGREES / 2) {
      await synchronia(['businesses', 'remove', id]);
    }
  }
}
