import { mdiPencilOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { messages, type Review } from '@synchronia/domain';
import { useOwnReview } from '@synchronia/domain/client';
import { lazy, useState } from 'react';
import { Icon } from '../elements/icon';
import { FailureState } from '../feedback/failure-state';
import { OnDemand } from '../feedback/on-demand';

const ReviewDialog = lazy(() => import('./review-dialog'));
const text = messages.reviews;

export function WriteReview({ businessId }: { businessId: string }) {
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
