import Box from '@mui/material/Box';
import { keyframes } from '@mui/material/styles';

const pulse = keyframes({ '50%': { opacity: 0.4 } });
const block = {
  bgcolor: 'tint.sand',
  borderRadius: 1,
  animation: `${pulse} 2s ease-in-out 0.5s infinite`,
};

/** Holds the place of something that is loading. Material UI's own would weigh on the feed. */
export const Skeleton = (props: { heightPx?: number; width?: number | string; sx?: object }) => (
  <Box sx={{ ...block, height: props.heightPx, width: props.width, ...props.sx }} />
);
