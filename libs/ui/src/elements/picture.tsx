import { mdiImageOffOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { type DealImage, messages } from '@synchronia/domain';
import { useState } from 'react';
import { smallestSource } from '../data-saver/smallest-source';
import { useDataSaver } from '../data-saver/use-data-saver';
import { Icon } from './icon';

interface Props {
  image: DealImage;
  alt: string;
  /** How wide it is drawn, as the HTML attribute. */
  sizes: string;
  /** On the first screen, so not to be put off. */
  isUrgent?: boolean;
  fit?: 'cover' | 'contain';
}

const frame = { display: 'block', width: '100%', aspectRatio: '4 / 3', bgcolor: 'tint.sand' };

/** Keeps its 4:3 space while it loads, and when it cannot. */
export function Picture({ image, alt, sizes, isUrgent = false, fit = 'cover' }: Props) {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const savesData = useDataSaver().isOn;

  if (brokenUrl === image.url) {
    return (
      <Box
        component="span"
        role="img"
        aria-label={messages.deals.noPicture}
        sx={{
          ...frame,
          display: 'grid',
          placeItems: 'center',
          bgcolor: 'tint.green',
          color: 'primary.main',
        }}
      >
        <Icon path={mdiImageOffOutline} size={40} />
      </Box>
    );
  }
  return (
    <Box
      component="img"
      loading={isUrgent ? 'eager' : 'lazy'}
      fetchPriority={isUrgent ? 'high' : undefined}
      sizes={sizes}
      srcSet={savesData ? undefined : image.srcset}
      src={savesData ? smallestSource(image) : image.url}
      alt={alt}
      onError={() => setBrokenUrl(image.url)}
      sx={{ ...frame, objectFit: fit }}
    />
  );
}
