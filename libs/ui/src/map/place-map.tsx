import { mdiMapMarker } from '@mdi/js';
import Box from '@mui/material/Box';
import { Icon, panel } from '@synchronia/design';
import { type Coordinates, placeTiles } from '@synchronia/domain';
import { useConfig } from '@synchronia/domain/client';
import { useState } from 'react';
import { useDataSaver } from '../deals/picture';
import { tileColours, tileCredit } from './map-styles';

const SIZE = { widthPx: 420, heightPx: 180 };

const frame = {
  ...panel,
  position: 'relative',
  isolation: 'isolate',
  overflow: 'hidden',
  maxWidth: SIZE.widthPx,
  height: SIZE.heightPx,
  color: 'secondary.main',
  bgcolor: 'tint.sand',
  '& img, & svg': { position: 'absolute', left: '50%', top: '50%' },
  '& img': tileColours,
  '& svg': { transform: 'translate(-50%, -92%)' },
};

/** The streets around a place, as a few pictures and no map's code. With no streets it is left out. */
export function PlaceMap({ position }: { position: Coordinates }) {
  const { tiles, features } = useConfig();
  const savesData = useDataSaver().isOn;
  const [isBroken, setIsBroken] = useState(false);
  if (!tiles || !features.includes('map') || savesData || isBroken) return null;
  return (
    <Box data-testid="place-map" sx={frame}>
      {placeTiles(tiles.url, position, SIZE).map(({ url, leftPx, topPx }) => (
        <img
          key={url}
          alt=""
          loading="lazy"
          // OpenStreetMap's policy asks for a Referer, which our pages otherwise never send.
          referrerPolicy="strict-origin"
          src={url}
          width={256}
          height={256}
          style={{ marginLeft: leftPx, marginTop: topPx }}
          onError={() => setIsBroken(true)}
        />
      ))}
      <Icon path={mdiMapMarker} size={44} />
      <Box
        component="a"
        href={tiles.attributionUrl}
        target="_blank"
        rel="noreferrer"
        sx={tileCredit}
      >
        {tiles.attribution}
      </Box>
    </Box>
  );
}
