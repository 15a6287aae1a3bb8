import type { Theme } from '@mui/material/styles';

/** Lies over Leaflet's own layers. */
export const floating = {
  position: 'absolute',
  zIndex: 1000,
  bgcolor: 'background.paper',
} as const;

export const tileCredit = {
  ...floating,
  right: 0,
  bottom: 0,
  maxWidth: '100%',
  py: 0.375,
  pl: 1,
  pr: 1.5,
  borderTopLeftRadius: 8,
  typography: 'caption',
  color: 'text.secondary',
};

export const tileColours = {
  filter: 'saturate(0.6)',
  // Tile servers draw for a light page. This turns the lightness over and keeps the hues.
  '@media (prefers-color-scheme: dark)': {
    filter: 'invert(1) hue-rotate(180deg) saturate(0.4) contrast(0.85)',
  },
};

/** For the box around Leaflet's container. */
export const mapSurface = ({ vars }: Theme) => ({
  '& > [role=region]': {
    position: 'absolute',
    inset: 0,
    font: 'inherit',
    background: 'none',
    outlineOffset: -3,
  },
  '& .leaflet-tile-pane': tileColours,
  '& .search-circle': {
    stroke: vars.palette.primary.main,
    strokeWidth: 2,
    strokeDasharray: '6 6',
    fill: vars.palette.primary.main,
    fillOpacity: 0.06,
  },
});
