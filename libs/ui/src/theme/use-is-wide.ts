import useMediaQuery from '@mui/material/useMediaQuery';
import { WIDE_SCREEN_PX } from './theme';

export const useIsWide = () => useMediaQuery(`(min-width: ${WIDE_SCREEN_PX}px)`, { noSsr: true });
