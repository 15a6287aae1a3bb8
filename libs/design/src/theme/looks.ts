import { css } from '@emotion/react';
import { colours, fonts, when, TOUCH_TARGET_PX } from './tokens';

const bareButton = css({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  position: 'relative',
  margin: 0,
  padding: 0,
  border: 0,
  verticalAlign: 'middle',
  fontFamily: 'inherit',
  textDecoration: 'none',
  color: 'inherit',
  backgroundColor: 'transparent',
  cursor: 'pointer',
  userSelect: 'none',
  WebkitTapHighlightColor: 'transparent',
  '&:disabled, &[aria-disabled=true]': { pointerEvents: 'none' },
});

const onHover = (backgroundColor: string) => ({ [when.hover]: { '&:hover': { backgroundColor } } });

const textButton = css(bareButton, onHover(colours.primaryWash), {
  ...fonts.button,
  minWidth: 64,
  minHeight: TOUCH_TARGET_PX,
  padding: '6px 20px',
  borderRadius: 999,
  lineHeight: 1.2,
  color: colours.primary,
  transition: 'background-color 250ms',
});

const chip = css(bareButton, {
  ...fonts.subtitle2,
  gap: 6,
  minHeight: 36,
  paddingInline: 12,
  borderRadius: 999,
  border: `1px solid ${colours.divider}`,
  backgroundColor: colours.paper,
  whiteSpace: 'nowrap',
  // Reaches into the gap between rows, to make a 44 px target.
  '&::after': { content: '""', position: 'absolute', inset: '-5px 0' },
  '&:hover': { borderColor: colours.primary },
  '&[aria-pressed=true]': {
    color: colours.onPrimary,
    backgroundColor: colours.primary,
    borderColor: colours.primary,
  },
});

/**
 * Plain elements that look like the themed components, for Emotion's `css` prop. A look is worked
 * out once, where `sx` is worked out on every render, and it needs none of Material UI's code.
 */
export const looks = {
  bareButton,
  textButton,
  containedButton: css(textButton, onHover(colours.primaryHover), {
    color: colours.onPrimary,
    backgroundColor: colours.primary,
  }),
  outlinedButton: css(textButton, {
    paddingBlock: 5,
    border: `1px solid ${colours.fieldBorder}`,
    color: colours.text,
  }),
  iconButton: css(bareButton, onHover(colours.wash), {
    flex: 'none',
    width: TOUCH_TARGET_PX,
    height: TOUCH_TARGET_PX,
    borderRadius: '50%',
    transition: 'background-color 150ms',
    '&[aria-disabled=true]': { color: colours.disabled },
  }),
  chip,
  tag: css({
    display: 'inline-flex',
    alignItems: 'center',
    gap: 4,
    padding: '3px 10px',
    borderRadius: 999,
    fontSize: '0.8125rem',
    fontWeight: 600,
    whiteSpace: 'nowrap',
    color: colours.text,
    backgroundColor: colours.sandTint,
  }),
};
