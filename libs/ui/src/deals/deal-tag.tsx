import { styled } from '@mui/material/styles';

/** A small fact about a deal. */
export const DealTag = styled('span')(({ theme: { vars } }) => ({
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
