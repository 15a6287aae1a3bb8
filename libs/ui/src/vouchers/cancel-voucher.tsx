import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { messages } from '@synchronia/domain';
import { useVoucherActions } from '@synchronia/domain/client';
import { useState } from 'react';
import { BusyButton } from '../elements/busy-button';
import { DialogFrame } from '../elements/dialog-frame';

const text = messages.vouchers;

export function CancelVoucher({ voucherId }: { voucherId: string }) {
  const { isBusy, cancel } = useVoucherActions();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button color="error" onClick={() => setIsAsking(true)}>
        {text.cancel}
      </Button>
      {isAsking && (
        <DialogFrame title={text.cancel} onClosed={() => setIsAsking(false)}>
          {(close) => (
            <Box sx={{ display: 'grid', gap: 1, p: 2.5, pt: 0 }}>
              <Typography sx={{ mb: 1 }}>{text.cancelQuestion}</Typography>
              <BusyButton
                variant="contained"
                color="error"
                isBusy={isBusy}
                onClick={() => cancel(voucherId).then(close)}
              >
                {text.confirmCancel}
              </BusyButton>
              <Button onClick={close}>{text.keep}</Button>
            </Box>
          )}
        </DialogFrame>
      )}
    </>
  );
}
