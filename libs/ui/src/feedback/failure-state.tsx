import Button from '@mui/material/Button';
import { type Failure, messages } from '@synchronia/domain';
import failedPicture from '../pictures/failed.webp';
import { EmptyState } from './empty-state';

export function FailureState({ failure, onRetry }: { failure: Failure; onRetry(): void }) {
  return (
    <div role="alert">
      <EmptyState picture={failedPicture} text={failure.message}>
        <Button variant="contained" onClick={() => onRetry()}>
          {messages.general.retry}
        </Button>
      </EmptyState>
    </div>
  );
}
