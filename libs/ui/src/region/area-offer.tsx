import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { panel, row } from '@synchronia/design';
import { useAreaChoice, useMessages } from '@synchronia/domain/client';
import { useAreaPicker } from './area-button';

/** The way on from a failed region gate. It stays after the toast has gone. */
export function AreaOffer({ onChosen }: { onChosen?(): void }) {
  const messages = useMessages();
  const { needsArea } = useAreaChoice();
  const [picker, open] = useAreaPicker(onChosen);
  return (
    <>
      {needsArea && (
        <Box
          role="status"
          sx={{
            ...panel,
            ...row,
            flexWrap: 'wrap',
            gap: 1.5,
            p: 2,
            bgcolor: 'tint.green',
            borderColor: 'primary.main',
          }}
        >
          <Typography variant="body2" sx={{ flex: '1 1 200px' }}>
            {messages.region.chooseAreaLead}
          </Typography>
          <Button variant="contained" onClick={open}>
            {messages.region.chooseArea}
          </Button>
        </Box>
      )}
      {picker}
    </>
  );
}
