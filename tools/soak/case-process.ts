// A process for each case, so that one's blocking call cannot slow another's clock, and so that
// whatever it started ends with it.
import { writeFileSync } from 'node:fs';
import { CASES } from './cases/cases';
import type { Findings, Plan } from './load/findings';

const [name = '', planText = '', faultsFile = ''] = process.argv.slice(2);
const plan: Plan = JSON.parse(planText);
const limitMinutes = plan.isShort ? 4 : 30;

function report({ faults, figures }: Findings): never {
  const distinct = [...new Set(faults)];
  const lines = [
    `${faults.length ? 'FAIL' : 'pass'}  ${name} (${Math.round(process.uptime())} s)`,
    ...Object.entries(figures).map(([label, value]) => `${label}: ${value}`),
    ...distinct.map((fault) => `FAULT ${fault}`),
  ];
  console.log(lines.join('\n      '));
  writeFileSync(faultsFile, distinct.join('\n'));
  process.exit(faults.length ? 1 : 0);
}

const fail = (fault: string) => report({ faults: [fault], figures: {} });

process.on('uncaughtException', (error) => fail(error.stack ?? error.message));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
setTimeout(() => fail(`It did not end within ${limitMinutes} minutes.`), limitMinutes * 60_000);

report((await CASES.get(name)?.run(plan)) ?? fail('There is no such case.'));
