import { join } from 'node:path';
import { uploadPhoto } from '@synchronia/domain';
import { installEmbedded, startServer, waitUntil } from '@synchronia/testing';
import type { Findings, Plan } from '../load/findings';
import { keepCalling } from '../load/keep-calling';
import { putUnderLoad } from '../load/put-under-load';
import { photo } from '../load/shopper-writes';
import { startImport } from '../rig/deal-sheets';
import { openShop } from '../rig/open-shop';
import { smallDisk } from '../rig/small-disk';

const FULL = '503 storage-full';
const NAMES_THE_CAUSE = /The disk is full.*\n$/;
const IMPORT_ROWS = 3000;
const ROUNDS = [
  // No table or picture can grow.
  { megabytesLeft: 0, isKilled: false },
  // Tables can, but the write-ahead log's next 16 MB do not fit, which crashes the database.
  { megabytesLeft: 15, isKilled: false },
  { megabytesLeft: 0, isKilled: true },
  { megabytesLeft: 1, isKilled: false },
  { megabytesLeft: 15, isKilled: true },
];

/** Fills the disk under the embedded database and the uploads, and frees it again. */
export async function fullDisk({ product, seed, isShort }: Plan): Promise<Findings> {
  const rounds = isShort ? ROUNDS.slice(0, 1) : ROUNDS;
  const disk = smallDisk(isShort ? 150 : 400);
  const site = await installEmbedded(product, join(disk.folder, 'data'));
  const shop = await openShop(site, { shoppers: 4, deals: isShort ? 40 : 400, seats: 3 });
  const { api, ledger, writers, faults, conclude } = await putUnderLoad(site, shop, seed);
  let [crashes, refusedStarts] = [0, 0];

  async function writeUntil(what: string, isDone: () => boolean) {
    const stopWriting = keepCalling(writers);
    await waitUntil(what, isDone, 120_000).finally(stopWriting);
  }

  /** Resolves to its complaint, or to undefined when it succeeded. */
  async function importBatch(rows: number) {
    const business = `Batch${ledger.imports.size}`;
    const { ended, output, isRunning } = startImport(site, business, rows);
    await writeUntil('an import ends', () => !isRunning());
    const isAcknowledged = (await ended) === 0;
    ledger.imports.set(business, { rows, isAcknowledged });
    return isAcknowledged ? undefined : output.stderr.slice(-500);
  }

  async function tryUpload() {
    for (const { uid, token } of shop.shoppers.slice(0, 1)) {
      const request = { params: { uid, filename: 'me.jpg' }, file: photo };
      const { outcome } = await api.call(uploadPhoto, request, token);
      if (outcome !== FULL) faults.push(`An upload to a full disk gave: ${outcome}`);
    }
  }

  async function restartWhileFull() {
    await shop.server.stop('SIGKILL');
    shop.server = await startServer(site, shop.server.port).catch(({ message }: Error) => {
      if (!NAMES_THE_CAUSE.test(message)) faults.push(`A start did not name the cause: ${message}`);
      refusedStarts++;
      return shop.server;
    });
  }

  for (const { megabytesLeft, isKilled } of rounds) {
    disk.fill(megabytesLeft);
    if (!megabytesLeft) await tryUpload();
    let complaint;
    while (complaint === undefined) complaint = await importBatch(IMPORT_ROWS);
    if (!NAMES_THE_CAUSE.test(complaint))
      faults.push(`An import did not name the cause: ${complaint}`);
    if (complaint.includes('MB free to start')) crashes++;
    if (isKilled) await restartWhileFull();

    disk.free();
    if (isKilled && !shop.server.isRunning())
      shop.server = await startServer(site, shop.server.port);
    const [enough, refused] = [api.count('200') + 40, api.count(FULL)];
    await writeUntil('writes are acknowledged again', () => api.count('200') >= enough);
    if (api.count(FULL) > refused) faults.push('Writes were refused after space was freed.');
    complaint = await importBatch(10);
    if (complaint !== undefined) faults.push(`An import failed with space free: ${complaint}`);
  }

  const audited = await conclude(FULL);
  if (audited.drafts.length) faults.push('Refused uploads left files behind.');
  if (!isShort && !crashes) faults.push('The write-ahead log never ran out of room.');
  return {
    faults,
    figures: {
      'times filled': `${rounds.length}, of which ${crashes} crashed the database`,
      'starts refused': refusedStarts,
      ...audited.figures,
    },
  };
}
