import {
  emailForm,
  nairobiDay,
  STAFF_ROLES,
  staffLimits,
  type StaffRole,
} from '@synchronia/domain';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { OPERATOR } from '../../../platform/actor';
import type { CommandContext } from '../../../platform/doors';
import { notFound, OperatorError } from '../../../platform/errors';
import { onOneLine } from '../../../platform/mail/mailer';
import { printList } from '../../../platform/terminal/print-list';
import { findBusiness } from '../../catalogue';
import { inviteOperator, inviteStaff } from './invitations';
import { findTeam, removeOperator, removePerson } from './team';

interface Json {
  json?: boolean;
}

function readName(typed: string) {
  const name = onOneLine(typed).trim();
  if (name && name.length <= staffLimits.nameLength) return name;
  throw new InvalidArgumentError(`A name has 1 to ${staffLimits.nameLength} characters.`);
}

function readEmail(email: string) {
  if (emailForm.isValidSync({ email })) return emailForm.cast({ email }).email;
  throw new InvalidArgumentError('That is not an email address.');
}

export function addStaffCommands(program: Command, { terminal, services }: CommandContext) {
  async function forLinks() {
    const opened = await services();
    if (opened.settings.features.includes('backoffice')) return opened;
    throw new OperatorError('FEATURES leaves out "backoffice", so no link would open.');
  }

  function printLink(link: { url: string; token: string }, { json }: Json) {
    terminal.out(`${json ? JSON.stringify(link) : link.url}\n`);
    if (!json) terminal.err(`It works once, within ${staffLimits.invitationDays} days.\n`);
  }

  async function printTeam(businessId: string | null, { json }: Json) {
    const team = await findTeam((await services()).store, OPERATOR, businessId);
    const people = team.map(({ isMe, devices, ...person }) => ({
      ...person,
      devices: devices.map(({ isThis, ...device }) => device),
    }));
    printList(
      terminal,
      people,
      { limit: people.length, json },
      {
        ID: ({ id }) => id,
        NAME: ({ name }) => name,
        ROLE: ({ role }) => role,
        EMAIL: ({ email }) => email,
        DEVICES: ({ devices }) => devices.length,
        'LINK UNTIL': ({ linkEndsAt }) => linkEndsAt && nairobiDay(new Date(linkEndsAt)),
      },
    );
  }

  const idOf = async (business: string) =>
    (await findBusiness((await services()).store, OPERATOR, business)).id;

  const staff = program.command('staff').description("invite, list and remove a business's people");

  staff
    .command('invite')
    .description('print a link that signs one device in to the business app')
    .argument('<business>', 'its id or name')
    .addOption(
      new Option('--role <role>', 'what they may do').choices(STAFF_ROLES).default('staff'),
    )
    .option('--name <name>', 'what the team calls them', readName)
    .option('--email <address>', 'also mail the link there. An owner gets back in by it', readEmail)
    .option('--json', 'print {url, token}')
    .action(
      async (
        business: string,
        flags: Json & { role: StaffRole; name?: string; email?: string },
      ) => {
        const invitee = { ...flags, businessId: await idOf(business) };
        printLink(await inviteStaff(await forLinks(), OPERATOR, invitee), flags);
      },
    );

  staff
    .command('list')
    .description("list a business's people")
    .argument('<business>', 'its id or name')
    .option('--json', 'print them as JSON')
    .action(async (business: string, flags: Json) => printTeam(await idOf(business), flags));

  staff
    .command('remove')
    .description('stop a person, their devices and their links, at once')
    .argument('<business>', 'its id or name')
    .argument('<id>', 'as "staff list" shows it')
    .action(async (business: string, id: string) => {
      await removePerson((await services()).store, OPERATOR, await idOf(business), id);
      terminal.out('Removed.\n');
    });

  const operators = program.command('operators').description('invite, list and remove operators');

  operators
    .command('invite')
    .description('print a link that signs one device in to the console')
    .argument('<name>', 'what the audit log calls them', readName)
    .option('--json', 'print {url, token}')
    .action(async (name: string, flags: Json) =>
      printLink(await inviteOperator((await forLinks()).store, OPERATOR, name), flags),
    );

  operators
    .command('list')
    .description('list the operators')
    .option('--json', 'print them as JSON')
    .action((flags: Json) => printTeam(null, flags));

  operators
    .command('remove')
    .description('stop an operator, their devices and their links, at once')
    .argument('<name>', 'as "operators list" shows it', readName)
    .action(async (name: string) => {
      const { store } = await services();
      if (!(await removeOperator(store, OPERATOR, name)))
        throw notFound('No operator has this name. "synchronia operators list" shows them.');
      terminal.out('Removed.\n');
    });
}
