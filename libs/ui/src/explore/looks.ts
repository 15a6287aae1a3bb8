export const oneLine = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

/** On a phone, one row that scrolls from edge to edge. The padding leaves room for a focus ring. */
export const swipedRow = {
  display: 'flex',
  alignItems: 'center',
  flexWrap: { sm: 'wrap' },
  gap: 1,
  mx: { xs: -2, sm: -0.75 },
  my: -0.75,
  px: { xs: 2, sm: 0.75 },
  py: 0.75,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  '& > *': { flex: 'none' },
};
