import Box from '@mui/material/Box';
import { clampLines, ListRow, row, type RowLink } from '@synchronia/design';
import { type DealImage, formatPricePerPerson } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import type { ReactNode } from 'react';
import { Thumbnail } from './picture';

interface Props {
  link: RowLink;
  title: string;
  business: string;
  image: DealImage | undefined;
  price: number;
  /** The price is what each member of a group pays. */
  isGroup: boolean;
  isFaded: boolean;
  isSelected?: boolean;
  /** What goes beside the price. */
  children: ReactNode;
}

const priceLine = { ...row, flexWrap: 'wrap', gap: '2px 8px', mt: 0.25 };

/** A deal or a voucher in a list. */
export function OfferRow({ business, image, price, isGroup, isFaded, children, ...entry }: Props) {
  const { general, deals } = useMessages();
  const cost = formatPricePerPerson(price, isGroup, general.language);
  return (
    <ListRow {...entry} picture={<Thumbnail image={image} isFaded={isFaded} />}>
      <Box sx={clampLines(1)}>{business}</Box>
      <Box sx={priceLine}>
        <Box sx={{ typography: 'h3', color: 'text.primary' }}>
          {isGroup && price === 0 ? deals.inGroup(cost) : cost}
        </Box>
        {children}
      </Box>
    </ListRow>
  );
}
