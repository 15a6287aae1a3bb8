import { mdiMapMarker } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Icon, panel } from '@synchronia/design';
import { type Coordinates, placeTiles } from '@synchronia/domain';
import { useConfig, useMessages } from '@synchronia/domain/client';
import { useRef, useState } from 'react';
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
  // Blocks, until the real streets come.
  backgroundImage: [20, 110]
    .map((angle) => `repeating-linear-gradient(${angle}deg, transparent 0 52px, #8883 52px 57px)`)
    .join(),
  '& img, & svg': { position: 'absolute', left: '50%', top: '50%' },
  '& img': tileColours,
  '& svg': { transform: 'translate(-50%, -92%)' },
};

const asking = {
  position: 'absolute',
  left: '50%',
  bottom: 16,
  transform: 'translateX(-50%)',
  whiteSpace: 'nowrap',
  bgcolor: 'background.paper',
};

/**
 * The streets around a place, as a few pictures and no map's code. They wait to be asked for, or the
 * tile server would learn of each deal that a shopper opens. With no streets it is left out.
 */
export function PlaceMap({ position }: { position: Coordinates }) {
  const messages = useMessages();
  const { tiles, features } = useConfig();
  const [state, setState] = useState<'held' | 'asked' | 'broken'>('held');
  const box = useRef<HTMLDivElement>(null);
  if (!tiles || !features.includes('map')) return null;

  function load() {
    setState('asked');
    box.current?.focus();
  }

  return (
    <Box ref={box} tabIndex={-1} data-testid="place-map" sx={frame}>
      {state === 'asked' &&
        placeTiles(tiles.url, position, SIZE).map(({ url, leftPx, topPx }) => (
          <img
            key={url}
            alt=""
            // OpenStreetMap's policy asks for a Referer, which our pages otherwise never send.
            referrerPolicy="strict-origin"
            src={url}
            width={256}
            height={256}
            style={{ marginLeft: leftPx, marginTop: topPx }}
            onError={() => setState('broken')}
          />
        ))}
      <Icon path={mdiMapMarker} size={44} />
      {state === 'asked' ? (
        <Box
          component="a"
          href={tiles.attributionUrl}
          target="_blank"
          rel="noreferrer"
          sx={tileCredit}
        >
          {tiles.attribution}
        </Box>
      ) : (
        <Button variant="outlined" onClick={load} sx={asking}>
          {state === 'broken' ? messages.general.retry : messages.map.loadTiles}
        </Button>
      )}
    </Box>
  );
}
