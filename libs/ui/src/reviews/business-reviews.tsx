import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { messages, RATINGS } from '@synchronia/domain';
import { useBusiness, useConfig, useReviews, useReviewStats } from '@synchronia/domain/client';
import { rowList, RowSkeletons } from '../elements/list-row';
import { DetailStates } from '../feedback/detail-states';
import { EmptyState } from '../feedback/empty-state';
import { ListStates } from '../feedback/list-states';
import { ChoiceChip } from '../forms/choice-chip';
import emptyPicture from '../pictures/empty-search.webp';
import { ReviewCard } from './review-card';
import { ReviewSummary } from './review-summary';
import { WriteReview } from './write-review';

const text = messages.reviews;

interface Props {
  businessId: string;
  /** 0 shows all. */
  rating: number;
  onRating(rating: number): void;
}

export function BusinessReviews({ businessId, rating, onRating }: Props) {
  const isRemoved = useBusiness(businessId).data?.isRemoved;
  const canWrite = useConfig().features.includes('reviews') && !isRemoved;
  const stats = useReviewStats(businessId);
  const reviews = useReviews(businessId, rating);

  const empty = (
    <EmptyState picture={emptyPicture} text={rating ? text.noneWithRating : text.none}>
      {rating > 0 && (
        <Button variant="outlined" onClick={() => onRating(0)}>
          {text.showAll}
        </Button>
      )}
    </EmptyState>
  );
  return (
    <Box sx={{ ...rowList, gap: 2 }}>
      <DetailStates detail={stats}>{(loaded) => <ReviewSummary stats={loaded} />}</DetailStates>
      {canWrite && <WriteReview key={businessId} businessId={businessId} />}
      <Box role="group" aria-label={text.filter} sx={{ display: 'flex', gap: 0.5 }}>
        {[0, ...RATINGS].map((choice) => (
          <ChoiceChip
            key={choice}
            aria-label={choice ? text.stars(choice) : undefined}
            aria-pressed={choice === rating}
            onClick={() => onRating(choice)}
            sx={{ flex: 1, px: 0 }}
          >
            {choice || text.all}
          </ChoiceChip>
        ))}
      </Box>
      <ListStates list={reviews} skeleton={<RowSkeletons />} empty={empty}>
        {(items) => items.map((review) => <ReviewCard key={review._id} review={review} />)}
      </ListStates>
    </Box>
  );
}
