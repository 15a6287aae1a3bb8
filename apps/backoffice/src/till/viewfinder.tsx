import { mdiCameraOffOutline, mdiQrcodeScan } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Icon, IconAction } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { useCamera } from './use-camera';

const frame = {
  position: 'relative',
  width: '100%',
  aspectRatio: '1',
  // The code's field and the last redemption stay in view below it.
  maxHeight: { xs: 'max(220px, 100dvh - 380px)', md: 520 },
  overflow: 'hidden',
  borderRadius: 1,
  color: 'forest.text',
  bgcolor: 'forest.main',
  '& > *': { position: 'absolute' },
  '& video': { width: '100%', height: '100%', objectFit: 'cover' },
};

const middle = {
  inset: 0,
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 2,
  p: 2,
  textAlign: 'center',
  bgcolor: 'forest.main',
};

const onPicture = { color: 'forest.text', bgcolor: 'forest.main', borderRadius: 99 };

/** The camera's picture, or why there is none. */
export function Viewfinder({ onRead }: { onRead(text: string): void }) {
  const text = useBusinessMessages().till.camera;
  const { video, state, start, stop } = useCamera(onRead);
  const isFault = state !== 'on' && state !== 'off' && state !== 'starting';

  return (
    <Box sx={frame}>
      <video ref={video} muted playsInline aria-label={text.view} aria-hidden={state !== 'on'} />
      {state === 'on' ? (
        <>
          <Box sx={{ inset: 'auto 0 12px', textAlign: 'center', typography: 'subtitle2' }}>
            <Box component="span" sx={{ ...onPicture, px: 1.5, py: 0.75 }}>
              {text.aim}
            </Box>
          </Box>
          <Box sx={{ ...onPicture, top: 8, right: 8 }}>
            <IconAction label={text.stop} icon={mdiCameraOffOutline} onClick={stop} />
          </Box>
        </>
      ) : (
        <Box sx={middle}>
          <Icon path={isFault ? mdiCameraOffOutline : mdiQrcodeScan} size={isFault ? 40 : 72} />
          <span role="status">
            {state === 'starting' && text.starting}
            {isFault && text.faults[state]}
          </span>
          {state !== 'starting' && (
            <Button
              size="large"
              onClick={start}
              sx={{
                color: 'forest.main',
                bgcolor: 'forest.text',
                outlineColor: 'white !important',
              }}
            >
              {text.start}
            </Button>
          )}
        </Box>
      )}
    </Box>
  );
}
