import { css, Global, type CSSObject } from '@emotion/react';
import ThemeProvider from '@mui/system/ThemeProvider';
import { createContext, type ReactNode, use } from 'react';
import { theme } from './theme';

const IsThemed = createContext(false);

// The scheme is chosen by CSS alone, so none of Material UI's code for switching it is needed.
const variables = <Global styles={css(theme.generateStyleSheets() as CSSObject[])} />;

/** Goes around whatever uses Material UI. Inside another, it adds nothing. */
export function MaterialTheme({ children }: { children: ReactNode }) {
  if (use(IsThemed)) return children;
  return (
    <ThemeProvider theme={theme}>
      {variables}
      <IsThemed value>{children}</IsThemed>
    </ThemeProvider>
  );
}
