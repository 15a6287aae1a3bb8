import { mdiChevronDown, mdiMapMarker } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { messages } from '@synchronia/domain';
import type { BrowsingPosition } from '@synchronia/domain/client';
import { Icon } from '../elements/icon';
import { clampLines, visuallyHidden } from '../theme/mixins';
import { useAreaPicker } from './use-area-picker';

const text = messages.region;

interface Props {
  position: BrowsingPosition;
  /** The town or neighbourhood nearest to the position. */
  nearestName: string | null;
  /** What to say when no position is known. */
  fallbackLabel?: string;
}

function describe({ position, nearestName, fallbackLabel = text.fallbackArea }: Props) {
  if (position.source === 'fallback') return position.isLocating ? text.locating : fallbackLabel;
  if (position.areaName) return position.areaName;
  if (nearestName) return text.near(nearestName);
  return position.source === 'area' ? text.mapSpot : text.yourLocation;
}

/** Says where the shopper is browsing, and lets them change it. */
export function AreaButton(props: Props) {
  const { open, picker } = useAreaPicker();
  return (
    <>
      <Button
        onClick={open}
        data-testid="area-button"
        sx={{ gap: 0.5, ml: -1, px: 0.75, textAlign: 'left' }}
      >
        <Icon path={mdiMapMarker} size={20} />
        <Box component="span" sx={clampLines(2)}>
          {describe(props)}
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
