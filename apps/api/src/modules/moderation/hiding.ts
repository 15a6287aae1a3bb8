import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../platform/actor';
import { inTransaction, type Store } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { setDealHidden } from '../catalogue';
import { setMessageHidden, wordsOfMessage } from '../conversations';
import { eraseNote } from '../redemption';
import { setReviewHidden } from '../social';
import { closeReportsAbout } from './reports';

const HIDERS = {
  review: setReviewHidden,
  deal: setDealHidden,
  message: setMessageHidden,
  note: eraseNote,
};

export type HideableKind = keyof typeof HIDERS;

/** Hiding also closes the reports about it. A note is erased, and so has no way back. */
export const setContentHidden = (
  outer: Store,
  actor: Actor,
  kind: HideableKind,
  id: string,
  isHidden: boolean,
) =>
  inTransaction(outer, async (store) => {
    if (!(await HIDERS[kind](store, actor, id, isHidden)))
      throw notFound(`No ${kind} has the id ${id}.`);
    if (isHidden) await closeReportsAbout(store, { kind, targetId: id });
  });

interface Hidden {
  kind: HideableKind;
  id: string;
  hiddenAt: Date;
  business: string | null;
  content: string;
}

export async function findHidden({ db }: Store, actor: Actor, limit: number) {
  assertOperator(actor);
  const { rows } = await sql<Hidden>`
    select kind, hidden.id, hidden_at, name as business, content from (
      select 'deal' as kind, id, hidden_at, business_id, headline as content
      from deals where hidden_at is not null
      union all
      select 'review', id, hidden_at, business_id, text
      from reviews join hidden_reviews using (business_id, user_id)
      union all
      select 'message', id, hidden_at, null, ${sql.raw(wordsOfMessage('messages'))}
      from messages where hidden_at is not null
    ) as hidden left join businesses on businesses.id = business_id
    order by hidden_at desc, hidden.id limit ${limit}`.execute(db);
  return rows;
}
