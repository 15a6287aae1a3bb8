import { InvalidArgumentError } from 'commander';
import { diskFullAdvice, DomainError, isDiskFull, OperatorError, OUTCOMES } from '../errors';

/** Where a command writes. It may be a terminal in another process, through the control socket. */
export interface Terminal {
  /** Results. */
  out(text: string): void;
  /** Progress and complaints. */
  err(text: string): void;
  /** Whether `err` is watched by a person, so that a line can be redrawn. */
  isInteractive: boolean;
  /** What the operator's relative paths start from. */
  cwd: string;
}

/** A reader that leaves early, as `| head` does, must not stop a command halfway. */
export function ignoreClosedPipes() {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
}

export const processTerminal = (): Terminal => ({
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
  isInteractive: process.stderr.isTTY === true,
  // `npm run` moves to the package's folder, and says where it was called from.
  cwd: (process.env.npm_lifecycle_event === 'synchronia' && process.env.INIT_CWD) || process.cwd(),
});

/** A stranger's text, with the control characters by which it could take over a terminal shown as `�`. */
export const printable = (text: string) =>
  text.replace(/\r\n/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '�');

/** Reads the value of an option such as `--limit`. */
export function parseCount(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
}

/** Prints why a command failed. The result is its exit code. */
export function reportFailure(error: unknown, terminal: Terminal): number {
  if (isDiskFull(error)) {
    return reportFailure(new OperatorError(diskFullAdvice(error as Error)), terminal);
  }
  const isKnown = error instanceof OperatorError || error instanceof DomainError;
  terminal.err(`${isKnown ? error.message : error instanceof Error ? error.stack : error}\n`);
  return isKnown ? OUTCOMES[error.kind].exitCode : 1;
}
