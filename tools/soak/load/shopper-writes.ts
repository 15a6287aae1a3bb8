import { joinGroup, setDealLiked, startGroup, uploadPhoto } from '@synchronia/domain';
import type { ApiClient, Shopper } from '@synchronia/testing';
import sharp from 'sharp';
import { pick, seededRandom } from '../../rig/seeded-random';
import type { Shop } from '../rig/open-shop';
import { chatWrites } from './chat-writes';
import { emptyLedger } from './find-faults';
import { tillWrites } from './till-writes';

interface Scene extends Pick<Shop, 'shoppers' | 'dealIds'> {
  tillToken: string;
  /** Each shopper's conversation with a friend, by the shopper's id. */
  friendChats: Map<string, string>;
}

const MIX = [
  ...(['like', 'like', 'like', 'like', 'takeSeat', 'takeSeat', 'takeSeat', 'upload'] as const),
  ...(['chat', 'chat', 'chat', 'buy'] as const),
];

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

/** One function for each shopper, which makes their next write and notes it down. */
export function shopperWrites(
  api: ApiClient,
  { shoppers, dealIds, tillToken, friendChats }: Scene,
  seed: string,
  likedEach = dealIds.length,
) {
  const { call } = api;
  const ledger = emptyLedger();
  const openGroups = new Set<string>();
  const chatAs = chatWrites(api, ledger);
  const buyAs = tillWrites(api, ledger, tillToken);

  // Dealt like cards from one pack, so that even a short run has every kind.
  const shuffle = seededRandom(`${seed} mix`);
  const pack: typeof MIX = [];
  function nextKind() {
    if (!pack.length) pack.push(...MIX);
    const kind = pick(shuffle, pack);
    pack.splice(pack.indexOf(kind), 1);
    return kind;
  }

  function writerFor({ id: userId, uid, token }: Shopper, index: number) {
    const random = seededRandom(`${seed} ${index}`);
    const [chatter, buyer] = [chatAs({ id: userId, token }, random), buyAs(token, random)];
    let likeCount = 0;
    let planChat: string | undefined;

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
      const body = { named: true };
      const reply = await (id
        ? call(joinGroup, { params: { id }, body }, token)
        : call(startGroup, { params: { dealId }, body }, token));
      if (id && reply.outcome.startsWith('409')) openGroups.delete(id);
      if (!reply.answer) return reply;
      const { _id, status, conversationId } = reply.answer.group;
      planChat = conversationId ?? planChat;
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

    const friendChat = friendChats.get(userId) ?? '';
    const chat = () => chatter.send(pick(random, [friendChat, planChat ?? friendChat]));
    const buy = () => buyer.buy(pick(random, dealIds));

    const kinds = { like, takeSeat, upload, chat, buy };
    return {
      write: async () => (await kinds[nextKind()]()).outcome,
      settle: () => Promise.all([chatter.settle(), buyer.settle()]),
    };
  }

  const all = shoppers.map(writerFor);
  return {
    ledger,
    writers: all.map(({ write }) => write),
    /** Repeats each message and redemption that still waits for its answer. */
    async settle() {
      for (const { settle } of all) await settle();
    },
  };
}
