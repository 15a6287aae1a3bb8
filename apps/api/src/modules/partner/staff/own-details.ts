import { randomInt } from 'node:crypto';
import { type Membership, staffLimits } from '@synchronia/domain';
import { sql } from 'kysely';
import type { OnDevice, Staff } from '../../../platform/actor';
import { inTransaction, type Store } from '../../../platform/database/store';
import { invalidInput, wordsFor } from '../../../platform/errors';
import { queueLinkMail, queueMailTo } from '../../../platform/mail/mail-queue';
import { onOneLine } from '../../../platform/mail/mailer';
import type { Services } from '../../../platform/services';
import { attemptsAt, hashOf } from '../../accounts';
import { requireBusiness } from '../../catalogue';
import { selectMemberships } from './devices';

type Person = Staff & OnDevice;

const CODES_ALLOWED = 3;
const GUESSES_ALLOWED = 5;

export async function findOwnMemberships(store: Store, actor: Person): Promise<Membership[]> {
  const rows = await selectMemberships(store)
    .select(['businesses.name as business', 'email', 'wantsWeeklyMail'])
    .select(sql<string>`coalesce(nullif(businesses.address, ''), businesses.city)`.as('place'))
    .where('deviceId', '=', actor.deviceId)
    .execute();
  return rows.flatMap(({ businessId, business, role, removedAt, ...row }) => {
    if (!businessId || !business || role === 'operator') return [];
    const { place, name, email, wantsWeeklyMail } = row;
    return {
      businessId,
      business,
      place,
      isRemoved: !!removedAt,
      role,
      name,
      email,
      wantsWeeklyMail,
    };
  });
}

export async function editOwn(
  { db }: Store,
  { staffId, language }: Person,
  changes: { name?: string; wantsWeeklyMail?: boolean },
) {
  await db
    .updateTable('staff')
    .set({ ...changes, language })
    .where('id', '=', staffId)
    .execute();
}

/** A code to type, and not a link: a stranger who is sent it cannot confirm it by a tap. */
export async function mailEmailCode(
  { settings, store: outer }: Pick<Services, 'settings' | 'store'>,
  { staffId, language }: Person,
  email: string,
) {
  await attemptsAt(outer, 'staff-mail', staffId).count(undefined, CODES_ALLOWED);
  const code = String(randomInt(1e6)).padStart(6, '0');
  const expiresAt = new Date(+outer.clock() + staffLimits.codeMinutes * 60_000);
  const row = { email, codeHash: hashOf(`${staffId} ${code}`), expiresAt };
  await inTransaction(outer, async (store) => {
    await store.db
      .insertInto('staffEmailCodes')
      .values({ staffId, ...row })
      .onConflict((clash) => clash.column('staffId').doUpdateSet(row))
      .execute();
    const { subject, text } = wordsFor(language).staff.codeMail;
    const mail = { to: email, subject, text: text(code), linkExpiresAt: expiresAt };
    await queueLinkMail({ settings, store }, { ...mail, staffId });
  });
}

/** Harmless to repeat. The address that is replaced is told. */
export async function confirmOwnEmail(outer: Store, actor: Person, code: string) {
  const { staffId } = actor;
  await attemptsAt(outer, 'staff-code', staffId).count(undefined, GUESSES_ALLOWED);
  await inTransaction(outer, async (store) => {
    const { db, clock, publicUrl } = store;
    const found = await db
      .selectFrom('staffEmailCodes as code')
      .innerJoin('staff', 'staff.id', 'code.staffId')
      .select(['code.email', 'staff.email as before', 'language'])
      .where('staffId', '=', staffId)
      .where('codeHash', '=', hashOf(`${staffId} ${code.replace(/\s/g, '')}`))
      .where('expiresAt', '>', clock())
      .forUpdate()
      .executeTakeFirst();
    if (!found) throw invalidInput({ code: (say) => say.staff.wrongCode });
    const { email, before, language } = found;
    await db.updateTable('staff').set({ email }).where('id', '=', staffId).execute();
    if (!before || before === email) return;

    // A link that went to the old address must not outlive it.
    await db
      .deleteFrom('invitations')
      .where('staffId', '=', staffId)
      .where('usedAt', 'is', null)
      .execute();
    const { name } = await requireBusiness(store, actor.businessId);
    const { subject, text } = wordsFor(language).staff.emailChangedMail;
    await queueMailTo(store, {
      to: before,
      subject,
      text: text(onOneLine(name), email, `${publicUrl}/`),
    });
  });
}
