import { backOfficePaths, type Language } from '@synchronia/domain';
import { sql } from 'kysely';
import { inTransaction, type Store } from '../../../platform/database/store';
import { conflict, unauthenticated } from '../../../platform/errors';
import type { Office } from '../../../platform/http/credentials';
import { onOneLine } from '../../../platform/mail/mailer';
import { hashOf } from '../../accounts';
import { findMemberships, newToken, selectStaff } from './devices';
import { mailOwners } from './team';

const REPEAT_WITHIN_MS = 3_600_000;

const linkClosed = () => unauthenticated('link-closed', (say) => say.staff.linkClosed);

const selectInvited = (store: Store, token: string) =>
  selectStaff(store)
    .innerJoin('invitations', 'invitations.staffId', 'staff.id')
    .select(['staffId', 'role', 'staff.name', 'businessId', 'businesses.name as business'])
    .select(['expiresAt', 'usedAt', 'usedOn', 'repeatHash'])
    .where('tokenHash', '=', hashOf(token))
    .orderBy('staffId');

/** What a link would open. Reading it uses nothing up, as a mail scanner may. */
export async function readLink(store: Store, token: string) {
  const invited = await selectInvited(store, token)
    .where('usedAt', 'is', null)
    .where('expiresAt', '>', store.clock())
    .execute();
  if (!invited[0]) throw linkClosed();
  const { role, name } = invited[0];
  return { role, name, businesses: invited.flatMap(({ business }) => business ?? []) };
}

interface Joining {
  token: string;
  name?: string;
  language: Language;
  label: string;
  idempotencyKey?: string;
  /** The session that the device may have already. */
  presented(office: Office): string | undefined;
}

/** Uses a link up. The device gets a new token, so that none that was planted on it gains anything. */
export function join(outer: Store, joining: Joining) {
  return inTransaction(outer, async (store) => {
    const { db, clock } = store;
    const invited = await selectInvited(store, joining.token).forUpdate('invitations').execute();
    const [first] = invited;
    if (!first) throw linkClosed();
    const { role, businessId, usedAt, usedOn } = first;
    const office: Office = role === 'operator' ? 'operator' : 'staff';
    const token = newToken();
    const answer = { token, role, businessId, office };
    const device = { tokenHash: hashOf(token), label: joining.label, lastUsedAt: clock() };
    const renew = (id: string) =>
      db.updateTable('devices').set(device).where('id', '=', id).returning('id');
    const repeatHash = joining.idempotencyKey && hashOf(joining.idempotencyKey);

    if (usedAt) {
      const isRepeat = first.repeatHash === repeatHash && +clock() - +usedAt < REPEAT_WITHIN_MS;
      if (!isRepeat || !usedOn) throw linkClosed();
      await renew(usedOn).execute();
      return answer;
    }
    if (first.expiresAt <= clock()) throw linkClosed();

    const presented = joining.presented(office);
    const held = (presented ? await findMemberships(store, presented) : []).filter(
      (membership) => (membership.role === 'operator') === (role === 'operator'),
    );
    const replaced = held.filter((old) => invited.some((it) => it.businessId === old.businessId));
    if (role === 'staff' && replaced.some((old) => old.role === 'owner'))
      throw conflict('already-owner', (say) => say.staff.alreadyOwner);

    const { id: deviceId } = await (
      held[0] ? renew(held[0].deviceId) : db.insertInto('devices').values(device).returning('id')
    ).executeTakeFirstOrThrow();
    for (const { staffId } of replaced) {
      await db
        .deleteFrom('staffDevices')
        .where('deviceId', '=', deviceId)
        .where('staffId', '=', staffId)
        .execute();
    }
    await db
      .updateTable('invitations')
      .set({ usedAt: clock(), usedOn: deviceId, repeatHash })
      .where('tokenHash', '=', hashOf(joining.token))
      .execute();

    for (const person of invited) {
      const name = person.name || joining.name || '';
      await db
        .insertInto('staffDevices')
        .values({ staffId: person.staffId, deviceId, joinedAt: clock() })
        .execute();
      if (person.role === 'owner') await warnOwners(store, person, `${name} ${joining.label}`);
      await db
        .updateTable('staff')
        .set({ name, language: joining.language, joinedAt: sql`coalesce(joined_at, ${clock()})` })
        .where('id', '=', person.staffId)
        .execute();
    }
    return answer;
  });
}

/** An owner's device can change where shoppers pay, so none is added in silence. */
async function warnOwners(
  store: Store,
  { businessId, business }: Record<'businessId' | 'business', string | null>,
  who: string,
) {
  if (!businessId || !business) return;
  await mailOwners(
    store,
    businessId,
    ({ staff: { ownerJoinedMail } }) => ({
      subject: ownerJoinedMail.subject(onOneLine(business)),
      text: ownerJoinedMail.text(
        onOneLine(who).trim() || '?',
        store.publicUrl + backOfficePaths.team,
      ),
    }),
    { onlyJoined: true },
  );
}
