import { backOfficePaths, type Language, staffLimits, type StaffRole } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator, assertOwns, type Visitor } from '../../../platform/actor';
import { inTransaction, lockName, type Store } from '../../../platform/database/store';
import { conflict, notFound, wordsFor } from '../../../platform/errors';
import { queueLinkMail } from '../../../platform/mail/mail-queue';
import { onOneLine } from '../../../platform/mail/mailer';
import type { Services } from '../../../platform/services';
import { attemptsAt, hashOf } from '../../accounts';
import { requireBusiness } from '../../catalogue';
import { newToken, selectStaff } from './devices';

type Parts = Pick<Services, 'settings' | 'store'>;

const MINUTE_MS = 60_000;
const INVITATION_MS = staffLimits.invitationDays * 24 * 60 * MINUTE_MS;
const RECOVERIES_ALLOWED = 3;

/** A team is its owners' and the operator's to change. Null is the team of operators. */
export const assertMayChange = (actor: Actor, businessId: string | null) =>
  actor.kind === 'staff' ? assertOwns(actor, businessId ?? '') : assertOperator(actor);

/** The token is in the fragment, which a browser sends to no server and so to no log. */
export async function addLink(
  { db, clock, publicUrl }: Store,
  people: { id: string; role: StaffRole | 'operator' }[],
  { lastsMs = INVITATION_MS, madeOn }: { lastsMs?: number; madeOn?: string } = {},
) {
  const token = newToken();
  const expiresAt = new Date(+clock() + lastsMs);
  const link = { tokenHash: hashOf(token), expiresAt, madeOn };
  await db
    .insertInto('invitations')
    .values(people.map(({ id }) => ({ ...link, staffId: id })))
    .execute();
  const { join, joinConsole } = backOfficePaths;
  const path = people[0]?.role === 'operator' ? joinConsole : join;
  return { url: `${publicUrl}${path}#${token}`, token, expiresAt };
}

interface Invitee {
  businessId: string;
  role: StaffRole;
  name?: string;
  /** The link is mailed there, and later links that get them back in. */
  email?: string;
  /** Of that mail. */
  language?: Language;
}

/** A link for a new person, or for the one who has that email and role already. */
export function inviteStaff({ settings, store: outer }: Parts, actor: Actor, invitee: Invitee) {
  const { role, name = '', language = 'en' } = invitee;
  const email = invitee.email?.toLowerCase();
  assertMayChange(actor, invitee.businessId);

  return inTransaction(outer, async (store) => {
    const { db, clock } = store;
    const business = await requireBusiness(store, invitee.businessId);
    const businessId = business.id;
    const team = await lockTeam(store, businessId);
    const known = email && team.find((other) => other.email === email && other.role === role);
    if (!known && actor.kind === 'staff' && team.length >= staffLimits.people)
      throw conflict('team-full', (say) => say.staff.teamFull);
    const person =
      known ||
      (await db
        .insertInto('staff')
        .values({ businessId, role, name, email, language, createdAt: clock() })
        .returning(['id', 'role', 'language'])
        .executeTakeFirstOrThrow());

    const madeOn = actor.kind === 'staff' ? actor.deviceId : undefined;
    const { url, token, expiresAt } = await addLink(store, [person], { madeOn });
    if (email) {
      const { subject, text } = wordsFor(person.language).staff.invitationMail;
      const title = onOneLine(business.name);
      const mail = { to: email, subject: subject(title), text: text(title, url) };
      await queueLinkMail(
        { settings, store },
        { ...mail, staffId: person.id, linkExpiresAt: expiresAt },
      );
    }
    return { url, token };
  });
}

/** Changes to one team go one at a time, so that two owners cannot remove each other. */
export async function lockTeam({ db }: Store, businessId: string) {
  await lockName(db, `team ${businessId}`);
  return db.selectFrom('staff').selectAll().where('businessId', '=', businessId).execute();
}

/** For another device of someone who is in the team. */
export function linkMember(outer: Store, actor: Actor & { kind: 'staff' }, staffId: string) {
  assertOwns(actor, actor.businessId);
  return inTransaction(outer, async (store) => {
    const person = (await lockTeam(store, actor.businessId)).find(({ id }) => id === staffId);
    if (!person) throw notFound((say) => say.staff.personNotFound);
    const { url, token } = await addLink(store, [person], { madeOn: actor.deviceId });
    return { url, token };
  });
}

/** A name that has been invited before is the same operator. */
export function inviteOperator(outer: Store, actor: Actor, name: string, { isDemo = false } = {}) {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    const person = await store.db
      .insertInto('staff')
      .values({ role: 'operator', name, isDemo, createdAt: store.clock() })
      .onConflict((clash) =>
        clash
          .expression(sql`lower(name), is_demo`)
          .where(sql<boolean>`role = 'operator'`)
          .doUpdateSet({ name }),
      )
      .returning(['id', 'role'])
      .executeTakeFirstOrThrow();
    const { url, token } = await addLink(store, [person]);
    return { url, token };
  });
}

/** One link opens every business that has this email for an owner. A stranger learns nothing. */
export async function mailRecovery(
  { settings, store: outer }: Parts,
  actor: Visitor,
  email: string,
) {
  await attemptsAt(outer, 'staff-mail', email).count(undefined, RECOVERIES_ALLOWED);
  await inTransaction(outer, async (store) => {
    const owners = await selectStaff(store)
      .select(['staff.id', 'role', 'businesses.name as business'])
      .where('email', '=', email)
      .where('role', '=', 'owner')
      .distinctOn('businessId')
      .orderBy('businessId')
      .orderBy('staff.createdAt')
      .execute();
    if (!owners[0]) return;
    const lastsMs = staffLimits.recoveryMinutes * MINUTE_MS;
    const { url, expiresAt } = await addLink(store, owners, { lastsMs });
    const { subject, text } = wordsFor(actor.language).staff.recoveryMail;
    const names = onOneLine([...new Set(owners.map(({ business }) => business))].join(', '));
    const mail = { to: email, subject, text: text(names, url), linkExpiresAt: expiresAt };
    await queueLinkMail({ settings, store }, { ...mail, staffId: owners[0].id });
  });
}
