import { styled } from '@mui/material/styles';
import ButtonBase from '@mui/material/ButtonBase';

/** A small fact, as a pill. */
export const Tag = styled('span')(({ theme: { vars, typography } }) => ({
  fontFamily: typography.fontFamily,
  letterSpacing: 0,
  display: 'inline-flex',
  alignItems: 'center',
  gap: 4,
  padding: '3px 10px',
  borderRadius: 999,
  fontSize: '0.8125rem',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  color: vars.palette.text.primary,
  background: vars.palette.tint.sand,
}));

/** As a `Tag`'s `sx`: good news. */
export const greenTag = { color: 'primary.main', bgcolor: 'tint.green' };

/** A pill that is one of several choices. `aria-pressed` marks the chosen one. */
export const ChoiceChip = styled(ButtonBase)(({ theme: { vars, typography } }) => ({
  ...typography.subtitle2,
  position: 'relative',
  gap: 6,
  minHeight: 36,
  paddingInline: 12,
  borderRadius: 999,
  border: `1px solid ${vars.palette.divider}`,
  background: vars.palette.background.paper,
  whiteSpace: 'nowrap',
  // Reaches into the gap between rows, to make a 44 px target.
  '&::after': { content: '""', position: 'absolute', inset: '-5px 0' },
  '&:hover': { borderColor: vars.palette.primary.main },
  '&[aria-pressed=true]': {
    color: vars.palette.primary.contrastText,
    background: vars.palette.primary.main,
    borderColor: vars.palette.primary.main,
  },
}));
