import { mdiContentCopy } from '@mdi/js';
import { Box, Button, Typography } from '@mui/material';
import { Field, Icon, QrCode, rowList, useToast } from '@synchronia/design';
import { useBusinessMessages } from '@synchronia/domain/business';

interface Props {
  url: string;
  /** In place of the usual sentence and label. */
  lead?: string;
  label?: string;
  hint?: string;
}

/** A dialog's body: a link that lets someone in, to scan or to copy. */
export function HandOver({ url, lead, label, hint }: Props) {
  const text = useBusinessMessages().staff;
  const showToast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ tone: 'success', message: text.copied });
    } catch {
      showToast({ tone: 'info', message: text.notCopied });
    }
  }

  return (
    <Box sx={{ ...rowList, gap: 2, px: 2.5, pb: 2.5 }}>
      <Typography role="status">{lead || text.linkText}</Typography>
      <Box sx={{ textAlign: 'center' }}>
        <QrCode text={url} label={text.linkCode} width={260} />
      </Box>
      <Field
        label={label ?? text.link}
        hint={hint}
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant="contained"
        onClick={copy}
        startIcon={<Icon path={mdiContentCopy} size={20} />}
      >
        {text.copyLink}
      </Button>
    </Box>
  );
}
