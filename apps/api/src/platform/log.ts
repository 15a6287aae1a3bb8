import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';

// A phone that leaves a page halfway is no fault, but the compressor reports it as one.
const isAbandonedAnswer = (entry: unknown) =>
  entry instanceof Error && entry.message === 'premature close';

const RECENT_LINES = 5000;

/** The log's latest lines, for a test run that has no shell on this machine. */
export function recentLog() {
  const kept: { ms: number; line: string }[] = [];
  return {
    keep(line: string) {
      if (kept.push({ ms: Date.now(), line: line.trimEnd() }) > RECENT_LINES) kept.shift();
    },
    since: (sinceMs: number) => kept.filter(({ ms }) => ms >= sinceMs).map(({ line }) => line),
  };
}

export type RecentLog = ReturnType<typeof recentLog>;

/** Lines of JSON on stderr, which leaves stdout to a command's results. */
export function createLog(
  level: string,
  recent?: RecentLog,
  destination: DestinationStream = process.stderr,
): Logger {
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
        streamWrite(line) {
          recent?.keep(line);
          return line;
        },
      },
    },
    destination,
  );
}

const MAX_CAUSES = 3;
// Chosen by name, since a database error also carries `detail`, `where` and `params`, with values.
const KEPT = ['code', 'syscall', 'responseCode', 'table', 'column', 'constraint', 'routine'];
// PostgreSQL's classes whose messages quote only names: constraints, logins, schemas, resources.
const QUOTES_NAMES = /^(23|28|3D|3F|42|53)\w{3}$/;

/** What the log keeps of an error: enough to find the fault, and nothing that a caller sent. */
function loggedError(error: unknown, depth = 0): Record<string, unknown> {
  if (typeof error !== 'object' || error === null) return { message: logText(String(error)) };
  const { name, message = '', stack = '', code, cause, errors } = error as Record<string, unknown>;
  const text = String(message);
  // Node reports a refused connection to a name with several addresses as a list of errors.
  const reason: unknown = cause ?? (Array.isArray(errors) ? errors[0] : undefined);

  return {
    type: name,
    message: logText(QUOTES_NAMES.test(String(code)) ? text : withoutQuoted(text)),
    ...Object.fromEntries(Object.entries(error).filter(([key]) => KEPT.includes(key))),
    stack: String(stack)
      .replace(text, '')
      .match(/(?<=^ +)at .*/gm)
      ?.join('\n'),
    ...(reason !== undefined && depth < MAX_CAUSES && { cause: loggedError(reason, depth + 1) }),
  };
}

const MAX_LENGTH = 1000;
const HIDDEN = '[hidden]';

const PRIVATE = [
  // An email address, or an address with a password in it.
  /(?<![^\s<>"(,])[^\s<>"(,]*[^\s<>"(,/]@[^\s<>",)]+/g,
  // A coordinate, but no part of an IP address.
  /(?<![\d.])-?\d{1,3}\.\d{3,}(?!\.?\d)/g,
  // A query string.
  /(?<=\?)[^\s"=?]+=[^\s"]*/g,
  // A token: long, not part of a path, and not a name in lower case such as a constraint's.
  /(?<![\w/-])(?![a-z_]+(?![\w-]))[\w-]{24,}/g,
];

/** Text fit for the log. A library's message may repeat whatever it was given. */
const logText = (text: string) =>
  PRIVATE.reduce((rest, pattern) => rest.replace(pattern, HIDDEN), text.slice(0, MAX_LENGTH));

/** For a message that may quote a value, such as the JSON that would not parse. */
const withoutQuoted = (text: string) => text.replace(/".*"/s, `"${HIDDEN}"`);
