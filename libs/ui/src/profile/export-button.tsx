import { mdiTrayArrowDown } from '@mdi/js';
import { ActionButton, Icon } from '@synchronia/design';
import type { Account } from '@synchronia/domain';
import { useMessages, useProfile } from '@synchronia/domain/client';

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
  const text = useMessages().profile;
  const { exportData } = useProfile(account);

  return (
    <ActionButton
      variant="outlined"
      startIcon={<Icon path={mdiTrayArrowDown} size={20} />}
      run={() => exportData((json) => download(json, text.exportFilename))}
    >
      {text.exportData}
    </ActionButton>
  );
}
