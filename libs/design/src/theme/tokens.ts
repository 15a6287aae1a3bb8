// What the look is made of, as plain CSS values. Material UI's theme is built from the same ones.

/** Primary is the green of actions. Secondary is the coral of savings and the heart. */
const light = {
  primary: '#0b5d43',
  primaryHover: '#084733',
  onPrimary: '#ffffff',
  secondary: '#c9341e',
  onSecondary: '#ffffff',
  error: '#b3261e',
  ground: '#fbf7f0',
  paper: '#ffffff',
  text: '#1c1b18',
  mutedText: '#5e5a52',
  divider: '#e8e0d2',
  greenTint: '#e1f0e7',
  coralTint: '#fde9e3',
  sandTint: '#f3ecdf',
  fieldBorder: '#8c867a',
  wash: 'rgb(0 0 0 / 0.04)',
  primaryWash: 'rgb(11 93 67 / 0.04)',
  disabled: 'rgb(0 0 0 / 0.26)',
};

export type Scheme = typeof light;

const dark: Scheme = {
  primary: '#74d9ac',
  primaryHover: '#95e6c2',
  onPrimary: '#06281c',
  secondary: '#ff8a73',
  onSecondary: '#35100a',
  error: '#ffb4ab',
  ground: '#131512',
  paper: '#1d201c',
  text: '#f4f1ea',
  mutedText: '#b5b2a8',
  divider: '#32362f',
  greenTint: '#1b3529',
  coralTint: '#3b211b',
  sandTint: '#282b25',
  fieldBorder: '#7d8077',
  wash: 'rgb(255 255 255 / 0.08)',
  primaryWash: 'rgb(116 217 172 / 0.08)',
  disabled: 'rgb(255 255 255 / 0.3)',
};

export const schemes = { light, dark };

/** Each is a CSS variable, which follows the device's colour scheme. */
export const colours = Object.fromEntries(
  Object.keys(light).map((name) => [name, `var(--${name})`]),
) as Scheme;

// A browser looks for each name in turn before it paints any text, so the one that it has comes first.
export const SYSTEM_FONTS = 'system-ui, -apple-system, sans-serif';

const display = (fontSize: string, lineHeight: number) => ({
  fontFamily: `"Bricolage Grotesque", ${SYSTEM_FONTS}`,
  fontWeight: 700,
  letterSpacing: '-0.015em',
  fontSize,
  lineHeight,
});

/** By the names of `Typography`'s variants. */
export const fonts = {
  h1: display('clamp(1.625rem, 1.3rem + 1.2vw, 2.25rem)', 1.15),
  h2: display('clamp(1.375rem, 1.2rem + 0.7vw, 1.75rem)', 1.2),
  h3: display('1.125rem', 1.25),
  body1: { fontWeight: 400, fontSize: '1rem', lineHeight: 1.5 },
  body2: { fontWeight: 400, fontSize: '0.875rem', lineHeight: 1.43 },
  subtitle2: { fontWeight: 600, fontSize: '0.875rem', lineHeight: 1.57 },
  caption: { fontWeight: 400, fontSize: '0.75rem', lineHeight: 1.66 },
  button: { fontWeight: 600, fontSize: '0.9375rem', lineHeight: 1.75 },
};

export const TOUCH_TARGET_PX = 44;
export const CORNER_PX = 16;

/** From this width on there is a sidebar, and a detail shows beside its list. It is `lg` in `sx`. */
export const WIDE_SCREEN_PX = 1200;
export const BREAKPOINTS_PX = { xs: 0, sm: 600, md: 900, lg: WIDE_SCREEN_PX, xl: 1536 };

/** Keys for styles that hold from a width on, or where there is a pointer to hover with. */
export const when = {
  sm: `@media (min-width: ${BREAKPOINTS_PX.sm}px)`,
  lg: `@media (min-width: ${BREAKPOINTS_PX.lg}px)`,
  hover: '@media (hover: hover)',
} as const;
