import type {} from '@mui/material/themeCssVarsAugmentation';
import {
  type Components,
  createTheme,
  type Palette,
  type PaletteOptions,
  type Theme,
} from '@mui/material/styles';
import {
  BREAKPOINTS_PX,
  colours,
  CORNER_PX,
  fonts,
  type Scheme,
  schemes,
  SYSTEM_FONTS,
  TOUCH_TARGET_PX,
} from './tokens';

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

const paletteOf = (scheme: Scheme, forest: Palette['forest']): PaletteOptions => ({
  primary: { main: scheme.primary, dark: scheme.primaryHover, contrastText: scheme.onPrimary },
  secondary: { main: scheme.secondary, contrastText: scheme.onSecondary },
  error: { main: scheme.error },
  background: { default: scheme.ground, paper: scheme.paper },
  text: { primary: scheme.text, secondary: scheme.mutedText },
  divider: scheme.divider,
  tint: {
    green: scheme.greenTint,
    coral: scheme.coralTint,
    sand: scheme.sandTint,
    fieldBorder: scheme.fieldBorder,
  },
  forest,
});

const light = paletteOf(schemes.light, { main: '#0b4634', text: '#fbf7f0', mutedText: '#bfdccd' });
const dark = paletteOf(schemes.dark, { main: '#11322a', text: '#f4f1ea', mutedText: '#b3cfc1' });

// `looks` draws the same buttons without Material UI. Change the two together.
const componentStyles: Components<Theme> = {
  MuiButtonBase: { defaultProps: { disableRipple: true } },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: { minHeight: TOUCH_TARGET_PX, borderRadius: 999, paddingInline: 20, lineHeight: 1.2 },
      sizeLarge: { minHeight: 52, paddingInline: 24, fontSize: '1.0625rem' },
      outlined: { color: colours.text, borderColor: colours.fieldBorder },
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

const MODAL_ANIMATION_MS = 300;

export const theme = createTheme({
  // The scheme is chosen by CSS alone, so the prerendered page is right before any script runs.
  cssVariables: { colorSchemeSelector: 'media' },
  colorSchemes: { light: { palette: light }, dark: { palette: dark } },
  breakpoints: { values: BREAKPOINTS_PX },
  shape: { borderRadius: CORNER_PX },
  transitions: {
    duration: { enteringScreen: MODAL_ANIMATION_MS, leavingScreen: MODAL_ANIMATION_MS },
  },
  typography: {
    ...fonts,
    fontFamily: SYSTEM_FONTS,
    button: { ...fonts.button, textTransform: 'none' },
  },
  components: componentStyles,
});
