import { mdiImageOffOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon } from '@synchronia/design';
import type { DealImage } from '@synchronia/domain';
import { FirstScreenContext, useMessages } from '@synchronia/domain/client';
import { use, useState, useSyncExternalStore } from 'react';
import { isDataSaverOn, setDataSaver, watchDataSaver } from '../data-saver/data-saver';
import { smallestSource } from './cover';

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
  const messages = useMessages();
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

/** A deal's picture in a row. */
export function Thumbnail({
  image,
  isFaded = false,
}: {
  image: DealImage | undefined;
  isFaded?: boolean;
}) {
  return (
    <Box
      sx={{
        flex: 'none',
        width: 96,
        overflow: 'hidden',
        borderRadius: 0.625,
        opacity: isFaded ? 0.5 : 1,
      }}
    >
      {image && <Picture image={image} alt="" sizes="96px" />}
    </Box>
  );
}

/** While it is on, download nothing that the shopper has not asked for. */
export function useDataSaver() {
  const wasOn = use(FirstScreenContext)?.savesData ?? false;
  const isOn = useSyncExternalStore(watchDataSaver, isDataSaverOn, () => wasOn);
  return { isOn, setIsOn: setDataSaver };
}
