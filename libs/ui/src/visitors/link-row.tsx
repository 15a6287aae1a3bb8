import { styled } from '@mui/material/styles';

/** Links as pills. On a phone they stay in one row, which is swiped. */
export const LinkRow = styled('nav')(({ theme: { vars, typography, breakpoints } }) => ({
  display: 'flex',
  gap: '0 8px',
  // Room for the focus ring, which the scrolling box would cut off.
  margin: '0 -6px',
  padding: '2px 6px',
  overflowX: 'auto',
  scrollbarWidth: 'none',
  [breakpoints.up('sm')]: { flexWrap: 'wrap' },
  '&[data-wraps]': { flexWrap: 'wrap' },
  '& a': {
    ...typography.subtitle2,
    position: 'relative',
    flex: 'none',
    margin: '4px 0',
    padding: '6px 12px',
    borderRadius: 999,
    border: `1px solid ${vars.palette.divider}`,
    color: 'inherit',
    background: vars.palette.background.paper,
    textDecoration: 'none',
    // Reaches into the gap between rows, to make a 44 px target.
    '&::after': { content: '""', position: 'absolute', inset: '-5px 0' },
    '&:hover': { borderColor: vars.palette.primary.main },
    '&[aria-current=page]': {
      color: vars.palette.primary.contrastText,
      background: vars.palette.primary.main,
      borderColor: vars.palette.primary.main,
    },
  },
}));
