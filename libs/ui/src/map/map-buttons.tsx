import { mdiCrosshairs, mdiMagnify, mdiMinus, mdiPlus } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Icon, IconAction, panel } from '@synchronia/design';
import type { Coordinates } from '@synchronia/domain';
import { useAreaChoice, useMessages } from '@synchronia/domain/client';
import { boundsAround, type ShownMap, toLatLng } from './leaflet-map';
import { floating } from './map-styles';

const MOVED_AWAY_PX = 48;

const searchButton = {
  position: 'absolute',
  zIndex: floating.zIndex,
  left: '50%',
  bottom: 60,
  transform: 'translateX(-50%)',
  whiteSpace: 'nowrap',
};

type Props = ShownMap & { centre: Coordinates; radiusMetres: number };

export function MapButtons({ map, view, centre, radiusMetres }: Props) {
  const text = useMessages().map;
  const { chooseSpot } = useAreaChoice();
  const awayPx = map.project(toLatLng(view)).distanceTo(map.project(toLatLng(centre)));

  function searchHere() {
    chooseSpot(view);
    map.getContainer().focus();
  }

  return (
    <>
      <Box sx={{ ...panel, ...floating, top: 8, right: 8, display: 'grid', borderRadius: 999 }}>
        <IconAction label={text.zoomIn} onClick={() => map.zoomIn()} icon={mdiPlus} />
        <IconAction label={text.zoomOut} onClick={() => map.zoomOut()} icon={mdiMinus} />
        <IconAction
          label={text.showRadius}
          onClick={() => map.fitBounds(boundsAround(centre, radiusMetres))}
          icon={mdiCrosshairs}
          sizePx={20}
        />
      </Box>
      {awayPx > MOVED_AWAY_PX && (
        <Button
          variant="contained"
          onClick={searchHere}
          startIcon={<Icon path={mdiMagnify} size={20} />}
          sx={searchButton}
        >
          {text.searchHere}
        </Button>
      )}
    </>
  );
}
