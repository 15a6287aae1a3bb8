import { type Actor, assertOperator } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';

// What others than its writer can do about a plan's note.

/** The seat that holds a group's note. Its id says nothing of who wrote it. */
export const requireNoteSeat = ({ db }: Store, groupId: string) =>
  db
    .selectFrom('groupMembers')
    .select(['id', 'userId'])
    .where('groupId', '=', groupId)
    .where('note', '<>', '')
    .executeTakeFirstOrThrow(() => notFound((say) => say.plans.noteNotFound));

/** For good. Resolves to whether there was such a seat. */
export async function eraseNote({ db }: Store, actor: Actor, seatId: string) {
  assertOperator(actor);
  const erased = db.updateTable('groupMembers').set({ note: '' }).where('id', '=', seatId);
  return !!(await erased.returning('id').executeTakeFirst());
}

/** For the shared demo account: blanks the notes that it wrote before a moment. */
export const forgetNotes = ({ db }: Store, userId: string, before: Date) =>
  db
    .updateTable('groupMembers')
    .set({ note: '' })
    .where('userId', '=', userId)
    .where('joinedAt', '<', before)
    .where('note', '<>', '')
    .execute();
