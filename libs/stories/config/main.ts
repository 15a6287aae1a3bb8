import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { componentModules, storyIndexer } from './story-index.ts';

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const paths: Record<string, [string]> = JSON.parse(
  readFileSync(fromRoot('tsconfig.base.json'), 'utf8'),
).compilerOptions.paths;

// Vite's `tsconfigPaths` would pass over the stories, which their libraries' tsconfig files leave out.
const alias = Object.entries(paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fromRoot(file),
}));

const isChecked = process.env.STORYBOOK_CHECK === '1';

export default {
  framework: '@storybook/react-vite',
  stories: [
    '../../{design,ui}/src/**/*.stories.tsx',
    ...(isChecked ? ['../src/faults.stories.tsx'] : []),
  ],
  experimental_indexers: () => [storyIndexer],
  staticDirs: [
    '../../../apps/web/public',
    { from: '../../../apps/web/src/assets', to: '/landing' },
    { from: '../../../apps/api/assets/pictures/demo', to: '/demo' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  typescript: { reactDocgen: false },
  features: {
    // Only React's development build logs its errors.
    developmentModeForBuild: true,
    actions: false,
    backgrounds: false,
    controls: false,
    interactions: false,
    sidebarOnboardingChecklist: false,
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      plugins: [componentModules()],
      resolve: { alias },
      // Vite's scan cannot follow the generated modules, and would reload the page at each new package.
      optimizeDeps: { entries: ['../{design,ui}/src/**/*.stories.tsx'] },
      // With one script, no part of a story is still on its way when the story is checked.
      build: {
        minify: false,
        reportCompressedSize: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: {
          checks: { moduleLevelDirective: false },
          output: { codeSplitting: false },
        },
      },
    }),
} satisfies StorybookConfig;
