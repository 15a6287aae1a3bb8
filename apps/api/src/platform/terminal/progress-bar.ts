import type { Terminal } from './terminal';

const WIDTH = 24;
const CLEAR_LINE = '\r\u001b[K';
// A log cannot redraw a line, so it gets one for each quarter.
const LOG_STEP_PERCENT = 25;

/** A bar on stderr. It writes only when the figure that it shows has changed. */
export function progressBar(terminal: Pick<Terminal, 'err' | 'isInteractive'>) {
  const stepPercent = terminal.isInteractive ? 1 : LOG_STEP_PERCENT;
  let shown: { label: string; percent: number } | undefined;

  return {
    /** `share` runs from 0 to 1. */
    show(label: string, share: number) {
      const percent = Math.floor((Math.min(1, share) * 100) / stepPercent) * stepPercent;
      if (shown?.label === label && shown.percent === percent) return;
      shown = { label, percent };
      const bar = '█'.repeat(Math.round((percent / 100) * WIDTH)).padEnd(WIDTH, '░');
      const line = `${label.padEnd(8)} ${bar} ${String(percent).padStart(3)}%`;
      terminal.err(terminal.isInteractive ? CLEAR_LINE + line : `${line}\n`);
    },
    clear() {
      if (shown && terminal.isInteractive) terminal.err(CLEAR_LINE);
      shown = undefined;
    },
  };
}
