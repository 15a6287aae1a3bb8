import Box from '@mui/material/Box';
import { type Business, DEFAULT_FILTERS, smallestSource } from '@synchronia/domain';
import { useBusinessDeals } from '@synchronia/domain/client';
import { useState } from 'react';
import { CARD_SIZES } from '../deals/cover';
import { Picture, useDataSaver } from '../deals/picture';

const frame = {
  display: 'flex',
  gap: 0.5,
  width: '100%',
  overflow: 'hidden',
  borderRadius: 1,
  objectFit: 'cover',
  aspectRatio: { xs: '2 / 1', sm: '4 / 1' },
  bgcolor: 'tint.green',
};

const mosaic = {
  ...frame,
  aspectRatio: { xs: '8 / 3', sm: '4 / 1', lg: '5 / 1' },
  '& > *': { flex: 1, minWidth: 0, height: '100%' },
  '& > :nth-of-type(n + 3)': { display: { xs: 'none', sm: 'block' } },
};

const MOSAIC_PICTURES = 3;

/** The business's own cover, or else one made of its deals' pictures. */
export function BusinessCover({ business: { _id, cover, coverSrcset } }: { business: Business }) {
  const [broken, setBroken] = useState('');
  const savesData = useDataSaver().isOn;
  if (!cover || cover === broken) return <Mosaic businessId={_id} />;
  return (
    <Box
      component="img"
      alt=""
      fetchPriority="high"
      // Says less than the truth on a phone, whose dense screen would otherwise take the large file.
      sizes="(min-width: 600px) 1100px, 210px"
      srcSet={savesData ? undefined : coverSrcset}
      src={savesData ? smallestSource({ url: cover, srcset: coverSrcset }) : cover}
      onError={() => setBroken(cover)}
      sx={frame}
    />
  );
}

function Mosaic({ businessId }: { businessId: string }) {
  // The very request that the page's list makes, until it is filtered.
  const { items } = useBusinessDeals(businessId, DEFAULT_FILTERS);
  // First those that no card below shows, unless the shopper would rather not pay for more.
  const others = useDataSaver().isOn ? [] : items.flatMap(({ images }) => images.slice(1, 2));
  const pictures = [...others, ...items.flatMap(({ images }) => images.slice(0, 1))];
  const distinct = [...new Map(pictures.map((image) => [image.url, image])).values()];
  const sizes = distinct.length < MOSAIC_PICTURES ? '(min-width: 600px) 1100px, 160px' : CARD_SIZES;
  return (
    <Box aria-hidden data-testid="business-mosaic" sx={mosaic}>
      {distinct.slice(0, MOSAIC_PICTURES).map((image) => (
        <Picture key={image.url} image={image} alt="" sizes={sizes} />
      ))}
    </Box>
  );
}
