import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { installOnDemand } from '../checks/programs';

export const EXAMPLE_FOLDER = fromRoot('apps/mobile-example');

/** A change of any version gets a new folder. */
function findToolbox(name: string, packages: string[]) {
  const digest = createHash('sha256').update(packages.join()).digest('hex').slice(0, 8);
  return installOnDemand(`${name}-${digest}`, packages);
}

export const findPackageTools = () =>
  findToolbox('package-tools', [
    '@arethetypeswrong/cli@0.18.5',
    '@microsoft/api-extractor@7.61.0',
    'publint@0.3.25',
    'typedoc@0.28.20',
    'typescript@6.0.3',
  ]);

/** What the example's manifest names. Expo 57 is the last for Node 20. */
export function findExpo() {
  const manifest = readFileSync(`${EXAMPLE_FOLDER}/package.json`, 'utf8');
  const { dependencies, devDependencies } = JSON.parse(manifest) as Record<string, object>;
  const versions = Object.entries({ ...dependencies, ...devDependencies });
  return findToolbox(
    'expo',
    versions.map((entry) => entry.join('@')),
  );
}
