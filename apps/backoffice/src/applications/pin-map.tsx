import 'leaflet/dist/leaflet.css';
import { mdiMapMarker, mdiMinus, mdiPlus } from '@mdi/js';
import { Box, type Theme } from '@mui/material';
import { Icon, IconAction, panel } from '@synchronia/design';
import { type Config, type Coordinates, MAX_MAP_ZOOM } from '@synchronia/domain';
import { useBusinessMessages } from '@synchronia/domain/business';
import { GridLayer, Map as LeafletMap, TileLayer } from 'leaflet';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';

const PIN_PX = 44;
const MIN_ZOOM = 6;
const floating = { position: 'absolute', zIndex: 1000 } as const;

const surface = ({ vars }: Theme) => ({
  position: 'relative',
  isolation: 'isolate',
  overflow: 'hidden',
  borderRadius: 0.75,
  border: `1px solid ${vars.palette.tint.fieldBorder}`,
  '& > [role=application]': {
    position: 'absolute',
    inset: 0,
    bgcolor: 'tint.sand',
    outlineOffset: -3,
  },
  '& img.leaflet-tile': {
    '@media (prefers-color-scheme: dark)': { filter: 'invert(1) hue-rotate(180deg) saturate(0.4)' },
  },
  // With no streets, a grid shows that the map moves.
  '& div.leaflet-tile': {
    boxShadow: `inset 1px 1px ${vars.palette.tint.fieldBorder}`,
    opacity: '0.35 !important',
  },
});

const pin = {
  ...floating,
  display: 'flex',
  left: '50%',
  top: '50%',
  // The drawing's tip is a twelfth above its lower edge.
  transform: 'translate(-50%, -92%)',
  color: 'secondary.main',
  pointerEvents: 'none',
};

const credit = {
  ...floating,
  right: 0,
  bottom: 0,
  px: 1,
  typography: 'caption',
  color: 'text.secondary',
  bgcolor: 'background.paper',
};

interface Props {
  /** The map goes there whenever it is a new object. */
  view: Coordinates & { zoom: number };
  tiles: Config['tiles'] | undefined;
  heightPx: number;
  onMove(position: Coordinates): void;
}

/** The pin stays in the middle and the map moves under it, by finger or by the arrow keys. */
export default function PinMap({ view, tiles, heightPx, onMove }: Props): ReactNode {
  const text = useBusinessMessages().applications;
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<LeafletMap>();
  const tellMove = useEffectEvent(onMove);

  useEffect(() => {
    if (!container.current) return;
    const made = new LeafletMap(container.current, {
      ...{
        minZoom: MIN_ZOOM,
        maxZoom: MAX_MAP_ZOOM,
        zoomControl: false,
        attributionControl: false,
      },
      // Zooming must not move the pin, and the wheel must go on scrolling the form.
      ...{ scrollWheelZoom: false, doubleClickZoom: false, touchZoom: 'center', boxZoom: false },
      ...{ zoomAnimation: false, inertia: false, keyboardPanDelta: 30 },
    });
    made.on('click', ({ latlng }) => made.panTo(latlng));
    setMap(made);
    return () => void made.remove();
  }, []);

  useEffect(() => {
    if (!map) return;
    map.setView([view.latitude, view.longitude], view.zoom, { animate: false });
    const tell = () => {
      const { lat, lng } = map.getCenter().wrap();
      tellMove({ latitude: lat, longitude: lng });
    };
    map.on('moveend', tell);
    return () => void map.off('moveend', tell);
  }, [map, view]);

  const url = tiles?.url;
  useEffect(() => {
    if (!map) return;
    // OpenStreetMap's policy asks for a Referer, which our pages otherwise never send.
    const layer = url
      ? new TileLayer(url, {
          maxZoom: MAX_MAP_ZOOM,
          referrerPolicy: 'strict-origin',
          updateWhenIdle: true,
        })
      : new GridLayer({ tileSize: 64 });
    layer.addTo(map);
    return () => void layer.remove();
  }, [map, url]);

  return (
    <Box sx={surface} style={{ height: heightPx }}>
      <div ref={container} role="application" aria-label={text.map} />
      <Box sx={pin}>
        <Icon path={mdiMapMarker} size={PIN_PX} />
      </Box>
      <Box sx={{ ...panel, ...floating, top: 8, right: 8, display: 'grid', borderRadius: 999 }}>
        <IconAction label={text.zoomIn} onClick={() => map?.zoomIn()} icon={mdiPlus} />
        <IconAction label={text.zoomOut} onClick={() => map?.zoomOut()} icon={mdiMinus} />
      </Box>
      {tiles && (
        <Box component="a" href={tiles.attributionUrl} target="_blank" rel="noreferrer" sx={credit}>
          {tiles.attribution}
        </Box>
      )}
    </Box>
  );
}
