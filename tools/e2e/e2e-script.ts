import { countsLine } from '../checks/outcome';
import { runCypress } from './run-cypress';

const outcome = await runCypress(process.argv.slice(2));
console.log(outcome.note ?? countsLine([outcome]));
process.exitCode = outcome.passed > 0 && outcome.failed === 0 ? 0 : 1;
