import { type Logger, pino } from 'pino';

// A phone that leaves a page halfway is no fault, but the compressor reports it as one.
const isAbandonedAnswer = (entry: unknown) =>
  entry instanceof Error && entry.message === 'premature close';

/** Lines of JSON on stderr, which leaves stdout to a command's results. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      base: null,
      hooks: {
        logMethod(entries, write) {
          if (!isAbandonedAnswer(entries[0])) write.apply(this, entries);
        },
      },
    },
    process.stderr,
  );
}
