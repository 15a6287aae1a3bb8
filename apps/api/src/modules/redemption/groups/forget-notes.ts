import type { Store } from '../../../platform/database/store';

/** For the shared demo account: blanks the notes that it wrote before a moment. */
export const forgetNotes = ({ db }: Store, userId: string, before: Date) =>
  db
    .updateTable('groupMembers')
    .set({ note: '' })
    .where('userId', '=', userId)
    .where('joinedAt', '<', before)
    .where('note', '<>', '')
    .execute();
