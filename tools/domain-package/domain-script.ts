import { cpSync } from 'node:fs';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import { buildPackage } from './build-package';
import { packPackage } from './pack-package';
import { reportApi } from './report-api';
import { findPackageTools } from './toolboxes';

async function packageTools() {
  const tools = await findPackageTools();
  if (tools) return tools;
  throw new SetupError('TypeDoc and API Extractor could not be installed. The cause is above.');
}

async function refreshReport() {
  const tools = await packageTools();
  await buildPackage();
  cpSync(reportApi(tools), fromRoot('libs/domain/api-report'), { recursive: true });
}

const [command] = process.argv.slice(2);
if (command === 'pack') console.log(await packPackage(await packageTools()));
else if (command === 'report') await refreshReport();
else throw new SetupError('Run `npm run domain -- pack` or `npm run domain -- report`.');
