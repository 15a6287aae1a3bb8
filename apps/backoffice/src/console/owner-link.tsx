import { mdiContentCopy } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import { Field, Icon, QrCode, useToast } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';
import { dialogBody } from './console-page';

/** A dialog's body: the link, for when its mail is slow or the owner is standing here. */
export function OwnerLink({ url, email }: { url: string; email?: string }) {
  const text = useBusinessMessages().operator.ownerLink;
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ tone: 'success', message: text.copied });
    } catch {
      showToast({ tone: 'info', message: text.copyFailed });
    }
  }

  return (
    <Box sx={dialogBody}>
      {email && <Typography role="status">{text.mailed(email)}</Typography>}
      <Box sx={{ textAlign: 'center' }}>
        <QrCode text={url} label={text.code} width={200} />
      </Box>
      <Field
        label={text.label}
        hint={text.hint}
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant="contained"
        onClick={copy}
        startIcon={<Icon path={mdiContentCopy} size={20} />}
      >
        {text.copy}
      </Button>
    </Box>
  );
}
