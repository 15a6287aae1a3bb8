// The database's side of `embedded-pool.ts`. It runs in a thread, which a long statement blocks.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { columnParsers } from './column-parsers';
import { openRecoveringPglite } from './recovering-pglite';

export type Request =
  | { type: 'query'; text: string; values: unknown[] }
  | { type: 'listen'; channel: string }
  | { type: 'recover' | 'close' };

/** Each request gets one reply, in order. So does opening, ahead of them. */
export type Message =
  | { type: 'reply'; hasCrashed: boolean; result?: unknown; failure?: Failure }
  | { type: 'notification'; channel: string; payload: string }
  | { type: 'resumed' };

type Failure = ReturnType<typeof asFailure>;

// Left alone, PGlite would encode text that is already JSON a second time, where `pg` does not.
const asJson = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

const OPTIONS = {
  parsers: columnParsers,
  serializers: { 114: asJson, 3802: asJson },
  extensions: { pg_trgm },
};

/** Opens the database in `folder`, and answers on `port` until that closes. */
export function serveDatabase({ folder, port }: { folder: string; port: MessagePort }) {
  const send = (message: Message) => port.postMessage(message);
  let database: Awaited<ReturnType<typeof openRecoveringPglite>> | undefined;

  async function open() {
    database = await openRecoveringPglite(folder, OPTIONS, {
      onMessage: (channel, payload) => send({ type: 'notification', channel, payload }),
      onResumed: () => send({ type: 'resumed' }),
    });
  }

  async function handle(request: Request) {
    if (request.type === 'listen') return database?.listen(request.channel);
    if (request.type !== 'query') return database?.[request.type]();
    const { text, values } = request;
    // As in `pg`, a script of several statements is allowed when it has no parameters.
    const result = await database?.use(async (pglite) =>
      values.length ? pglite.query(text, values) : (await pglite.exec(text)).pop(),
    );
    return { command: result?.command, rowCount: result?.affectedRows, rows: result?.rows ?? [] };
  }

  async function reply(work: Promise<unknown>) {
    const outcome = await work.then(
      (result) => ({ result }),
      (error: unknown) => ({ failure: asFailure(error) }),
    );
    send({ type: 'reply', hasCrashed: database?.hasCrashed() ?? true, ...outcome });
  }

  let lastReply = reply(open());
  port.on('message', (request: Request) => {
    lastReply = lastReply.then(() => reply(handle(request)));
  });
}

/** An `Error` that crosses threads loses its own fields, such as `code` and `constraint`. */
function asFailure(thrown: unknown) {
  const error: Partial<Error> = Object(thrown);
  const fields = Object.entries(error).filter(([, value]) => Object(value) !== value);
  return {
    ...Object.fromEntries(fields),
    message: error.message ?? String(thrown),
    ...(error.cause !== undefined && { cause: String(error.cause) }),
  };
}

parentPort?.on('message', serveDatabase);
