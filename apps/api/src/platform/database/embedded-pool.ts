import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { PostgresPoolClient } from 'kysely';
import type { Message, Request } from './embedded-engine';
import { embeddedStatements } from './embedded-statements';
import { lockFolder } from './folder-lock';
import type { Listen, Listener } from './listen';

/** About the main thread's. A statement that recurses without end must run out of this one first. */
const STACK_MB = 1.2;

/** Left alone, V8 optimises much of PostgreSQL that runs only at the start, which slows that by half. */
const OPTIMISE_ONLY_HOT_CODE = '--wasm-tiering-budget=200000000';

let thread: Worker | undefined;

export const embeddedFolder = (dataDir: string) => join(dataDir, 'database');

/** PGlite as a pool of one connection, which callers take in turn. */
export async function openEmbeddedPool(dataDir: string) {
  const unlock = lockFolder(dataDir);
  const listeners = new Map<Listener, string>();
  const engine = await openEngine(embeddedFolder(dataDir), listeners).catch((error: unknown) => {
    unlock();
    throw error;
  });
  let lastInLine = Promise.resolve();
  let inLine = 0;

  async function takeTurn() {
    const turn = lastInLine;
    let release!: () => void;
    lastInLine = new Promise((resolve) => (release = resolve));
    inLine++;
    void lastInLine.then(() => inLine--);
    await turn;
    return release;
  }

  async function query(text: string, values: unknown[]) {
    // A crash has undone the transaction, and a failed rollback would hide the cause.
    if (text === 'rollback' && engine.hasCrashed()) return { rows: [] };
    return engine.ask({ type: 'query', text, values });
  }

  const statements = embeddedStatements(query);

  async function connect() {
    const release = await takeTurn();
    try {
      if (engine.hasCrashed()) {
        statements.forget();
        await engine.ask({ type: 'recover' });
      }
    } catch (error) {
      release();
      throw error;
    }
    // Only a caller's first statement is surely outside a transaction.
    let count = 0;
    const run: typeof query = (text, values) => (count++ ? query : statements.run)(text, values);
    return { query: run, release } as PostgresPoolClient;
  }

  async function end() {
    const release = await takeTurn();
    await engine.close();
    unlock();
    release();
  }

  const listen: Listen = async (channel, listener) => {
    // In turn, or it could land inside someone's transaction.
    const { release } = await connect();
    await engine.ask({ type: 'listen', channel }).finally(release);
    listeners.set(listener, channel);
    return async () => void listeners.delete(listener);
  };

  /** A database that is only busy is up, so this waits for no turn unless it has crashed. */
  async function ping() {
    if (!engine.hasCrashed()) return;
    const { release } = await connect();
    await query('select', []).finally(release);
  }

  const poolUse = () => ({
    busy: Math.min(inLine, 1),
    idle: inLine ? 0 : 1,
    waiting: Math.max(inLine - 1, 0),
  });

  return { connect, end, listen, ping, poolUse };
}

async function openEngine(folder: string, listeners: Map<Listener, string>) {
  const { port1: port, port2: enginePort } = new MessageChannel();
  const waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  let hasCrashed = false;
  let isClosed = false;

  port.on('message', (message: Message) => {
    if (message.type === 'reply') {
      hasCrashed = message.hasCrashed;
      const caller = waiting.shift();
      // An idle database keeps no process alive.
      if (!waiting.length) port.unref();
      if (message.failure) caller?.reject(Object.assign(new Error(), message.failure));
      else caller?.resolve(message.result);
      return;
    }
    for (const [listener, channel] of listeners) {
      if (message.type === 'resumed') listener.onResumed();
      else if (message.channel === channel) listener.onMessage(message.payload);
    }
  });

  function nextReply() {
    port.ref();
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  async function ask(request: Request) {
    if (isClosed) throw new Error('The embedded database is closed');
    port.postMessage(request);
    return nextReply();
  }

  function hangUp() {
    isClosed = true;
    port.close();
  }

  engineThread().postMessage({ folder, port: enginePort }, [enginePort]);
  await nextReply().catch((error: unknown) => {
    hangUp();
    throw error;
  });
  return { ask, hasCrashed: () => hasCrashed, close: () => ask({ type: 'close' }).finally(hangUp) };
}

/**
 * One for the life of the process, as each would compile PostgreSQL anew. Nothing listens for its
 * `error`, so a fault that ends it ends the process too, and no caller is left waiting.
 */
function engineThread() {
  if (!thread) setFlagsFromString(OPTIMISE_ONLY_HOT_CODE);
  thread ??= new Worker(new URL('./embedded-thread.js', import.meta.url), {
    resourceLimits: { stackSizeMb: STACK_MB },
  });
  thread.unref();
  return thread;
}
