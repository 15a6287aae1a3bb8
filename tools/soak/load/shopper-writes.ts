import { joinGroup, setDealLiked, startGroup, uploadPhoto } from '@synchronia/domain';
import type { ApiClient, Shopper } from '@synchronia/testing';
import sharp from 'sharp';
import { pick, seededRandom } from '../../rig/seeded-random';
import type { Shop } from '../rig/open-shop';
import { emptyLedger } from './find-faults';

/** The server keeps only a shopper's latest few uploads that no profile shows. */
const KEPT_UPLOADS = 4;

export const photo = new Blob([
  new Uint8Array(
    await sharp(Buffer.from(Array.from({ length: 160 * 160 * 3 }, (_, at) => (at * at) % 251)), {
      raw: { width: 160, height: 160, channels: 3 },
    })
      .jpeg()
      .toBuffer(),
  ),
]);

/** One function for each shopper, which makes their next like, join or upload and notes it down. */
export function shopperWrites(
  { call }: ApiClient,
  { shoppers, dealIds }: Pick<Shop, 'shoppers' | 'dealIds'>,
  seed: string,
  likedEach = dealIds.length,
) {
  const ledger = emptyLedger();
  const openGroups = new Set<string>();

  function writerFor({ id: userId, uid, token }: Shopper, index: number) {
    const random = seededRandom(`${seed} ${index}`);
    let likeCount = 0;

    // In laps, so that a lost write is not soon covered by a later one.
    async function like() {
      const dealId = dealIds[(index * likedEach + (likeCount % likedEach)) % dealIds.length] ?? '';
      const isLike = Math.floor(likeCount++ / likedEach) % 2 === 0;
      ledger.likes.delete(`${dealId} ${userId}`);
      const reply = await call(setDealLiked, { body: { dealId, userId, isLike } }, token);
      if (reply.answer) ledger.likes.set(`${dealId} ${userId}`, isLike);
      return reply;
    }

    async function takeSeat() {
      const dealId = pick(random, dealIds);
      const id = [...openGroups].find((groupId) => !ledger.seats.has(`${groupId} ${userId}`));
      const reply = await (id
        ? call(joinGroup, { params: { id } }, token)
        : call(startGroup, { params: { dealId } }, token));
      if (id && reply.outcome.startsWith('409')) openGroups.delete(id);
      if (!reply.answer) return reply;
      const { _id, status } = reply.answer.group;
      ledger.seats.add(`${_id} ${userId}`);
      openGroups[status === 'open' ? 'add' : 'delete'](_id);
      return reply;
    }

    async function upload() {
      const params = { uid, filename: 'me.jpg' };
      const reply = await call(uploadPhoto, { params, file: photo }, token);
      const path = reply.answer ? new URL(reply.answer.url).pathname : null;
      const earlier = ledger.uploads.get(userId) ?? [];
      ledger.uploads.set(userId, [path, ...earlier].slice(0, KEPT_UPLOADS));
      return reply;
    }

    const mix = [like, like, like, like, takeSeat, takeSeat, takeSeat, upload];
    return async () => (await pick(random, mix)()).outcome;
  }

  return { ledger, writers: shoppers.map(writerFor) };
}
