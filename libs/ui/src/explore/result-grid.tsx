import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';

/** For a `ul` of rows: one column on a phone, and rows of equal height side by side above that. */
export const resultGrid = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: 'repeat(auto-fill, minmax(340px, 1fr))' },
  gap: { xs: 1, sm: 1.5 },
  m: 0,
  p: 0,
  '& > li': { display: 'grid', gridTemplateColumns: '100%' },
};

export function ResultSkeletons() {
  return (
    <Box sx={resultGrid}>
      {Array.from({ length: 12 }, (_, index) => (
        <Skeleton key={index} variant="rounded" height={104} />
      ))}
    </Box>
  );
}
