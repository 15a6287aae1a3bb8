import { cpus, totalmem } from 'node:os';

/** `atMost` bounds `value / baseline`, or the value itself where there is no baseline. */
type Target =
  { atMost: number } | { atLeast: number } | { timesFaster: number } | { timesAsMany: number };

export interface Row {
  measure: string;
  value: number;
  baseline?: number;
  unit: string;
  /** A row with none is only reported. */
  target?: Target;
}

const figure = (value: number) => Number(value.toPrecision(value >= 1000 ? 4 : 3));
const amount = (value: number, unit: string) => `${figure(value).toLocaleString('en')} ${unit}`;

function judge({ value, baseline, unit }: Row, target: Target) {
  if ('timesFaster' in target) {
    const times = (baseline ?? NaN) / value;
    const pass = times >= target.timesFaster;
    return { ratio: `${figure(times)}× faster`, target: `${target.timesFaster}× faster`, pass };
  }
  if ('timesAsMany' in target) {
    const times = value / (baseline ?? NaN);
    const pass = times >= target.timesAsMany;
    return { ratio: `${figure(times)}× as many`, target: `${target.timesAsMany}× as many`, pass };
  }
  if ('atLeast' in target) {
    const pass = value >= target.atLeast;
    return { ratio: '', target: `at least ${amount(target.atLeast, unit).trim()}`, pass };
  }
  const pass = value / (baseline ?? 1) <= target.atMost;
  return baseline === undefined
    ? { ratio: '', target: `at most ${amount(target.atMost, unit).trim()}`, pass }
    : { ratio: `${figure(value / baseline)}×`, target: `at most ${target.atMost}×`, pass };
}

export const reportJson = (rows: Row[]) =>
  rows.flatMap((row) => {
    if (!row.target) return [];
    const { target, pass } = judge(row, row.target);
    const measure = row.unit ? `${row.measure} (${row.unit})` : row.measure;
    const baseline = row.baseline === undefined ? null : figure(row.baseline);
    return { measure, value: figure(row.value), baseline, target, pass };
  });

/** In Markdown, as the performance page has it. */
export function reportTable(rows: Row[]) {
  const head = ['Measure', 'Value', 'Baseline', 'Ratio', 'Target', 'Result'];
  const body = rows.map((row) => {
    const judged = row.target && judge(row, row.target);
    return [
      row.measure,
      amount(row.value, row.unit),
      row.baseline === undefined ? '' : amount(row.baseline, row.unit),
      ...(judged ? [judged.ratio, judged.target, judged.pass ? 'pass' : 'miss'] : ['', '', '']),
    ];
  });
  const widths = head.map((_, at) => Math.max(...[head, ...body].map((it) => it[at]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`)
    .join('\n');
}

/** Results go to stdout, and all else to stderr. A miss is a finding, and not a failure. */
export function printReport(rows: Row[], asJson: boolean) {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.error(`\n${cpus().length} × ${cpus()[0]?.model}, ${memory}, Node ${process.version}\n`);
  console.log(asJson ? JSON.stringify(reportJson(rows), null, 2) : reportTable(rows));
}
