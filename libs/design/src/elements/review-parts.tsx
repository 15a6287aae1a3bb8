import { mdiStar, mdiStarHalfFull, mdiStarOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon } from './marks';

/** A rating out of five, to the half star. */
export function StarRow({
  rating,
  label,
  sizePx = 16,
}: {
  rating: number;
  label: string;
  sizePx?: number;
}) {
  const halves = Math.round(rating * 2);
  return (
    <Box role="img" aria-label={label} sx={{ display: 'inline-flex', color: 'secondary.main' }}>
      {[2, 4, 6, 8, 10].map((full) => (
        <Icon
          key={full}
          size={sizePx}
          path={halves >= full ? mdiStar : halves === full - 1 ? mdiStarHalfFull : mdiStarOutline}
        />
      ))}
    </Box>
  );
}

/** What a business said back, under a review. */
export function Reply({ title, children }: { title: string; children: string }) {
  return (
    <Box
      sx={{
        mt: 1,
        p: 1.5,
        borderRadius: 0.75,
        typography: 'body2',
        whiteSpace: 'pre-line',
        bgcolor: 'tint.sand',
      }}
    >
      <Box sx={{ fontWeight: 600 }}>{title}</Box>
      {children}
    </Box>
  );
}
