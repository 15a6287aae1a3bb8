import { randomUUID } from 'node:crypto';
import { sendMessage } from '@synchronia/domain';
import type { ApiClient, Shopper } from '@synchronia/testing';
import type { Random } from '../../rig/seeded-random';
import type { Ledger } from './find-faults';
import { mustRepeat } from './must-repeat';

interface Draft {
  id: string;
  clientId: string;
  after: number;
}

/** Gives each shopper a way to chat. They send no new message while one waits for its answer. */
export function chatWrites({ call }: ApiClient, ledger: Ledger) {
  const lastPositions = new Map<string, number>();

  return ({ id: senderId, token }: Pick<Shopper, 'id' | 'token'>, random: Random) => {
    let waiting: Draft | undefined;

    async function post(draft: Draft) {
      const { id, clientId, after } = draft;
      const text = `Tukutane saa ngapi? ${clientId}`;
      const reply = await call(sendMessage, { params: { id }, body: { clientId, text } }, token);
      waiting = mustRepeat(reply, random) ? draft : undefined;
      if (!reply.answer) return reply;
      const { position, _id } = reply.answer.message;
      ledger.messages.push({
        line: [id, position, clientId, _id, senderId, text].join(' '),
        after,
      });
      lastPositions.set(id, Math.max(position, lastPositions.get(id) ?? 0));
      return reply;
    }

    return {
      send: (id: string) =>
        post(waiting ?? { id, clientId: randomUUID(), after: lastPositions.get(id) ?? 0 }),
      settle: async () => waiting && post(waiting),
    };
  };
}
