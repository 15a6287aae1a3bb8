import '@fontsource/bricolage-grotesque/latin-700.css';
import type { Preview } from '@storybook/react-vite';
import { LANGUAGE_NAMES } from '@synchronia/domain';

const choice = (title: string, icon: 'globe' | 'contrast', names: Record<string, string>) => ({
  description: title,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(names).map(([value, title]) => ({ value, title })),
  },
});

const screen = (name: string, widthPx: number, heightPx: number) => ({
  name: `${name}, ${widthPx} px`,
  styles: { width: `${widthPx}px`, height: `${heightPx}px` },
});

export default {
  globalTypes: {
    language: choice('Language', 'globe', LANGUAGE_NAMES),
    scheme: choice('Colour scheme', 'contrast', { light: 'Light', dark: 'Dark' }),
  },
  initialGlobals: { language: 'en', scheme: 'light', viewport: { value: 'phone' } },
  parameters: {
    layout: 'fullscreen',
    viewport: {
      options: {
        phone: screen('Phone', 360, 740),
        tablet: screen('Tablet', 768, 1024),
        desktop: screen('Desktop', 1440, 900),
      },
    },
  },
  // A link would lead out of the story, to a page that is not here or to another site.
  beforeAll() {
    addEventListener('click', (event) => {
      if (event.target instanceof Element && event.target.closest('a[href]'))
        event.preventDefault();
    });
  },
} satisfies Preview;
