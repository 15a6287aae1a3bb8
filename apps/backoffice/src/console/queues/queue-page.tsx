import { mdiCheckAll, mdiRefresh } from '@mdi/js';
import { Box, Button } from '@mui/material';
import { Icon, ListStates, rowList, RowSkeletons } from '@synchronia/design';
import { type Queue, useBusinessMessages } from '@synchronia/domain/business';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { ConsolePage, Nothing } from '../console-page';

interface Props<Item> {
  text: { title: string; empty: string };
  queue: Queue<Item>;
  children: (item: Item) => ReactNode;
}

export function QueuePage<Item extends { _id: string }>({ text, queue, children }: Props<Item>) {
  const { refresh } = useBusinessMessages().operator;
  const list = useRef<HTMLDivElement>(null);
  const shown = useRef(0);
  const count = queue.items.length;

  // A card that is dealt with takes the focus away with it.
  useEffect(() => {
    if (count < shown.current && document.activeElement === document.body)
      list.current?.focus({ preventScroll: true });
    shown.current = count;
  }, [count]);

  const aside = queue.isStale && (
    <Button
      variant="outlined"
      onClick={() => queue.refresh()}
      startIcon={<Icon path={mdiRefresh} size={20} />}
    >
      {refresh}
    </Button>
  );
  return (
    <ConsolePage title={text.title} aside={aside}>
      <Box
        ref={list}
        tabIndex={-1}
        sx={{ ...rowList, gap: 1.5, '&:focus-visible': { outline: 'none' } }}
      >
        <ListStates
          list={queue}
          skeleton={<RowSkeletons heightPx={180} />}
          empty={<Nothing icon={mdiCheckAll}>{text.empty}</Nothing>}
        >
          {(items) => items.map((item) => <Fragment key={item._id}>{children(item)}</Fragment>)}
        </ListStates>
      </Box>
    </ConsolePage>
  );
}
