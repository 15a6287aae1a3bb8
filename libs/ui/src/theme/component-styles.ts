import type { Components, Theme } from '@mui/material/styles';

const TOUCH_TARGET_PX = 44;

export const componentStyles: Components<Theme> = {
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
  MuiSkeleton: {
    styleOverrides: { root: ({ theme }) => ({ backgroundColor: theme.vars.palette.tint.sand }) },
  },
};
