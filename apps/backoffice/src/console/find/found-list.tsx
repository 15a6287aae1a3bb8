import { mdiMagnify } from '@mdi/js';
import { Box } from '@mui/material';
import { FailureState, Hint, rowList, RowSkeletons } from '@synchronia/design';
import type { Detail } from '@synchronia/domain';
import { useBusinessMessages } from '@synchronia/domain/business';
import { Fragment, type ReactNode } from 'react';
import { Nothing } from '../console-page';

export interface Search {
  typed: string;
  takenDown: boolean;
}

interface Props<Item> {
  detail: Detail<{ found: Item[]; hasMore: boolean }>;
  /** The id of one to leave out. */
  except?: string;
  children: (item: Item) => ReactNode;
}

export function FoundList<Item extends { _id: string }>({ detail, except, children }: Props<Item>) {
  const { general, operator } = useBusinessMessages();
  const { data, failure, retry } = detail;
  if (!data) {
    return failure ? (
      <FailureState failure={failure} onRetry={retry} />
    ) : (
      <div role="status" aria-label={general.loading}>
        <RowSkeletons heightPx={120} />
      </div>
    );
  }
  const items = data.found.filter(({ _id }) => _id !== except);
  if (!items.length) return <Nothing icon={mdiMagnify}>{operator.find.empty}</Nothing>;
  return (
    <Box sx={{ ...rowList, gap: 1.5 }}>
      {items.map((item) => (
        <Fragment key={item._id}>{children(item)}</Fragment>
      ))}
      {data.hasMore && <Hint>{operator.find.more}</Hint>}
    </Box>
  );
}
