import { mdiTable, mdiTableArrowUp } from '@mdi/js';
import { Box } from '@mui/material';
import {
  BusyButton,
  DetailStates,
  Hint,
  Icon,
  IconRow,
  panel,
  rowList,
  SectionHeading,
  SwitchRow,
} from '@synchronia/design';
import { consoleLimits } from '@synchronia/domain';
import { useBusinessMessages, useSheets } from '@synchronia/domain/business';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ConsolePage, facts, useMoment } from '../console-page';
import { consolePaths } from '../console-paths';
import { Progress } from './progress';

export function SheetsPage() {
  const text = useBusinessMessages().operator.sheets;
  const moment = useMoment();
  const navigate = useNavigate();
  const { sheets, sentShare, upload } = useSheets();
  const [sync, setSync] = useState(false);
  const [overwrite, setOverwrite] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = '';
    const id = file && (await upload(file, { filename: file.name, sync, overwrite }));
    if (id && picker.current) await navigate(`${consolePaths.sheets}/${id}`);
  }

  return (
    <ConsolePage title={text.title}>
      <Box sx={{ ...panel, ...rowList, gap: 2, p: 2 }}>
        <Hint>{text.lead(consoleLimits.sheetBytes / 2 ** 20)}</Hint>
        <SwitchRow isOn={sync} save={async (isOn) => setSync(isOn)} hint={text.syncHint}>
          {text.sync}
        </SwitchRow>
        <SwitchRow
          isOn={overwrite}
          save={async (isOn) => setOverwrite(isOn)}
          hint={text.overwriteHint}
        >
          {text.overwrite}
        </SwitchRow>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label={text.choose}
          onChange={({ target }) => void send(target)}
        />
        <BusyButton
          variant="contained"
          size="large"
          isBusy={sentShare !== undefined}
          onClick={() => picker.current?.click()}
          startIcon={<Icon path={mdiTableArrowUp} />}
          sx={{ justifySelf: { sm: 'start' } }}
        >
          {text.choose}
        </BusyButton>
        {sentShare !== undefined && <Progress label={text.uploading} share={sentShare} />}
      </Box>
      <DetailStates detail={sheets}>
        {(recent) =>
          recent.length > 0 && (
            <Box sx={rowList}>
              <SectionHeading>{text.recent}</SectionHeading>
              {recent.map(({ _id, filename, status, createdAt }) => (
                <IconRow
                  key={_id}
                  link={{ to: `${consolePaths.sheets}/${_id}` }}
                  icon={mdiTable}
                  title={filename}
                  hint={facts(text.statuses[status], moment(createdAt))}
                  isDangerous={status === 'failed'}
                />
              ))}
            </Box>
          )
        }
      </DetailStates>
    </ConsolePage>
  );
}
