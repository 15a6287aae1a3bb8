import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmod, lstat, mkdir, realpath, rm, stat } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { OperatorError } from '../errors';
import type { Terminal } from './terminal';

// While a server holds the embedded database, the operator's command runs inside that server. The
// two exchange lines of JSON over a socket in a folder that only the owner can enter.

type Invocation = { args: string[] } & Pick<Terminal, 'cwd' | 'isInteractive'>;
type Report = { out: string } | { err: string } | { exitCode: number };
type RunCommand = (args: string[], terminal: Terminal, signal: AbortSignal) => Promise<number>;

const MAX_SOCKET_PATH_BYTES = 100;

async function socketPath(dataDir: string): Promise<string> {
  const folder = await realpath(dataDir);
  const beside = join(folder, 'control', 'socket');
  if (Buffer.byteLength(beside) <= MAX_SOCKET_PATH_BYTES) return beside;
  const name = createHash('sha256').update(folder).digest('hex').slice(0, 16);
  return join(tmpdir(), `synchronia-${name}`, 'socket');
}

async function assertSameOwner(folder: string, dataDir: string) {
  const { uid } = await lstat(folder);
  if (uid !== process.getuid?.() && uid !== (await stat(dataDir)).uid) {
    throw new OperatorError(`The folder ${folder} belongs to another user. Remove it.`);
  }
}

const send = (socket: Socket, message: Invocation | Report) =>
  void (socket.writable && socket.write(`${JSON.stringify(message)}\n`));

/** Call it while holding the folder's lock. Returns the function that stops listening. */
export async function listenForCommands(dataDir: string, run: RunCommand) {
  const path = await socketPath(dataDir);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await assertSameOwner(dirname(path), dataDir);
  await chmod(dirname(path), 0o700);
  await rm(path, { force: true });

  const callers = new Map<Socket, Promise<unknown>>();
  const server = createServer((socket) => {
    const interrupted = new AbortController();
    socket.on('close', () => interrupted.abort()).on('error', () => undefined);
    const lines = createInterface({ input: socket }).on('error', () => undefined);
    const answered = once(lines, 'line', { signal: interrupted.signal })
      .then(([line]) => answer(socket, String(line), interrupted.signal))
      .catch(() => socket.destroy())
      .finally(() => callers.delete(socket));
    callers.set(socket, answered);
  });

  async function answer(socket: Socket, line: string, signal: AbortSignal) {
    const { args, cwd, isInteractive } = JSON.parse(line) as Invocation;
    const out = (text: string) => send(socket, { out: text });
    const err = (text: string) => send(socket, { err: text });
    send(socket, { exitCode: await run(args, { out, err, cwd, isInteractive }, signal) });
    socket.destroySoon();
  }

  await once(server.listen(path), 'listening');
  return async () => {
    const closed = once(server.close(), 'close');
    // Interrupts each command, and lets it clear up while the database is still open.
    for (const socket of callers.keys()) socket.destroy();
    await Promise.all([closed, ...callers.values()]);
  };
}

/** Resolves to the command's exit code, or to undefined when no server is listening. */
export async function forwardCommand(dataDir: string, args: string[], terminal: Terminal) {
  const socket = await reachServer(dataDir);
  if (!socket) return undefined;
  send(socket, { args, cwd: terminal.cwd, isInteractive: terminal.isInteractive });
  for await (const report of readReports(socket)) {
    if ('exitCode' in report) return report.exitCode;
    if ('out' in report) terminal.out(report.out);
    else terminal.err(report.err);
  }
  throw new OperatorError('The server stopped before the command had finished.');
}

async function* readReports(socket: Socket) {
  try {
    for await (const line of createInterface({ input: socket })) yield JSON.parse(line) as Report;
  } catch {
    // A server that is killed resets the socket or leaves half a line. Either ends the reports.
  } finally {
    socket.destroy();
  }
}

async function reachServer(dataDir: string): Promise<Socket | undefined> {
  try {
    const path = await socketPath(dataDir);
    await assertSameOwner(dirname(path), dataDir);
    const socket = connect(path);
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    return undefined;
  }
}
