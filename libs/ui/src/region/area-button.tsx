/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import { mdiChevronDown, mdiMapMarker } from '@mdi/js';
import {
  clampLines,
  Icon,
  lazyScreen,
  looks,
  useOverlay,
  visuallyHidden,
} from '@synchronia/design';
import type { Messages } from '@synchronia/domain';
import { type BrowsingPosition, useMessages } from '@synchronia/domain/client';

const AreaPicker = lazyScreen(() => import('./area-picker'));

export const useAreaPicker = (onChosen?: () => void) =>
  useOverlay((onClosed) => <AreaPicker onChosen={onChosen} onClosed={onClosed} />);

const button = css(looks.textButton, {
  gap: 4,
  marginLeft: -8,
  paddingInline: 6,
  textAlign: 'left',
});
const place = css(clampLines(2));
const unseen = css(visuallyHidden);

interface Props {
  position: BrowsingPosition;
  /** The town or neighbourhood nearest to the position. */
  nearestName: string | null;
  /** What to say when no position is known. */
  fallbackLabel?: string;
}

function describe({ position, nearestName, fallbackLabel }: Props, text: Messages['region']) {
  if (position.source === 'fallback')
    return position.isLocating ? text.locating : (fallbackLabel ?? text.fallbackArea);
  if (position.areaName) return position.areaName;
  if (nearestName) return text.near(nearestName);
  return position.source === 'area' ? text.mapSpot : text.yourLocation;
}

/** Says where the shopper is browsing, and lets them change it. */
export function AreaButton(props: Props) {
  const text = useMessages().region;
  const [picker, open] = useAreaPicker();
  return (
    <>
      <button type="button" onClick={open} data-testid="area-button" css={button}>
        <Icon path={mdiMapMarker} size={20} />
        <span css={place}>{describe(props, text)}</span> <span css={unseen}>{text.changeArea}</span>
        <Icon path={mdiChevronDown} size={20} />
      </button>
      {picker}
    </>
  );
}
