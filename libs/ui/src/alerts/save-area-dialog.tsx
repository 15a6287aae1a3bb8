import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { BusyButton, DialogFrame, Link } from '@synchronia/design';
import {
  areaFilters,
  areaTitle,
  type Coordinates,
  type DealFilters,
  paths,
} from '@synchronia/domain';
import { useAlertActions, useMessages } from '@synchronia/domain/client';

export interface FeedView {
  position: Coordinates;
  areaName: string | null;
  filters: DealFilters;
}

export default function SaveAreaDialog(props: FeedView & { onClosed(): void }) {
  const messages = useMessages();
  const text = messages.alerts;
  const { saveArea, isBusy } = useAlertActions();
  const { latitude, longitude } = props.position;
  const { distanceMetres, category, maxPrice, participants } = props.filters;
  const area = { latitude, longitude, distanceMetres, category, maxPrice, participants };

  return (
    <DialogFrame title={text.saveTitle} onClosed={props.onClosed}>
      {(close) => (
        <Box sx={{ display: 'grid', gap: 1.5, p: 2.5, pt: 0 }}>
          <Box sx={{ p: 2, borderRadius: 1, bgcolor: 'tint.green' }}>
            <Typography sx={{ fontWeight: 600 }}>{areaTitle(props.areaName, messages)}</Typography>
            <Typography variant="body2">{areaFilters(area, messages)}</Typography>
          </Box>
          <Typography sx={{ color: 'text.secondary' }}>{text.saveHint}</Typography>
          <BusyButton
            isBusy={isBusy}
            variant="contained"
            onClick={() => saveArea(area).then((failure) => failure ?? close())}
          >
            {text.save}
          </BusyButton>
          <Button component={Link} to={paths.alerts}>
            {text.heading}
          </Button>
        </Box>
      )}
    </DialogFrame>
  );
}
