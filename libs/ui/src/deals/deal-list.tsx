/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { ListStates, panel, Skeleton } from '@synchronia/design';
import type { Deal, PagedList } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { cardGrid, CardWindow } from './card-window';

const emptyCard = css(panel, {
  overflow: 'hidden',
  '& > div': { borderRadius: 0, aspectRatio: '4 / 3' },
  '& > div + div': {
    display: 'grid',
    alignContent: 'start',
    gap: 14,
    padding: 16,
    height: 216,
    aspectRatio: 'auto',
  },
});

const skeleton = (
  <div css={cardGrid}>
    {Array.from({ length: 6 }, (_, index) => (
      <div key={index} css={emptyCard}>
        <Skeleton />
        <div>
          <Skeleton heightPx={14} width="50%" />
          <Skeleton heightPx={24} />
          <Skeleton heightPx={24} width="40%" />
          <Skeleton heightPx={14} />
        </div>
      </div>
    ))}
  </div>
);

interface Props {
  list: PagedList<Deal>;
  empty: ReactNode;
  secondRow?: ReactNode;
  nextPage?: string;
}

/** Any list of deals as a grid of cards. */
export function DealList({ list, empty, secondRow, nextPage }: Props) {
  return (
    <ListStates list={list} skeleton={skeleton} empty={empty} nextPage={nextPage}>
      {(deals) => <CardWindow deals={deals} secondRow={secondRow} />}
    </ListStates>
  );
}
