import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { row, StarRow } from '@synchronia/design';
import { formatNumber, RATINGS, type ReviewStats } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';

export function ReviewSummary({ stats }: { stats: ReviewStats }) {
  const text = useMessages().reviews;
  return (
    <Box
      data-testid="review-summary"
      sx={{ ...row, gap: 2.5, typography: 'body2', color: 'text.secondary' }}
    >
      <Box sx={{ display: 'grid', justifyItems: 'center', gap: 0.25 }}>
        <Typography variant="h1" component="p" sx={{ fontSize: '2.5rem', color: 'text.primary' }}>
          {formatNumber(stats.defaultRating)}
        </Typography>
        <Stars rating={stats.defaultRating} />
        {text.count(stats.reviewsCount)}
      </Box>
      <Box component="ul" sx={{ flex: 1, m: 0, p: 0 }}>
        {RATINGS.map((rating) => {
          const percent = Math.round(stats.ratingsPercentages[rating] * 100);
          return (
            <Box
              component="li"
              key={rating}
              sx={{
                display: 'grid',
                alignItems: 'center',
                gap: 1,
                gridTemplateColumns: '3.7em 1fr 2.8em',
                whiteSpace: 'nowrap',
              }}
            >
              <span>{text.stars(rating)}</span>
              <Box sx={{ height: 8, borderRadius: 1, bgcolor: 'tint.sand' }}>
                <Box
                  style={{ width: `${percent}%` }}
                  sx={{ height: 8, borderRadius: 1, bgcolor: 'secondary.main' }}
                />
              </Box>
              <Box sx={{ textAlign: 'right' }}>{percent}%</Box>
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}

export function Stars({ rating, sizePx }: { rating: number; sizePx?: number }) {
  const label = useMessages().reviews.outOfFive(formatNumber(rating));
  return <StarRow {...{ rating, label, sizePx }} />;
}
