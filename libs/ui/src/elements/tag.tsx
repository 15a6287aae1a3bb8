import { styled } from '@mui/material/styles';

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

export const greenTag = { color: 'primary.main', bgcolor: 'tint.green' };
