import { createTheme } from '@mui/material/styles';
import type {} from '@mui/material/themeCssVarsAugmentation';
import { componentStyles } from './component-styles';
import { darkPalette, lightPalette } from './palettes';

/** From this width on there is a sidebar, and a detail shows beside its list. It is `lg` in `sx`. */
export const WIDE_SCREEN_PX = 1200;
const MODAL_ANIMATION_MS = 300;

const systemFonts = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, system-ui, sans-serif';

const display = (fontSize: string, lineHeight: number) => ({
  fontFamily: `"Bricolage Grotesque", ${systemFonts}`,
  fontWeight: 700,
  letterSpacing: '-0.015em',
  fontSize,
  lineHeight,
});

export const theme = createTheme({
  // The scheme is chosen by CSS alone, so the prerendered page is right before any script runs.
  cssVariables: { colorSchemeSelector: 'media' },
  colorSchemes: { light: { palette: lightPalette }, dark: { palette: darkPalette } },
  breakpoints: { values: { xs: 0, sm: 600, md: 900, lg: WIDE_SCREEN_PX, xl: 1536 } },
  shape: { borderRadius: 16 },
  transitions: {
    duration: { enteringScreen: MODAL_ANIMATION_MS, leavingScreen: MODAL_ANIMATION_MS },
  },
  typography: {
    fontFamily: systemFonts,
    h1: display('clamp(1.625rem, 1.3rem + 1.2vw, 2.25rem)', 1.15),
    h2: display('clamp(1.375rem, 1.2rem + 0.7vw, 1.75rem)', 1.2),
    h3: display('1.125rem', 1.25),
    subtitle2: { fontWeight: 600 },
    button: { textTransform: 'none', fontWeight: 600, fontSize: '0.9375rem' },
  },
  components: componentStyles,
});
