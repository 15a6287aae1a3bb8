import { resolve } from 'node:path';
import type { Command } from 'commander';
import { sql } from 'kysely';
import { OPERATOR } from '../../platform/actor';
import type { CommandContext } from '../../platform/doors';
import { DomainError, OperatorError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { counted, type ListFlags, oneLine, printList } from '../../platform/terminal/print-list';
import { parseCount } from '../../platform/terminal/terminal';
import {
  type BusinessChanges,
  editBusiness,
  findBusiness,
  readDetails,
  removeBusiness,
  restoreBusiness,
  selectManagedBusinesses,
} from './businesses';
import { isPublished, isUnended } from './conditions';
import {
  type PictureKind,
  readPictureFile,
  resolvePicture,
  storeLoosely,
} from './pictures/stored-pictures';
import { findStoredTwins } from './twins/stored-twins';
import { readDegrees } from './values/degrees';
import { hoursText } from './values/opening-hours';
import { Fault, matchKey, readStrictly } from './values/typed-values';

const BUSINESS_HELP = 'its id, or a name that only one business has';

type EditFlags = Partial<
  Record<
    | 'name'
    | 'city'
    | 'address'
    | 'landmark'
    | 'latitude'
    | 'longitude'
    | 'whatsapp'
    | 'hours'
    | 'logo'
    | 'cover',
    string
  >
>;

async function readEdits(
  services: Services,
  cwd: string,
  flags: EditFlags,
): Promise<BusinessChanges> {
  function degrees(title: 'latitude' | 'longitude') {
    const value = readStrictly(title, flags[title], readDegrees);
    return value === null ? new Fault('a business needs its latitude and longitude', title) : value;
  }
  const details = readDetails(flags);
  async function picture(kind: PictureKind, name: BusinessChanges['logo']) {
    if (typeof name !== 'string' || !name) return name;
    return resolvePicture(kind, name, async (path) =>
      storeLoosely(services, await readPictureFile(async () => resolve(cwd, path)), kind),
    );
  }
  return {
    ...details,
    name: flags.name,
    latitude: degrees('latitude'),
    longitude: degrees('longitude'),
    logo: await picture('logos', details.logo),
    cover: await picture('covers', details.cover),
  };
}

export function addBusinessesCommand(
  program: Command,
  { terminal, services, signal }: CommandContext,
) {
  const businesses = program
    .command('businesses')
    .description('list, edit, remove and restore businesses, and find twins');

  businesses
    .command('list')
    .description('list businesses by name')
    .argument('[text]', 'only those whose name holds this', '')
    .option('--removed', 'list the removed ones instead')
    .option('--limit <count>', 'how many to list', parseCount, 100)
    .option('--json', 'print them as JSON, with every detail')
    .action(async (text: string, flags: ListFlags & { removed?: boolean }) => {
      const { store } = await services();
      const found = await selectManagedBusinesses(store, OPERATOR, flags)
        .select(
          sql<number>`(select count(*) from deals
            where business_id = businesses.id and ${isUnended(store)} and ${isPublished('deals')})`.as(
            'deals',
          ),
        )
        .where(sql<boolean>`strpos(name_key, ${matchKey(text)}) > 0`)
        .limit(flags.limit + 1)
        .execute();
      const summaries = found.map(({ serviceHours, ...rest }) => ({
        ...rest,
        hours: hoursText(serviceHours),
      }));
      printList(terminal, summaries, flags, {
        ID: ({ id }) => id,
        DEALS: ({ deals }) => deals,
        POSITION: ({ latitude, longitude }) => `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`,
        WHATSAPP: ({ whatsapp }) => whatsapp,
        CITY: ({ city }) => city,
        NAME: ({ name, isDemo }) => (isDemo ? `${name} (demo)` : name),
      });
    });

  businesses
    .command('twins')
    .description('list pairs of businesses that may be one; the console can merge them')
    .option('--limit <count>', 'how many pairs to list', parseCount, 100)
    .option('--json', 'print them as JSON')
    .action(async (flags: ListFlags) => {
      const pairs = await findStoredTwins((await services()).store, OPERATOR, flags.limit + 1);
      printList(terminal, pairs, flags, {
        ID: ({ business }) => business.id,
        NAME: ({ business }) => business.name,
        'TWIN ID': ({ twin }) => twin.id,
        'TWIN NAME': ({ twin }) => twin.name,
        METRES: ({ metres }) => metres,
        'THEY HAVE': ({ why }) => why,
      });
    });

  businesses
    .command('edit')
    .description('change a business by the rules of a deal sheet; "" clears a detail')
    .argument('<business>', BUSINESS_HELP)
    .option('--name <name>', 'its new name')
    .option('--city <city>', 'its town')
    .option('--address <address>', 'its street and building')
    .option('--landmark <landmark>', 'what it is near, such as "Opposite the post office"')
    .option('--latitude <degrees>', 'where it is; its deals move with it')
    .option('--longitude <degrees>', 'where it is')
    .option('--whatsapp <number>', 'a Kenyan mobile number')
    .option('--hours <hours>', 'such as "Mo-Fr 08:00-17:00; Sa 09:00-13:00"')
    .option('--logo <picture>', 'a file, or an https address')
    .option('--cover <picture>', 'a file, for the top of its page')
    .action(async (idOrName: string, flags: EditFlags) => {
      const unchanged = (reason: string) => new OperatorError(`Nothing was changed: ${reason}.`);
      if (!Object.keys(flags).length) throw unchanged('give a new value, such as --city Kisumu');
      const opened = await services();
      const { id } = await findBusiness(opened.store, OPERATOR, idOrName);
      const { name } = await readEdits(opened, terminal.cwd, flags)
        .then((changes) => editBusiness(opened, OPERATOR, id, changes))
        .catch((error: unknown) => {
          throw error instanceof DomainError && error.kind === 'invalid'
            ? unchanged(error.message)
            : error;
        });
      terminal.out(`Updated ${oneLine(name)}.\n`);
    });

  businesses
    .command('remove')
    .description(
      'take a business out of search and end its deals; vouchers already given stay valid',
    )
    .argument('<business>', BUSINESS_HELP)
    .action(async (idOrName: string) => {
      const opened = await services();
      const { id, name } = await findBusiness(opened.store, OPERATOR, idOrName);
      const endedCount = await removeBusiness(opened, OPERATOR, id, signal);
      terminal.out(`Removed ${oneLine(name)}, and ended ${counted(endedCount, 'deal')}.\n`);
      terminal.err(`Its vouchers stay valid. To undo this: synchronia businesses restore ${id}\n`);
    });

  businesses
    .command('restore')
    .description('undo a removal, and offer again the deals that it ended')
    .argument('<business>', BUSINESS_HELP)
    .action(async (idOrName: string) => {
      const opened = await services();
      const { id, name } = await findBusiness(opened.store, OPERATOR, idOrName, { removed: true });
      const dealCount = await restoreBusiness(opened, OPERATOR, id, signal);
      terminal.out(`Restored ${oneLine(name)}, with ${counted(dealCount, 'deal')}.\n`);
    });
}
