import { mdiTrashCanOutline } from '@mdi/js';
import { Box, Typography } from '@mui/material';
import {
  ActionButton,
  ConfirmDialog,
  Field,
  Hint,
  ListStates,
  PageHeading,
  panel,
  QuietButton,
  row,
  rowList,
  RowSkeletons,
} from '@synchronia/design';
import { formatMoment } from '@synchronia/domain';
import { useBusinessMessages, useOwnUpdates } from '@synchronia/domain/business';
import { useState } from 'react';

export default function UpdatesPage() {
  const { voice: text, staff, general, fields } = useBusinessMessages();
  const { updates, followers, draft, write, post, remove } = useOwnUpdates();
  const [doomedId, setDoomedId] = useState<string>();
  const [wasEmpty, setWasEmpty] = useState(false);

  async function submit() {
    setWasEmpty(!draft.trim());
    if (draft.trim()) await post();
  }

  return (
    <Box sx={{ ...rowList, gap: 2, maxWidth: 720 }}>
      <PageHeading>{staff.places.updates}</PageHeading>
      <Field
        as="textarea"
        rows={3}
        label={text.newUpdate}
        placeholder={text.updateExample}
        hint={text.reach(followers)}
        error={wasEmpty && !draft.trim() ? fields.required : undefined}
        value={draft}
        onChange={({ target }) => write(target.value)}
      />
      <ActionButton
        variant="contained"
        size="large"
        run={submit}
        sx={{ justifySelf: { sm: 'start' } }}
      >
        {text.post}
      </ActionButton>
      <ListStates list={updates} skeleton={<RowSkeletons />} empty={<Hint>{text.noUpdates}</Hint>}>
        {(items) =>
          items.map((update) => (
            <Box key={update._id} component="article" sx={{ ...panel, px: 2, pb: 2 }}>
              <Box sx={{ ...row, justifyContent: 'space-between', mr: -1 }}>
                <Hint>{formatMoment(update.createdAt, general.language)}</Hint>
                <QuietButton icon={mdiTrashCanOutline} onClick={() => setDoomedId(update._id)}>
                  {text.deleteUpdate}
                </QuietButton>
              </Box>
              <Typography sx={{ whiteSpace: 'pre-line' }}>{update.text}</Typography>
            </Box>
          ))
        }
      </ListStates>
      {doomedId && (
        <ConfirmDialog
          title={text.deleteTitle}
          question={text.deleteQuestion}
          confirmLabel={text.deleteUpdate}
          keepLabel={staff.cancel}
          onConfirm={() => remove(doomedId)}
          onClosed={() => setDoomedId(undefined)}
        />
      )}
    </Box>
  );
}
