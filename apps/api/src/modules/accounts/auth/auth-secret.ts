import { join } from 'node:path';
import { generatedValue } from '../../../platform/files/generated-value';
import type { Settings } from '../../../app/settings/settings';

/** `AUTH_SECRET`, or else one that is generated once and kept in the data folder. */
export const loadAuthSecret = async (settings: Pick<Settings, 'authSecret' | 'dataDir'>) =>
  settings.authSecret ?? generatedValue(join(settings.dataDir, 'auth-secret'));
