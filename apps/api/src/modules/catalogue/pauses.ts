import { endOfNairobiDay, nairobiDay } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { inTransaction, type Store } from '../../platform/database/store';
import { conflict } from '../../platform/errors';
import { isUnended } from './conditions';
import { requireManaged, UNPAUSED } from './deals';
import { dealsChanged } from './events';

// A paused deal shows as sold out. No import or edit writes these columns, so none can undo a pause.

async function tellOf(store: Store, deals: { id: string }[]) {
  if (!deals.length) return;
  const dealIds = deals.map(({ id }) => id);
  await dealsChanged.raise(store, { dealIds });
}

const setPause = (
  outer: Store,
  actor: Actor,
  id: string,
  pause: Record<keyof typeof UNPAUSED, Date | null>,
) =>
  inTransaction(outer, async (store) => {
    await requireManaged(store, actor, id);
    const changed = await store.db
      .updateTable('deals')
      .set(pause)
      .where('id', '=', id)
      .where(isUnended(store))
      .returning('id')
      .execute();
    if (!changed.length) throw conflict('deal-ended', (say) => say.groups.refusals['deal-ended']);
    await tellOf(store, changed);
  });

/** Until it is resumed, or `forToday` until midnight in Nairobi. Pausing again sets the end anew. */
export function pauseDeal(store: Store, actor: Actor, id: string, { forToday = false } = {}) {
  const pausedAt = store.clock();
  const pausedUntil = forToday ? new Date(+endOfNairobiDay(nairobiDay(pausedAt)) + 1) : null;
  return setPause(store, actor, id, { pausedAt, pausedUntil });
}

export const resumeDeal = (store: Store, actor: Actor, id: string) =>
  setPause(store, actor, id, UNPAUSED);

/** Offers again what was sold out for a day that is over. One that is busy waits for the next run. */
export const endPausesOfPastDays = (outer: Store) =>
  inTransaction(outer, async (store) => {
    const { rows } = await sql<{ id: string }>`
      update deals set paused_at = null, paused_until = null where id = any(array(
        select id from deals where paused_until <= ${store.clock()} for no key update skip locked))
      returning id`.execute(store.db);
    await tellOf(store, rows);
  });
