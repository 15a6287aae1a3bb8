import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type Config, MAX_MAP_ZOOM } from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { type Map as LeafletMap, TileLayer } from 'leaflet';
import { useEffect, useState } from 'react';
import { useDataSaver } from '../deals/picture';
import { floating, tileCredit } from './map-styles';

/** The streets under the pins, with their credit. The data saver holds them back until asked. */
export function MapTiles({ map, tiles }: { map: LeafletMap; tiles: NonNullable<Config['tiles']> }) {
  const messages = useMessages();
  const [wasAsked, setWasAsked] = useState(false);
  const isHeldBack = useDataSaver().isOn && !wasAsked;

  useEffect(() => {
    if (isHeldBack) return;
    const layer = new TileLayer(tiles.url, {
      maxZoom: MAX_MAP_ZOOM,
      noWrap: true,
      // OpenStreetMap's policy asks for a Referer, which our pages otherwise never send.
      referrerPolicy: 'strict-origin',
      // Nothing is fetched for the places that a drag only passes over.
      updateWhenIdle: true,
    }).addTo(map);
    return () => void layer.remove();
  }, [map, tiles.url, isHeldBack]);

  function load() {
    setWasAsked(true);
    map.getContainer().focus();
  }

  return isHeldBack ? (
    <Button variant="outlined" onClick={load} sx={{ ...floating, left: 8, bottom: 8, px: 2 }}>
      {messages.map.loadTiles}
    </Button>
  ) : (
    <Box component="a" href={tiles.attributionUrl} target="_blank" rel="noreferrer" sx={tileCredit}>
      {tiles.attribution}
    </Box>
  );
}
