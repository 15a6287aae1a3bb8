import { SETTINGS } from '../../app/settings/setting-definitions';
import { code, page, table } from './markdown';

export const settingsPage = () =>
  page(
    'Settings',
    'Settings are environment variables, also read from `.env` in the working folder. The environment wins. An empty value counts as unset, and a bad one stops the start with a line that names it. A trial is a server on loopback with the embedded database, and no `PUBLIC_URL` or `TRUST_PROXY`.',
    ...Object.entries(SETTINGS).flatMap(([subject, definitions]) => [
      `## ${subject}`,
      table(
        ['Name', 'Default', 'Meaning'],
        Object.entries(definitions).map(([name, { byDefault = 'none', meaning }]) => [
          code(name),
          byDefault,
          meaning,
        ]),
      ),
    ]),
  );
