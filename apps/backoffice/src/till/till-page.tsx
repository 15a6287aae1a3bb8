import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Field, Hint, PageHeading, panel, row } from '@synchronia/design';
import { type Till, useBusinessMessages, useCodeEntry, useTill } from '@synchronia/domain/business';
import { UndoButton, VerdictScreen } from './verdict-screen';
import { Viewfinder } from './viewfinder';

const layout = {
  display: 'grid',
  gap: { xs: 1.5, md: 4 },
  mt: { xs: 1.5, md: 3 },
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', md: 'minmax(0, 520px) minmax(0, 400px)' },
};

/** The first screen: scan a voucher or type its code. */
export default function TillPage() {
  const text = useBusinessMessages().till;
  const till = useTill();
  return (
    <>
      <PageHeading>{text.title}</PageHeading>
      <Box sx={layout}>
        <Viewfinder onRead={till.scan} />
        <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: '100%' }}>
          <CodeForm till={till} />
          <LastRedeemed till={till} />
        </Box>
      </Box>
      {till.screen && <VerdictScreen till={till} screen={till.screen} />}
    </>
  );
}

const form = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: 1,
  alignItems: 'start',
  '& input': { height: 52, font: '700 1.375rem monospace', textTransform: 'uppercase' },
};

function CodeForm({ till }: { till: Till }) {
  const text = useBusinessMessages().till;
  const { typed, fault, type, submit } = useCodeEntry(till);
  return (
    <Box
      component="form"
      sx={form}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Field
        label={text.codeLabel}
        name="code"
        placeholder="ABCD-2345"
        value={typed}
        error={fault}
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => target.select()}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" variant="contained" size="large" sx={{ mt: 3.25 }}>
        {text.check}
      </Button>
    </Box>
  );
}

/** A slip is often seen only once the next customer is there. */
function LastRedeemed({ till: { last, undo } }: { till: Till }) {
  const text = useBusinessMessages().till;
  if (!last) return null;
  return (
    <Box sx={{ ...panel, ...row, gap: 1, py: 1, pl: 2, pr: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Hint>{text.lastRedeemed}</Hint>
        <Box sx={{ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}>
          <b>{last.voucher.headline}</b>
        </Box>
      </Box>
      <UndoButton shown={last} onUndo={undo} variant="outlined" />
    </Box>
  );
}
