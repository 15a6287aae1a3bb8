import Box from '@mui/material/Box';
import type { DealImage } from '@synchronia/domain';
import { Picture } from './picture';

/** A deal's picture in a row. */
export function Thumbnail({
  image,
  isFaded = false,
}: {
  image: DealImage | undefined;
  isFaded?: boolean;
}) {
  return (
    <Box
      sx={{
        flex: 'none',
        width: 96,
        overflow: 'hidden',
        borderRadius: 0.625,
        opacity: isFaded ? 0.5 : 1,
      }}
    >
      {image && <Picture image={image} alt="" sizes="96px" />}
    </Box>
  );
}
