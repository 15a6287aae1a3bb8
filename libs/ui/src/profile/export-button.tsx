import { mdiTrayArrowDown } from '@mdi/js';
import Button from '@mui/material/Button';
import { type Account, messages } from '@synchronia/domain';
import { useProfile } from '@synchronia/domain/client';
import { useTransition } from 'react';
import { Icon } from '../elements/icon';

const text = messages.profile;
// Safari may start to read the file well after the click.
const KEEP_FILE_MS = 60_000;

function download(json: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = text.exportFilename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

export function ExportButton({ account }: { account: Account }) {
  const { exportData } = useProfile(account);
  const [isBusy, run] = useTransition();
  return (
    <Button
      variant="outlined"
      startIcon={<Icon path={mdiTrayArrowDown} size={20} />}
      aria-disabled={isBusy}
      onClick={() => isBusy || run(async () => void (await exportData(download)))}
    >
      {isBusy ? messages.auth.busy : text.exportData}
    </Button>
  );
}
