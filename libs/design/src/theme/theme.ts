import type {} from '@mui/material/themeCssVarsAugmentation';
import {
  type Components,
  createTheme,
  type PaletteOptions,
  type Theme,
} from '@mui/material/styles';

declare module '@mui/material/styles' {
  interface Palette {
    tint: Record<'green' | 'coral' | 'sand' | 'fieldBorder', string>;
    /** The deep green of panels that keep their colour in both schemes, and the text on them. */
    forest: Record<'main' | 'text' | 'mutedText', string>;
  }
  interface PaletteOptions {
    tint?: Palette['tint'];
    forest?: Palette['forest'];
  }
}

// Primary is the green of actions. Secondary is the coral of savings and the heart.

const lightPalette: PaletteOptions = {
  primary: { main: '#0b5d43', dark: '#084733', contrastText: '#ffffff' },
  secondary: { main: '#c9341e', contrastText: '#ffffff' },
  error: { main: '#b3261e' },
  background: { default: '#fbf7f0', paper: '#ffffff' },
  text: { primary: '#1c1b18', secondary: '#5e5a52' },
  divider: '#e8e0d2',
  tint: { green: '#e1f0e7', coral: '#fde9e3', sand: '#f3ecdf', fieldBorder: '#8c867a' },
  forest: { main: '#0b4634', text: '#fbf7f0', mutedText: '#bfdccd' },
};

const darkPalette: PaletteOptions = {
  primary: { main: '#74d9ac', dark: '#95e6c2', contrastText: '#06281c' },
  secondary: { main: '#ff8a73', contrastText: '#35100a' },
  error: { main: '#ffb4ab' },
  background: { default: '#131512', paper: '#1d201c' },
  text: { primary: '#f4f1ea', secondary: '#b5b2a8' },
  divider: '#32362f',
  tint: { green: '#1b3529', coral: '#3b211b', sand: '#282b25', fieldBorder: '#7d8077' },
  forest: { main: '#11322a', text: '#f4f1ea', mutedText: '#b3cfc1' },
};

const TOUCH_TARGET_PX = 44;

const componentStyles: Components<Theme> = {
  MuiCssBaseline: {
    styleOverrides: ({ vars }) => ({
      body: { overflowWrap: 'anywhere' },
      ':focus-visible, .MuiButtonBase-root.Mui-focusVisible': {
        outline: `3px solid ${vars.palette.primary.main}`,
        outlineOffset: 2,
      },
      '@media (prefers-reduced-motion: reduce)': {
        '*': { transition: 'none !important', animationIterationCount: '1 !important' },
      },
    }),
  },
  MuiButtonBase: { defaultProps: { disableRipple: true } },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: { minHeight: TOUCH_TARGET_PX, borderRadius: 999, paddingInline: 20, lineHeight: 1.2 },
      sizeLarge: { minHeight: 52, paddingInline: 24, fontSize: '1.0625rem' },
      outlined: ({ theme: { vars } }) => ({
        color: vars.palette.text.primary,
        borderColor: vars.palette.tint.fieldBorder,
      }),
    },
  },
  MuiIconButton: {
    styleOverrides: { root: { width: TOUCH_TARGET_PX, height: TOUCH_TARGET_PX, color: 'inherit' } },
  },
  MuiPaper: {
    defaultProps: { elevation: 0 },
    styleOverrides: { root: { backgroundImage: 'none' } },
  },
  MuiBackdrop: { styleOverrides: { root: { backgroundColor: 'rgb(16 18 15 / 0.64)' } } },
};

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
