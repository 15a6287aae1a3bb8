import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDeal } from '@synchronia/domain';
import { answerOf, apiClient } from '@synchronia/testing';
import sharp from 'sharp';
import type { Shop } from '../rig/open-shop';
import { faultLines, findFaults, findGaps, type Ledger } from './find-faults';
import { readStoredState } from './stored-state';

const COUNTED_DEALS = 20;

const isWhole = (picture: Buffer) =>
  picture.length > 0 &&
  sharp(picture)
    .raw()
    .toBuffer()
    .then(Boolean, () => false);

/** Fetches and decodes each acknowledged upload that the server still has to keep. */
export async function auditUploads(url: string, { uploads }: Ledger) {
  const lost = [];
  for (const path of [...uploads.values()].flat().filter((path) => path !== null)) {
    const picture = Buffer.from(await (await fetch(url + path)).arrayBuffer());
    if (!(await isWhole(picture))) lost.push(path);
  }
  return faultLines({ 'Lost uploads': lost });
}

/** Stops the server, and holds its tables and files to the ledger. */
export async function audit(
  settings: Parameters<typeof readStoredState>[0],
  { server, shoppers, dealIds }: Shop,
  ledger: Ledger,
) {
  const faults = await auditUploads(server.url, ledger);
  const { call } = apiClient(server.url);
  const deals = [];
  for (const id of dealIds.slice(0, COUNTED_DEALS)) {
    deals.push((await answerOf(call(getDeal, { params: { id } }, shoppers[0]?.token))).deal);
  }
  if ((await server.stop()) !== 0) faults.push('The server did not stop cleanly.');

  const stored = await readStoredState(settings);
  const likesOf = (id: string) => stored.likes.filter((like) => like.startsWith(`${id} `)).length;
  const folder = join(settings.DATA_DIR, 'files');
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  const broken = [];
  for (const file of files.filter((name) => name.endsWith('.webp'))) {
    if (!(await isWhole(readFileSync(join(folder, file))))) broken.push(file);
  }

  faults.push(
    ...findFaults(ledger, stored),
    ...findGaps(ledger, stored),
    ...faultLines({
      'Wrong like counts': deals.filter((d) => d.likeCount !== likesOf(d._id)).map((d) => d._id),
      'Broken pictures': broken,
      'Pictures with a row and no file': stored.photos.filter((key) => !files.includes(key)),
    }),
  );
  const messages = new Set(ledger.messages.map(({ line }) => line)).size;
  const chats = new Set(stored.messages.map((line) => line.split(' ')[0])).size;
  const figures = {
    'likes checked': ledger.likes.size,
    'seats checked': ledger.seats.size,
    'vouchers checked': stored.vouchers.length,
    'messages checked': `${messages} in ${chats} conversations, and ${ledger.messages.length - messages} repeats`,
    'redemptions checked': `${ledger.redemptions.size}, and ${ledger.refusals.size} rivals refused`,
  };
  return { faults, figures, stored, drafts: files.filter((name) => name.endsWith('.part')) };
}
