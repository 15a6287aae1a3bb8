import { setTimeout as sleep } from 'node:timers/promises';
import { type DatabaseKind, install, startServer, waitUntil } from '@synchronia/testing';
import { percentile } from '../../rig/measures';
import { auditUploads } from '../load/audit';
import type { Findings, Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { putUnderLoad } from '../load/put-under-load';
import { startImport } from '../rig/deal-sheets';
import { openShop, usualSize } from '../rig/open-shop';

const IMPORT_ROWS = 600;
/** What the import has printed when the countdown to a kill starts. The last waits for its end. */
const CUES = [/Storing/, /Reading/, /Storing/, /$./];
const COUNTDOWN_MS = 250;

/** Kills the server and an import in the middle of writes, again and again. */
export async function kills(
  kind: DatabaseKind,
  { product, seed, isShort }: Plan,
): Promise<Findings> {
  const rounds = isShort ? 2 : 50;
  const site = await install(product, kind);
  const shop = await openShop(site, usualSize(isShort));
  const { ledger, writers, faults, random, untilMore, conclude } = await putUnderLoad(
    site,
    shop,
    seed,
  );
  const startTimes: number[] = [];

  for (let round = 0; round < rounds; round++) {
    const stopWriting = keepCalling(writers);
    // The import takes the embedded database's one connection, so the writers get a head start.
    await untilMore('200', 30);
    const business = `Batch${round}`;
    const importing = startImport(site, business, IMPORT_ROWS);
    const isDue = () => CUES[round % CUES.length]?.test(importing.output.stderr);
    await waitUntil('the import is under way', () => isDue() || !importing.isRunning());
    await sleep(random() * COUNTDOWN_MS);

    const [importExit, serverExit] = await Promise.all([
      importing.stop('SIGKILL'),
      shop.server.stop('SIGKILL'),
      stopWriting(),
    ]);
    if (serverExit !== null)
      faults.push(`The server ended by itself: ${shop.server.output.stderr}`);
    if (importExit) faults.push(`An import failed by itself: ${importing.output.stderr}`);
    ledger.imports.set(business, { rows: IMPORT_ROWS, isAcknowledged: importExit === 0 });

    shop.server = await startServer(site, shop.server.port);
    startTimes.push(shop.server.startMs);
    faults.push(...(await auditUploads(shop.server.url, ledger)));
  }

  const audited = await conclude('no answer');
  const acknowledged = [...ledger.imports.values()].filter((one) => one.isAcknowledged).length;
  const whole = audited.stored.businesses.filter((line) => line.startsWith('Batch')).length;
  return {
    faults,
    figures: {
      kills: rounds,
      ...audited.figures,
      imports: `${acknowledged} acknowledged, ${whole - acknowledged} cut and stored, ${rounds - whole} cut and absent`,
      'slowest start': `${percentile(startTimes, 1)} ms`,
    },
  };
}
