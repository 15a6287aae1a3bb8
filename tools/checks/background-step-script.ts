import { writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { runStep } from './run-step';

const [name = '', reportFile = ''] = process.argv.slice(2);
setPriority(constants.priority.PRIORITY_LOW);
writeFileSync(reportFile, JSON.stringify(await runStep(name)));
