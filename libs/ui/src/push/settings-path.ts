import { paths } from '@synchronia/domain';

/** Not among `paths`, which every first screen loads. */
export const PUSH_SETTINGS_PATH = `${paths.notifications}/settings`;
