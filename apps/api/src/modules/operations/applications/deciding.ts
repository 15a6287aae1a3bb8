import {
  type Application,
  applicationLimits,
  approveApplication,
  backOfficePaths,
  declineApplication,
  type InputOf,
  listApplications,
} from '@synchronia/domain';
import type { Selectable } from 'kysely';
import { type Actor, assertOperator } from '../../../platform/actor';
import { readNewestFirst } from '../../../platform/database/paging';
import { inTransaction, type Store, type Tables } from '../../../platform/database/store';
import { done, type Route } from '../../../platform/doors';
import { conflict, notFound, wordsFor } from '../../../platform/errors';
import { queueMailTo } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
import { addListedBusiness, editBusiness, findSimilarNearby, type Merge } from '../../catalogue';
import { areaNameAt } from '../../geo';
import { inviteStaff } from '../../partner';
import { describePlaces, listedBusinesses } from './applying';

type Row = Selectable<Tables['applications']>;
type Approval = InputOf<typeof approveApplication>['body'];

const DAY_MS = 86_400_000;

/** Also those who have yet to open their link. */
async function countOwners({ db }: Store, businessId: string) {
  const owners = db
    .selectFrom('staff')
    .select('id')
    .where((row) => row.and({ businessId, role: 'owner' }));
  return (await owners.execute()).length;
}

async function toApplication(store: Store, row: Row): Promise<Application> {
  const { id, name, trade, latitude, longitude, address, phone, email, claimedId } = row;
  const ids = [...(claimedId ? [claimedId] : []), ...(await findSimilarNearby(store, row))];
  const places = (await describePlaces(store, row, ids)).map(async (found) => ({
    ...found.place,
    phone: found.phone,
    ownerCount: await countOwners(store, found.place._id),
  }));
  return {
    ...{ _id: id, name, trade, latitude, longitude, address, phone, email, claimedId },
    createdAt: row.createdAt.toISOString(),
    area: areaNameAt(row) ?? '',
    places: await Promise.all(places),
  };
}

/** Of two operators who act at once, the second waits here and is then told of the first. */
async function decide({ db, clock }: Store, id: string, status: 'approved' | 'declined') {
  const application = await db
    .selectFrom('applications')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound((say) => say.operator.itemIsGone));
  const earlier = application.status;
  if (earlier !== 'waiting') {
    throw conflict('already-decided', (say) => say.applications.already[earlier]);
  }
  await db
    .updateTable('applications')
    .set({ status, decidedAt: clock() })
    .where('id', '=', id)
    .execute();
  return application;
}

/** What the business already says of itself stands. The application only fills its gaps. */
async function handOver(
  services: Services,
  actor: Actor,
  { address, phone }: Row,
  { businessId, evenIfOwned }: { businessId: string; evenIfOwned?: boolean },
) {
  const { store } = services;
  const business = await listedBusinesses(store)
    .select(['id', 'name', 'address', 'whatsapp'])
    .where('id', '=', businessId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => conflict('removed', (say) => say.applications.claimedIsGone));
  if (!evenIfOwned && (await countOwners(store, business.id))) {
    throw conflict('has-owner', (say) => say.applications.hasOwner(business.name));
  }
  await editBusiness(services, actor, business.id, {
    address: business.address || address,
    whatsapp: business.whatsapp || phone,
  });
  return business;
}

async function makeBusiness(store: Store, actor: Actor, application: Row) {
  const { name, latitude, longitude, address, phone: whatsapp } = application;
  const city = areaNameAt(application) ?? '';
  const values = { name, latitude, longitude, address, whatsapp, city };
  return { id: await addListedBusiness(store, actor, values), name };
}

function approve(services: Services, actor: Actor, id: string, approval: Approval) {
  assertOperator(actor);
  return inTransaction(services.store, async (store) => {
    const application = await decide(store, id, 'approved');
    const { businessId = application.claimedId, evenIfOwned } = approval;
    const business = businessId
      ? await handOver({ ...services, store }, actor, application, { businessId, evenIfOwned })
      : await makeBusiness(store, actor, application);
    const { email, language } = application;
    const owner = { businessId: business.id, role: 'owner', email, language } as const;
    const { url } = await inviteStaff({ ...services, store }, actor, owner);
    return { business: { _id: business.id, name: business.name }, url };
  });
}

function decline(outer: Store, actor: Actor, id: string, reason = '') {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    const { name, email, language } = await decide(store, id, 'declined');
    const { declinedMail } = wordsFor(language).applications;
    await queueMailTo(store, {
      to: email,
      ...declinedMail(name, reason, store.publicUrl + backOfficePaths.apply),
    });
  });
}

export function decidingRoutes(route: Route, services: Services) {
  const { store } = services;

  route(listApplications, async ({ query }) => {
    const all = store.db.selectFrom('applications').selectAll().where('status', '=', 'waiting');
    const { rows, paging } = await readNewestFirst(
      query,
      ['applications'],
      ['createdAt', 'id'],
      all,
    );
    return {
      ...paging,
      applications: await Promise.all(rows.map((row) => toApplication(store, row))),
    };
  });

  route(approveApplication, ({ actor, params, body }) => approve(services, actor, params.id, body));

  route(declineApplication, ({ actor, params, body }) =>
    decline(store, actor, params.id, body.reason).then(done),
  );
}

export const moveClaims = ({ db }: Store, { fromId, intoId }: Merge) =>
  db
    .updateTable('applications')
    .set({ claimedId: intoId })
    .where('claimedId', '=', fromId)
    .execute();

export const removeDecidedApplications = ({ db, clock }: Store) =>
  db
    .deleteFrom('applications')
    .where('decidedAt', '<', new Date(+clock() - applicationLimits.keptDays * DAY_MS))
    .execute();
