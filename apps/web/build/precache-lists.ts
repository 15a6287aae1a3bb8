import type { Built } from '../../../libs/browser/build/build-service-worker.ts';

// Keys of Vite's manifest. Every other chunk is kept only once it has been used.
const SHELL = ['shell.html', 'src/head-start/head-start.ts'];
const BROWSING_SCREENS = ['src/pages/deal-page.tsx', 'src/pages/favorites-page.tsx'];
const SWAHILI = ['../../libs/domain/src/messages/sw/catalogue.ts'];
// Kept also with the data saver on: the way to a voucher and to a waiting message, and what tells of a failure.
const VITAL_SCREENS = [
  'src/pages/voucher-pages.tsx',
  'src/pages/messages-page.tsx',
  '../../libs/design/src/feedback/toast-stack.tsx',
  '../../libs/design/src/pictures/failed.webp',
  '../../libs/ui/src/shell/sidebar-drawer.tsx',
];

export async function precacheLists({ manifest, filesOf, hashed, unhashed }: Built) {
  // Log out leads there. Its chunk is shared by both pages, so its key is not a source's path.
  const landing = Object.keys(manifest).filter((key) => manifest[key]?.name === 'landing');
  const shell = filesOf([...SHELL, ...VITAL_SCREENS, ...landing]);
  const beyondShell = (entries: string[]) =>
    filesOf(entries)
      .filter((file) => !shell.includes(file))
      .map(hashed);

  return {
    shell: [await unhashed('shell.html'), await unhashed('favicon.svg'), ...shell.map(hashed)],
    browsingScreens: beyondShell(BROWSING_SCREENS),
    swahili: beyondShell(SWAHILI),
  };
}
