import { metresBetween } from '@synchronia/domain';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { hoursText } from '../../sheets/export/hours-text';
import { SAME_WITHIN_METRES } from '../../sheets/storing/business-result';
import { inImportTurn } from '../../sheets/storing/import-turn';
import { matchKey } from '../../sheets/understanding/match-key';
import { businessUpkeepRepository } from './business-upkeep.repository';
import { counted } from './counted';
import { findBusiness } from './find-business';
import { type ListFlags, oneLine, printList } from './print-list';

export interface BusinessListFlags extends ListFlags {
  removed?: boolean;
}

export async function listBusinesses(
  { terminal, services }: CommandContext,
  namePart: string,
  flags: BusinessListFlags,
) {
  const businesses = businessUpkeepRepository((await services()).store, flags);
  const found = await businesses.list(matchKey(namePart), flags.limit + 1);
  const summaries = found.map(({ serviceHours, dealCount, ...business }) => ({
    ...business,
    hours: hoursText(serviceHours),
    deals: dealCount,
  }));
  printList(terminal, summaries, flags, {
    ID: ({ id }) => id,
    DEALS: ({ deals }) => deals,
    POSITION: ({ latitude, longitude }) => `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`,
    WHATSAPP: ({ whatsapp }) => whatsapp,
    CITY: ({ city }) => city,
    NAME: ({ name, isDemo }) => (isDemo ? `${name} (demo)` : name),
  });
}

export async function removeBusiness(
  { terminal, services, signal }: CommandContext,
  idOrName: string,
) {
  const { settings, store } = await services();
  // An import that had already matched the business would otherwise give it live deals.
  await inImportTurn({ settings, store }, signal, async (db) => {
    const { id, name } = await findBusiness({ ...store, db }, idOrName);
    const endedCount = await businessUpkeepRepository({ ...store, db }).remove(id);
    terminal.out(`Removed ${oneLine(name)}, and ended ${counted(endedCount, 'deal')}.\n`);
    terminal.err(`Its vouchers stay valid. To undo this: synchronia businesses restore ${id}\n`);
  });
}

export async function restoreBusiness(
  { terminal, services, signal }: CommandContext,
  idOrName: string,
) {
  const { settings, store } = await services();
  await inImportTurn({ settings, store }, signal, async (db) => {
    const businesses = businessUpkeepRepository({ ...store, db });
    const business = await findBusiness({ ...store, db }, idOrName, { removed: true });
    const namesakes = await businesses.findNamed(matchKey(business.name));
    const twin = namesakes.find((other) => metresBetween(other, business) <= SAME_WITHIN_METRES);
    if (twin) {
      throw new OperatorError(
        `The business ${twin.id} now has this name and place. Rename or remove that one first.`,
      );
    }
    const dealCount = await businesses.restore(business.id);
    terminal.out(`Restored ${oneLine(business.name)}, with ${counted(dealCount, 'deal')}.\n`);
  });
}
