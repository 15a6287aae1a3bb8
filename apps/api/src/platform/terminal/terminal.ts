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
