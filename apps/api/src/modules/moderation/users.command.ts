import type { Command } from 'commander';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { parseCount } from '../../platform/terminal/terminal';
import { type ListOptions, printEntries } from './print-entries';
import { setDisabled } from './set-disabled';
import { type UserStanding, userStandingRepository } from './user-standing.repository';

type Change = (services: Services, user: UserStanding) => Promise<unknown>;

function describe({ id, email, username, isVerified, disabledAt }: UserStanding) {
  const marks = [disabledAt ? 'disabled' : 'enabled', isVerified ? 'verified' : 'unverified'];
  return [`${id}  ${marks.join(', ')}  ${email}  ${username}`];
}

async function findUser({ store }: Services, idOrEmail: string) {
  const [user, namesake] = await userStandingRepository(store).findNamed(idOrEmail);
  if (!user) throw new OperatorError(`No user has the id or email ${idOrEmail}.`);
  // An identity that was deleted at Firebase leaves its profile, and frees its email.
  if (namesake) throw new OperatorError(`Several users have the email ${idOrEmail}. Give an id.`);
  return user;
}

export function addUsersCommand(program: Command, operator: CommandContext) {
  const { terminal } = operator;
  const command = program.command('users').description('find, disable and verify users');
  const print = (users: UserStanding[], json?: boolean) =>
    printEntries(terminal, users, { json, none: 'No user matches.', linesOf: describe });

  command
    .command('list [text]')
    .description('list the users whose name or email holds the text, newest first')
    .option('--disabled', 'only the disabled ones')
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async (text: string | undefined, options: ListOptions & { disabled?: boolean }) => {
      const { limit, json, disabled: onlyDisabled = false } = options;
      const users = userStandingRepository((await operator.services()).store);
      print(await users.list(text ?? '', { limit, onlyDisabled }), json);
    });

  const addChange = (name: string, description: string, change: Change) =>
    command
      .command(name)
      .description(description)
      .argument('<user>', 'their id or email')
      .option('--json', 'print the user as JSON')
      .action(async (idOrEmail: string, { json }: { json?: boolean }) => {
        const services = await operator.services();
        await change(services, await findUser(services, idOrEmail));
        const user = await findUser(services, idOrEmail);
        if (json) terminal.out(`${JSON.stringify(user)}\n`);
        else print([user]);
      });

  addChange('disable', 'sign a user out, keep them out, and hide them', (services, user) =>
    setDisabled(services, user, true),
  );
  addChange('enable', 'let a disabled user back in', (services, user) =>
    setDisabled(services, user, false),
  );
  addChange('verify', 'give a user the verified badge', ({ store }, { id }) =>
    userStandingRepository(store).setVerified(id, true),
  );
  addChange('unverify', 'take the verified badge away', ({ store }, { id }) =>
    userStandingRepository(store).setVerified(id, false),
  );
}
