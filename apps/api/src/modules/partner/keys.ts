import { randomBytes } from 'node:crypto';
import { nairobiDay } from '@synchronia/domain';
import type { Command } from 'commander';
import { type Actor, assertOperator, OPERATOR } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import type { CommandContext } from '../../platform/doors';
import { notFound } from '../../platform/errors';
import { printable } from '../../platform/terminal/terminal';
import { hashOf } from '../accounts';
import { findBusiness, isVisibleBusiness } from '../catalogue';

// A key is `syn_ID_SECRET`, so one that turns up somewhere says which id to revoke.

const selectKeys = (store: Store) =>
  store.db
    .selectFrom('partnerKeys')
    .innerJoin('businesses', 'businesses.id', 'partnerKeys.businessId')
    .where(isVisibleBusiness(store));

/** Asked on every request and never cached, so that a revoked key stops at once. */
export const findKeyHolder = (store: Store, key: string) =>
  selectKeys(store)
    .select(['partnerKeys.id', 'businessId', 'removedAt'])
    .where('keyHash', '=', hashOf(key))
    .where('revokedAt', 'is', null)
    .executeTakeFirst();

/** Only the key's hash is stored. The secret is 256 random bits, so a fast hash is enough. */
export async function issueKey({ db, clock }: Store, actor: Actor, businessId: string) {
  assertOperator(actor);
  const id = randomBytes(6).toString('hex');
  const key = `syn_${id}_${randomBytes(32).toString('hex')}`;
  await db
    .insertInto('partnerKeys')
    .values({ id, businessId, keyHash: hashOf(key), issuedAt: clock() })
    .execute();
  return { id, key };
}

async function revokeKey({ db, clock }: Store, actor: Actor, id: string) {
  assertOperator(actor);
  const { numUpdatedRows } = await db
    .updateTable('partnerKeys')
    .set(({ fn, val }) => ({ revokedAt: fn.coalesce('revokedAt', val(clock())) }))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  // What was typed is not repeated: it may be a whole key.
  if (!numUpdatedRows) throw notFound('No key has this id. "synchronia keys list" shows them.');
}

export function addPartnerCommands(program: Command, { terminal, services }: CommandContext) {
  const keys = program.command('keys').description('issue, list and revoke partner API keys');

  keys
    .command('issue')
    .description('print a new key for a business, whose other keys go on working')
    .argument('<business>', 'its id or name')
    .action(async (idOrName: string) => {
      const { store } = await services();
      const business = await findBusiness(store, OPERATOR, idOrName);
      const { id, key } = await issueKey(store, OPERATOR, business.id);
      terminal.out(`${key}\n`);
      terminal.err(
        `Issued key ${id} to ${printable(business.name)}. It cannot be shown again, so copy it now.\n`,
      );
    });

  keys
    .command('list')
    .description('list the keys by id, oldest first')
    .argument('[business]', "only this business's, by its id or name")
    .option('--json', 'print them as JSON')
    .action(async (idOrName: string | undefined, { json }: { json?: boolean }) => {
      const { store } = await services();
      const only =
        idOrName === undefined ? undefined : await findBusiness(store, OPERATOR, idOrName);
      const rows = await (
        only ? selectKeys(store).where('businessId', '=', only.id) : selectKeys(store)
      )
        .select(['partnerKeys.id', 'businessId', 'name as business', 'issuedAt', 'revokedAt'])
        .orderBy('issuedAt')
        .execute();
      if (json) return terminal.out(`${JSON.stringify(rows)}\n`);
      if (!rows.length) terminal.err('There are no keys.\n');
      for (const { id, business, businessId, issuedAt, revokedAt } of rows) {
        const state = revokedAt ? `revoked ${nairobiDay(revokedAt)}` : 'active';
        const holder = `${printable(business)} (${businessId})`;
        terminal.out(`${id}  issued ${nairobiDay(issuedAt)}  ${state.padEnd(18)}  ${holder}\n`);
      }
    });

  keys
    .command('revoke')
    .description('stop a key from working, at once and for good')
    .argument('<id>', 'as "keys list" shows it, which is also the middle part of the key')
    .action(async (id: string) => {
      await revokeKey((await services()).store, OPERATOR, id);
      terminal.out(`Key ${id} is revoked.\n`);
    });
}
