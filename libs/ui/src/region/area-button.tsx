import { mdiChevronDown, mdiMapMarker } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { clampLines, Icon, useOverlay, visuallyHidden } from '@synchronia/design';
import type { Messages } from '@synchronia/domain';
import { type BrowsingPosition, useMessages } from '@synchronia/domain/client';
import { lazy } from 'react';

const AreaPicker = lazy(() => import('./area-picker'));

export const useAreaPicker = (onChosen?: () => void) =>
  useOverlay((onClosed) => <AreaPicker onChosen={onChosen} onClosed={onClosed} />);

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
      <Button
        onClick={open}
        data-testid="area-button"
        sx={{ gap: 0.5, ml: -1, px: 0.75, textAlign: 'left' }}
      >
        <Icon path={mdiMapMarker} size={20} />
        <Box component="span" sx={clampLines(2)}>
          {describe(props, text)}
        </Box>{' '}
        <Box component="span" sx={visuallyHidden}>
          {text.changeArea}
        </Box>
        <Icon path={mdiChevronDown} size={20} />
      </Button>
      {picker}
    </>
  );
}
