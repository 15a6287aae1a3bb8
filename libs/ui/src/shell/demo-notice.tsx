import Box from '@mui/material/Box';
import { useConfig, useMessages } from '@synchronia/domain/client';

const look = {
  mb: 1.5,
  px: 1.5,
  py: 0.5,
  width: 'fit-content',
  borderRadius: 0.5,
  typography: 'caption',
  bgcolor: 'tint.coral',
};

/** Says that the deals are invented, on a server that shows the demo. */
export function DemoNotice() {
  const text = useMessages().shell;
  return useConfig().demo && <Box sx={look}>{text.demoNotice}</Box>;
}
