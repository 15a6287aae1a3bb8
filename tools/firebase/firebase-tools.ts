import { join } from 'node:path';
import { installOnDemand } from '../checks/programs';

const VERSION = '15.38.1';

/** The package's folder, if it could be installed. At over 200 MB it stays out of package.json. */
export async function findFirebaseTools() {
  const folder = await installOnDemand(`firebase-tools-${VERSION}`, [`firebase-tools@${VERSION}`]);
  return folder && join(folder, 'node_modules/firebase-tools');
}
