import Box from '@mui/material/Box';
import Switch from '@mui/material/Switch';
import { EXPLORE_RADIUS_METRES, formatDistance, messages } from '@synchronia/domain';
import type { BrowsingPosition } from '@synchronia/domain/client';
import { AreaButton } from '../region/area-button';
import { row } from '../theme/mixins';

const label = {
  ...row,
  minHeight: 44,
  ml: -1,
  typography: 'subtitle2',
  cursor: 'pointer',
  // The default is white on white.
  '& .MuiSwitch-switchBase:not(.Mui-checked)': { color: 'text.secondary' },
};

export interface NearbyControls {
  isNearby: boolean;
  onNearbyChange(isNearby: boolean): void;
}

type Props = NearbyControls & { position: BrowsingPosition };

export function NearbySwitch({ isNearby, onNearbyChange, position }: Props) {
  return (
    <Box sx={{ ...row, flexWrap: 'wrap', columnGap: 2, my: -1 }}>
      <Box component="label" sx={label}>
        <Switch checked={isNearby} onChange={(_, isOn) => onNearbyChange(isOn)} />
        {messages.explore.onlyNearby(formatDistance(EXPLORE_RADIUS_METRES))}
      </Box>
      {isNearby && <AreaButton position={position} nearestName={null} />}
    </Box>
  );
}
