import type { PaletteOptions } from '@mui/material/styles';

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

export const lightPalette: PaletteOptions = {
  primary: { main: '#0b5d43', dark: '#084733', contrastText: '#ffffff' },
  secondary: { main: '#c9341e', contrastText: '#ffffff' },
  error: { main: '#b3261e' },
  background: { default: '#fbf7f0', paper: '#ffffff' },
  text: { primary: '#1c1b18', secondary: '#5e5a52' },
  divider: '#e8e0d2',
  tint: { green: '#e1f0e7', coral: '#fde9e3', sand: '#f3ecdf', fieldBorder: '#8c867a' },
  forest: { main: '#0b4634', text: '#fbf7f0', mutedText: '#bfdccd' },
};

export const darkPalette: PaletteOptions = {
  primary: { main: '#74d9ac', dark: '#95e6c2', contrastText: '#06281c' },
  secondary: { main: '#ff8a73', contrastText: '#35100a' },
  error: { main: '#ffb4ab' },
  background: { default: '#131512', paper: '#1d201c' },
  text: { primary: '#f4f1ea', secondary: '#b5b2a8' },
  divider: '#32362f',
  tint: { green: '#1b3529', coral: '#3b211b', sand: '#282b25', fieldBorder: '#7d8077' },
  forest: { main: '#11322a', text: '#f4f1ea', mutedText: '#b3cfc1' },
};
