/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiImageOffOutline } from '@mdi/js';
import { colours, Icon } from '@synchronia/design';
import { type DealImage, smallestSource } from '@synchronia/domain';
import { FirstScreenContext, useMessages } from '@synchronia/domain/client';
import { use, useState, useSyncExternalStore } from 'react';
import { isDataSaverOn, setDataSaver, watchDataSaver } from '../data-saver/data-saver';

interface Props {
  image: DealImage;
  alt: string;
  /** How wide it is drawn, as the HTML attribute. */
  sizes: string;
  /** On the first screen, so not to be put off. */
  isUrgent?: boolean;
  fit?: 'cover' | 'contain';
}

const cover = css({
  display: 'block',
  width: '100%',
  aspectRatio: '4 / 3',
  objectFit: 'cover',
  backgroundColor: colours.sandTint,
});
const FITS = { cover, contain: css(cover, { objectFit: 'contain' }) };
const missing = css(cover, {
  display: 'grid',
  placeItems: 'center',
  color: colours.primary,
  backgroundColor: colours.greenTint,
});
const thumbnail = css({ flex: 'none', width: 96, overflow: 'hidden', borderRadius: 10 });

/** Keeps its 4:3 space while it loads, and when it cannot. */
export function Picture({ image, alt, sizes, isUrgent = false, fit = 'cover' }: Props) {
  const messages = useMessages();
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const savesData = useDataSaver().isOn;

  if (brokenUrl === image.url) {
    return (
      <span role="img" aria-label={messages.deals.noPicture} css={missing}>
        <Icon path={mdiImageOffOutline} size={40} />
      </span>
    );
  }
  return (
    <img
      loading={isUrgent ? 'eager' : 'lazy'}
      fetchPriority={isUrgent ? 'high' : undefined}
      sizes={sizes}
      srcSet={savesData ? undefined : image.srcset}
      src={savesData ? smallestSource(image) : image.url}
      alt={alt}
      onError={() => setBrokenUrl(image.url)}
      css={FITS[fit]}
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
    <div css={thumbnail} style={{ opacity: isFaded ? 0.5 : 1 }}>
      {image && <Picture image={image} alt="" sizes="96px" />}
    </div>
  );
}

/** While it is on, download nothing that the shopper has not asked for. */
export function useDataSaver() {
  const wasOn = use(FirstScreenContext)?.savesData ?? false;
  const isOn = useSyncExternalStore(watchDataSaver, isDataSaverOn, () => wasOn);
  return { isOn, setIsOn: setDataSaver };
}
