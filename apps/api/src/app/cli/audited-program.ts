import { hostname, userInfo } from 'node:os';
import { basename } from 'node:path';
import { cutText } from '@synchronia/domain';
import { Command, type ParseOptions } from 'commander';
import { sql } from 'kysely';
import { matchKey } from '../../modules/catalogue';
import { type AuditedAction, isRecordId, recordAction } from '../../modules/operations';
import type { Store } from '../../platform/database/store';
import { DomainError } from '../../platform/errors';
import { printable, type Terminal } from '../../platform/terminal/terminal';

/** Any other command that opens the database is recorded, so a new one cannot be forgotten. */
const ONLY_READS =
  /^(.* list|businesses twins|hidden|messages|pictures|template|openapi|schema-state)$/;
/** The arguments and options whose text names no shopper and holds no secret. */
const PLAIN_VALUES = ['kind', 'role', 'name', 'business', 'deal', 'deals', 'file'];
const VALUE_LENGTH = 80;

const pathOf = (command: Command): string[] =>
  command.parent ? [...pathOf(command.parent), command.name()] : [];

interface Given {
  name: string;
  flag?: string;
  value: unknown;
}

/** What was typed after the command's name. */
function inputsOf(command: Command): Given[] {
  const args = command.registeredArguments.flatMap((argument, index) =>
    [command.processedArgs[index] ?? []]
      .flat()
      .map((value: unknown) => ({ name: argument.name(), value })),
  );
  const options = command.options
    .map((option) => ({ name: option.attributeName(), flag: option.long }))
    .filter(({ name }) => command.getOptionValueSource(name) === 'cli')
    .map((option) => ({ ...option, value: command.getOptionValue(option.name) as unknown }));
  return [...args, ...options];
}

/** Values are kept only once the command has accepted them: a refused one may be a pasted secret. */
function detailsOf(inputs: Given[], areAccepted: boolean) {
  return inputs
    .flatMap(({ name, flag, value }) => {
      const isPlain = areAccepted && PLAIN_VALUES.includes(name) && !isRecordId(value);
      const text = name === 'file' ? basename(String(value)) : String(value);
      return [flag ?? [], isPlain ? cutText(printable(text), VALUE_LENGTH) : []].flat();
    })
    .join(' ');
}

/** The ids that were typed, and those of a user named by email or a business by name. */
async function targetsOf({ db }: Store, inputs: Given[]) {
  const typed = (name: string) =>
    inputs.flatMap((input) => (input.name === name ? printable(String(input.value)) : []));
  const { rows } = await sql<{ id: string }>`
    select id from users where email = any(${typed('user').map((text) => text.toLowerCase())}::text[])
    union all select min(id) from businesses
    where name_key = any(${typed('business').map(matchKey)}::text[]) having count(*) = 1`.execute(
    db,
  );
  return [...inputs.map(({ value }) => value), ...rows.map(({ id }) => id)];
}

/** A container may run under a number that has no account. */
function accountName() {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}

/** Records each command as it opens the database, so that a killed one shows too, and as it ends. */
export class AuditedProgram extends Command {
  private running?: Command;
  private begun?: { store: Store; entry: AuditedAction; inputs: Given[] };

  constructor(
    name: string,
    private readonly terminal: Terminal,
  ) {
    super(name);
    this.hook('preAction', (_, command) => void (this.running = command));
  }

  /** Call it whenever a command asks for the database. */
  async noteOpened(store: Store) {
    const command = this.running;
    this.running = undefined;
    const action = command && pathOf(command).join(' ');
    if (!action || ONLY_READS.test(action) || command.getOptionValue('dryRun')) return;
    const inputs = inputsOf(command);
    const entry: AuditedAction = {
      ...{ at: store.clock(), role: 'command', name: accountName(), device: hostname(), action },
      ...{ details: detailsOf(inputs, false), targets: [], outcome: 'unfinished' },
    };
    this.begun = { store, entry, inputs };
    await this.orWarn(async () => {
      entry.targets = await targetsOf(store, inputs);
      entry.id = await recordAction(store, entry);
    });
  }

  override async parseAsync(args?: readonly string[], options?: ParseOptions) {
    try {
      await super.parseAsync(args, options);
    } catch (error) {
      await this.noteEnded(error instanceof DomainError ? error.code : 'failed');
      throw error;
    }
    await this.noteEnded('done');
    return this;
  }

  private async noteEnded(outcome: string) {
    if (!this.begun) return;
    const { store, entry, inputs } = this.begun;
    const details = detailsOf(inputs, outcome === 'done');
    await this.orWarn(() => recordAction(store, { ...entry, details, outcome }));
  }

  /** A full disk must not stop the backup that would rescue the data. */
  private orWarn(write: () => Promise<unknown>) {
    return write().catch(({ message }: Error) =>
      this.terminal.err(`The audit log could not be written: ${message}\n`),
    );
  }
}
