import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { Link } from '@synchronia/design';
import {
  formatNumber,
  formatPricePerPerson,
  type MapMarker,
  ONE_SPOT_METRES,
  paths,
} from '@synchronia/domain';
import { useMessages } from '@synchronia/domain/client';
import { DivIcon, DomEvent, type Map as LeafletMap, Marker } from 'leaflet';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';

const pin = {
  position: 'absolute',
  transform: 'translate(-50%, -50%)',
  border: 2,
  borderRadius: 999,
  boxShadow: 2,
  typography: 'h3',
  whiteSpace: 'nowrap',
  pointerEvents: 'auto',
  // Makes a 44 px target.
  '&::after': { content: '""', position: 'absolute', inset: '-8px -4px' },
  '&:hover': { transform: 'translate(-50%, -50%) scale(1.08)' },
};
const pricePin = {
  ...pin,
  height: 32,
  px: 1,
  bgcolor: 'background.paper',
  borderColor: 'primary.main',
  // Leaflet colours every link in its container.
  '&&&': { color: 'text.primary', fontSize: '0.8125rem' },
};
const clusterPin = {
  ...pin,
  height: 40,
  minWidth: 40,
  px: 1,
  color: 'primary.contrastText',
  bgcolor: 'primary.main',
  borderColor: 'background.paper',
  '&&': { fontSize: '0.9375rem' },
};
const moreDeals = {
  ml: 0.5,
  mr: -0.625,
  px: 0.625,
  borderRadius: 999,
  lineHeight: '22px',
  color: 'primary.contrastText',
  bgcolor: 'primary.main',
};

interface Props {
  map: LeafletMap;
  marker: MapMarker;
  onOpenCluster(marker: MapMarker): void;
}

/** Leaflet only places the pin. It is a real link or button, so that every keyboard can use it. */
export function MapPin({ map, marker, onOpenCluster }: Props) {
  const { latitude, longitude } = marker;
  const [anchor] = useState(() => document.createElement('div'));

  useEffect(() => {
    // Otherwise a drag that starts on a pin would end as a click on it.
    DomEvent.disableClickPropagation(anchor);
    const icon = new DivIcon({ html: anchor, iconSize: [0, 0], className: '' });
    const placed = new Marker([latitude, longitude], { icon, interactive: false, keyboard: false });
    placed.addTo(map);
    return () => void placed.remove();
  }, [map, anchor, latitude, longitude]);

  return createPortal(<PinControl marker={marker} onOpenCluster={onOpenCluster} />, anchor);
}

function PinControl({ marker, onOpenCluster }: Omit<Props, 'map'>) {
  const { map: text, general } = useMessages();
  const { deal } = marker;
  const price = formatPricePerPerson(marker.lowestPrice, !!deal?.isGroup, general.language);
  const open = () => onOpenCluster(marker);

  if (deal) {
    return (
      <ButtonBase
        component={Link}
        to={paths.deal(deal._id)}
        aria-label={text.pin(price, deal.adTitle)}
        title={deal.adTitle}
        sx={pricePin}
      >
        {price}
      </ButtonBase>
    );
  }
  if (marker.spreadMetres <= ONE_SPOT_METRES) {
    const more = `+${formatNumber(marker.count - 1)}`;
    return (
      <ButtonBase
        aria-label={text.pin(`${price} ${more}`, text.dealsHere)}
        onClick={open}
        sx={pricePin}
      >
        {price}{' '}
        <Box component="span" sx={moreDeals}>
          {more}
        </Box>
      </ButtonBase>
    );
  }
  const count = formatNumber(marker.count);
  return (
    <ButtonBase aria-label={text.cluster(count, price)} onClick={open} sx={clusterPin}>
      {count}
    </ButtonBase>
  );
}
