import { type Logger, pino, stdTimeFunctions } from 'pino';
import { logText } from './log-text';
import { loggedError } from './logged-error';

// A phone that leaves a page halfway is no fault, but the compressor reports it as one.
const isAbandonedAnswer = (entry: unknown) =>
  entry instanceof Error && entry.message === 'premature close';

/** Lines of JSON on stderr, which leaves stdout to a command's results. */
export function createLog(level: string): Logger {
  // A log that cannot be written, as on a full disk, must not stop the server.
  if (!process.stderr.listenerCount('error')) process.stderr.on('error', () => undefined);

  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        err: (error: unknown) => loggedError(error),
        msg: (text: unknown) => logText(String(text)),
        // Fastify attaches these to its own warnings, with the request's whole address.
        req: () => undefined,
        res: () => undefined,
      },
      hooks: {
        logMethod(entries, write) {
          if (!isAbandonedAnswer(entries[0])) write.apply(this, entries);
        },
      },
    },
    process.stderr,
  );
}
