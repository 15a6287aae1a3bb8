import type { Theme } from '@mui/material/styles';

/** Lies over Leaflet's own layers. */
export const floating = {
  position: 'absolute',
  zIndex: 1000,
  bgcolor: 'background.paper',
} as const;

/** For the box around Leaflet's container. */
export const mapSurface = ({ vars }: Theme) => ({
  '& > [role=region]': {
    position: 'absolute',
    inset: 0,
    font: 'inherit',
    background: 'none',
    outlineOffset: -3,
  },
  '& .leaflet-tile-pane': {
    filter: 'saturate(0.6)',
    // Tile servers draw for a light page. This turns the lightness over and keeps the hues.
    '@media (prefers-color-scheme: dark)': {
      filter: 'invert(1) hue-rotate(180deg) saturate(0.4) contrast(0.85)',
    },
  },
  '& .search-circle': {
    stroke: vars.palette.primary.main,
    strokeWidth: 2,
    strokeDasharray: '6 6',
    fill: vars.palette.primary.main,
    fillOpacity: 0.06,
  },
});
