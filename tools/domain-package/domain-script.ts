import { cpSync } from 'node:fs';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import { buildPackage } from './build-package';
import { packPackage } from './check-domain-package';
import { reportApi } from './report-api';
import { findPackageLinters } from './toolboxes';

async function refreshReport() {
  const linters = await findPackageLinters();
  if (!linters) throw new SetupError('API Extractor could not be installed. The cause is above.');
  await buildPackage();
  cpSync(await reportApi(linters), fromRoot('libs/domain/api-report'), { recursive: true });
}

const [command] = process.argv.slice(2);
if (command === 'pack') console.log(await packPackage());
else if (command === 'report') await refreshReport();
else throw new SetupError('Run `npm run domain -- pack` or `npm run domain -- report`.');
