import Button from '@mui/material/Button';
import { messages, paths } from '@synchronia/domain';
import type { Detail } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DetailHeading } from '../master-detail/detail-heading';
import notFoundPicture from '../pictures/not-found.webp';
import { EmptyState } from './empty-state';
import { FailureState } from './failure-state';
import { Spinner } from './spinner';

const text = messages.general;

/** Draws any one thing. Until it has loaded the spinner stays, with the cause under it if any. */
export function DetailStates<Data>({
  detail,
  children,
}: {
  detail: Detail<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, failure, retry } = detail;
  if (data !== undefined) return children(data);
  if (failure?.status === 404) {
    return (
      <EmptyState
        picture={notFoundPicture}
        heading={<DetailHeading>{text.notFound}</DetailHeading>}
        text={failure.message}
      >
        <Button variant="contained" component={Link} to={paths.home}>
          {text.goHome}
        </Button>
      </EmptyState>
    );
  }
  return (
    <>
      <Spinner />
      {failure && <FailureState failure={failure} onRetry={retry} />}
    </>
  );
}
