import { mdiTrayArrowDown } from '@mdi/js';
import { ActionButton, Icon } from '@synchronia/design';
import type { Account } from '@synchronia/domain';
import { useMessages, useProfile } from '@synchronia/domain/client';
import { saveFile } from '../share/save-file';

export function ExportButton({ account }: { account: Account }) {
  const text = useMessages().profile;
  const { exportData } = useProfile(account);

  return (
    <ActionButton
      variant="outlined"
      startIcon={<Icon path={mdiTrayArrowDown} size={20} />}
      run={() => exportData((json) => saveFile(json, text.exportFilename, 'application/json'))}
    >
      {text.exportData}
    </ActionButton>
  );
}
