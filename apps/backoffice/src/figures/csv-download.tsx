import Box from '@mui/material/Box';
import { ActionButton, Field, Hint, SectionHeading } from '@synchronia/design';
import { useBusinessMessages, useRedemptionsCsv } from '@synchronia/domain/business';
import { useState } from 'react';

function save({ name, text }: { name: string; text: string }) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The redemptions of any days, which start as the week on screen. */
export function CsvDownload({ week, sx }: { week: { from: string; to: string }; sx: object }) {
  const text = useBusinessMessages().figures.csv;
  const [days, setDays] = useState({ from: week.from, to: week.to });
  const { make, problem } = useRedemptionsCsv();

  async function download() {
    const file = await make(days);
    if (file) save(file);
  }

  return (
    <Box component="section" sx={sx}>
      <div>
        <SectionHeading>{text.title}</SectionHeading>
        <Hint>{text.hint}</Hint>
      </div>
      <Box
        sx={{
          display: 'grid',
          gap: 1,
          gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))',
        }}
      >
        {(['from', 'to'] as const).map((end) => (
          <Field
            key={end}
            type="date"
            label={text[end]}
            value={days[end]}
            onChange={({ target }) => setDays({ ...days, [end]: target.value })}
          />
        ))}
      </Box>
      {problem && <b role="alert">{problem}</b>}
      <ActionButton variant="outlined" run={download}>
        {text.download}
      </ActionButton>
    </Box>
  );
}
