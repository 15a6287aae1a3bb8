import { css } from '@emotion/react';
import { colours, fonts, schemes, SYSTEM_FONTS } from './tokens';

const variablesOf = (colorScheme: keyof typeof schemes) => ({
  colorScheme,
  ...Object.fromEntries(
    Object.entries(schemes[colorScheme]).map(([name, value]) => [`--${name}`, value]),
  ),
});

/** What holds on every page. CSS alone chooses the scheme, so it is right before any script runs. */
export const pageStyles = css({
  ':root': variablesOf('light'),
  '@media (prefers-color-scheme: dark)': { ':root': variablesOf('dark') },
  html: {
    boxSizing: 'border-box',
    WebkitFontSmoothing: 'antialiased',
    MozOsxFontSmoothing: 'grayscale',
    WebkitTextSizeAdjust: '100%',
  },
  '*, *::before, *::after': { boxSizing: 'inherit' },
  'strong, b': { fontWeight: 700 },
  body: {
    ...fonts.body1,
    margin: 0,
    fontFamily: SYSTEM_FONTS,
    overflowWrap: 'anywhere',
    color: colours.text,
    backgroundColor: colours.ground,
    '@media print': { backgroundColor: '#fff' },
  },
  ':focus-visible, .MuiButtonBase-root.Mui-focusVisible': {
    outline: `3px solid ${colours.primary}`,
    outlineOffset: 2,
  },
  '@media (prefers-reduced-motion: reduce)': {
    '*': { transition: 'none !important', animationIterationCount: '1 !important' },
  },
});
