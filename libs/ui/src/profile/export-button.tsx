import { mdiTrayArrowDown } from '@mdi/js';
import Button from '@mui/material/Button';
import { Icon } from '@synchronia/design';
import type { Account } from '@synchronia/domain';
import { useMessages, useProfile } from '@synchronia/domain/client';
import { useTransition } from 'react';

// Safari may start to read the file well after the click.
const KEEP_FILE_MS = 60_000;

function download(json: string, filename: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export function ExportButton({ account }: { account: Account }) {
  const messages = useMessages();
  const text = messages.profile;
  const { exportData } = useProfile(account);
  const [isBusy, run] = useTransition();
  return (
    <Button
      variant="outlined"
      startIcon={<Icon path={mdiTrayArrowDown} size={20} />}
      aria-disabled={isBusy}
      onClick={() =>
        isBusy ||
        run(async () => void (await exportData((json) => download(json, text.exportFilename))))
      }
    >
      {isBusy ? messages.general.busy : text.exportData}
    </Button>
  );
}
