import { once } from 'node:events';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { forwardCommand, listenForCommands } from './control-socket';

async function forward(dataDir, args, onOutput = () => undefined) {
  const seen = { out: '', err: '' };
  const write = (name) => (text) => onOutput((seen[name] += text));
  const terminal = { out: write('out'), err: write('err'), cwd: '/sheets', isInteractive: false };
  return { exitCode: await forwardCommand(dataDir, args, terminal), ...seen };
}

async function echo(args, terminal) {
  terminal.out(args.join('\n'));
  terminal.err(terminal.cwd);
  return 2;
}

test.each([
  ['a short', 'data'],
  ['a very long', 'data'.repeat(50)],
])('with %s DATA_DIR, a command runs in the server while there is one', async (_, name) => {
  const dataDir = join(scratchFolder(), name);
  expect((await forward(dataDir, [])).exitCode).toBeUndefined();
  mkdirSync(dataDir);
  const stop = await listenForCommands(dataDir, echo);
  const result = await forward(dataDir, ['import', 'bei 🥭.csv']).finally(stop);
  expect(result).toEqual({ exitCode: 2, out: 'import\nbei 🥭.csv', err: '/sheets' });
  expect((await forward(dataDir, [])).exitCode).toBeUndefined();
});

test('what a crash left is passed over, then replaced and closed to other users', async () => {
  const dataDir = scratchFolder();
  mkdirSync(join(dataDir, 'control'), { mode: 0o755 });
  writeFileSync(join(dataDir, 'control/socket'), '');
  expect((await forward(dataDir, [])).exitCode).toBeUndefined();
  const stop = await listenForCommands(dataDir, echo);
  expect((await forward(dataDir, []).finally(stop)).exitCode).toBe(2);
  expect(statSync(join(dataDir, 'control')).mode & 0o777).toBe(0o700);
});

test('a caller that talks nonsense, or says nothing, harms neither the next nor the stop', async () => {
  const dataDir = scratchFolder();
  const stop = await listenForCommands(dataDir, echo);
  const [babbler, silent] = [1, 2].map(() => connect(join(dataDir, 'control/socket')).resume());
  babbler.write('not json\n');
  await once(babbler, 'close');
  expect((await forward(dataDir, [])).exitCode).toBe(2);
  await Promise.all([stop(), once(silent, 'close')]);
});

test('a stop interrupts a command, waits for it, and the operator is told', async () => {
  const dataDir = scratchFolder();
  let hasClearedUp = false;
  let stopped;
  const stop = await listenForCommands(dataDir, async (_, terminal, signal) => {
    terminal.err('Working');
    await once(signal, 'abort');
    await new Promise(setImmediate);
    hasClearedUp = true;
    return 1;
  });
  const command = forward(dataDir, [], () => (stopped = stop().then(() => hasClearedUp)));
  await expect(command).rejects.toThrow('The server stopped before the command had finished.');
  expect(await stopped).toBe(true);
});
