import createCache, { type StylisPlugin } from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { DesignRoot, Hint, MaterialTheme } from '@synchronia/design';
import { type Language, messagesFor, paths } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import type { State } from './stories';

type Scheme = 'light' | 'dark';

/** The product asks only the device for its scheme, so a story answers those media queries itself. */
function stylesIn(scheme: Scheme) {
  const decide: StylisPlugin = (rule) => {
    if (rule.type !== '@media') return;
    rule.value = rule.value.replace(/\(prefers-color-scheme: ?(\w+)\)/, (_, asked) =>
      asked === scheme ? '(min-width: 0)' : '(max-width: 0)',
    );
  };
  return createCache({ key: scheme, stylisPlugins: [decide] });
}

const styles = { light: stylesIn('light'), dark: stylesIn('dark') };

interface Props {
  state: State;
  language: Language;
  scheme: Scheme;
  onLanguage(language: Language): void;
  children: ReactNode;
}

/** What the app puts around every component. The `data-` attributes are read by the check. */
export function Stage({ state, language, scheme, onLanguage, children }: Props) {
  const app = {
    homePath: paths.home,
    chooseLanguage: async (chosen: Language) => onLanguage(chosen),
  };
  return (
    <CacheProvider value={styles[scheme]}>
      <DesignRoot app={app} messages={messagesFor(language)}>
        <MaterialTheme>
          <MemoryRouter>
            <div
              id="stage"
              data-blank={state.isBlank || undefined}
              data-expected-error={state.expectedError}
              style={{ padding: state.isPage ? 0 : 16 }}
            >
              {children}
            </div>
            {state.isBlank && <Hint sx={{ px: 2 }}>(It draws nothing in this state.)</Hint>}
          </MemoryRouter>
        </MaterialTheme>
      </DesignRoot>
    </CacheProvider>
  );
}
