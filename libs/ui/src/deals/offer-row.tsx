import Box from '@mui/material/Box';
import { clampLines, ListRow, row, type RowLink } from '@synchronia/design';
import { type DealImage, formatPrice } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { Thumbnail } from './picture';

interface Props {
  link: RowLink;
  title: string;
  business: string;
  image: DealImage | undefined;
  price: number;
  isFaded: boolean;
  isSelected?: boolean;
  /** A tag beside the price. */
  children: ReactNode;
}

const priceLine = { ...row, flexWrap: 'wrap', columnGap: 1, mt: 0.25, typography: 'h3' };

/** A deal or a voucher in a list. */
export function OfferRow({ business, image, price, isFaded, children, ...entry }: Props) {
  return (
    <ListRow {...entry} picture={<Thumbnail image={image} isFaded={isFaded} />}>
      <Box sx={clampLines(1)}>{business}</Box>
      <Box sx={{ ...priceLine, color: 'text.primary' }}>
        {formatPrice(price)}
        {children}
      </Box>
    </ListRow>
  );
}
