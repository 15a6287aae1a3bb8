import { mdiPencilOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import {
  ChoiceChip,
  DetailStates,
  EmptyState,
  FailureState,
  Icon,
  ListStates,
  OnDemand,
  rowList,
  RowSkeletons,
} from '@synchronia/design';
import { RATINGS, type Review } from '@synchronia/domain';
import {
  useBusiness,
  useConfig,
  useIsVisitor,
  useMessages,
  useOwnReview,
  useReviews,
  useReviewStats,
} from '@synchronia/domain/client';
import { lazy, useState } from 'react';
import emptyPicture from '../pictures/empty-search.webp';
import { ReviewCard } from './review-card';
import { ReviewSummary } from './review-summary';

interface Props {
  businessId: string;
  /** 0 shows all. */
  rating: number;
  onRating(rating: number): void;
}

/** A business's ratings and reviews, and the way to write one. */
export function BusinessReviews({ businessId, rating, onRating }: Props) {
  const text = useMessages().reviews;
  const isRemoved = useBusiness(businessId).data?.isRemoved;
  const isVisitor = useIsVisitor();
  const canWrite = useConfig().features.includes('reviews') && !isRemoved && !isVisitor;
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

const ReviewDialog = lazy(() => import('./review-dialog'));

export function WriteReview({ businessId }: { businessId: string }) {
  const text = useMessages().reviews;
  const { data: own, failure, retry } = useOwnReview(businessId);
  const [opened, setOpened] = useState<{ review: Review | null }>();
  if (!own && failure) return <FailureState failure={failure} onRetry={retry} />;

  return (
    <>
      <Button
        variant="outlined"
        // An empty form would overwrite a review that has yet to load.
        disabled={!own}
        onClick={() => setOpened(own)}
        startIcon={<Icon path={mdiPencilOutline} size={20} />}
      >
        {own?.review ? text.edit : text.write}
      </Button>
      {own?.isHidden && (
        <Typography variant="body2" sx={{ p: 1.5, borderRadius: 0.75, bgcolor: 'tint.coral' }}>
          {text.hidden}
        </Typography>
      )}
      {opened && (
        <OnDemand>
          <ReviewDialog
            businessId={businessId}
            review={opened.review}
            onClosed={() => setOpened(undefined)}
          />
        </OnDemand>
      )}
    </>
  );
}
