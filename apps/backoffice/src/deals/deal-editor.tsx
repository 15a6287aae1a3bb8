import { mdiChevronDown, mdiDeleteOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import {
  ConfirmDialog,
  Field,
  Hint,
  Icon,
  PageHeading,
  panel,
  QuietButton,
  row,
  rowList,
  Spinner,
  useOverlay,
  useToast,
} from '@synchronia/design';
import { CATEGORIES } from '@synchronia/domain';
import {
  type DealForm,
  type DealTask,
  useBusinessMessages,
  useDealForm,
} from '@synchronia/domain/business';
import { type FormEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ActionBar, Problem, twoColumns, useFirstFault } from '../page/form-parts';
import { bind, DealOptions } from './deal-options';
import { dealPaths } from './deal-paths';
import { PhotoField, toFile } from './deal-photos';
import { DealPreview } from './deal-preview';

const columns = {
  display: 'grid',
  gap: 2,
  columnGap: 4,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', md: 'minmax(0, 1fr) 320px' },
  maxWidth: 1000,
};

export function DealEditor({ task }: { task: DealTask }) {
  const { posting: text, general } = useBusinessMessages();
  const form = useDealForm(task, toFile);
  const element = useFirstFault(form.tries);
  const [isShrinking, setIsShrinking] = useState(false);
  const navigate = useNavigate();
  const toast = useToast();
  const [discardDialog, askToDiscard] = useOverlay((onClosed) => (
    <ConfirmDialog
      title={general.discardTitle}
      question={general.discardQuestion}
      confirmLabel={general.discard}
      keepLabel={general.keepWriting}
      onConfirm={form.discard}
      onClosed={onClosed}
    />
  ));
  const isBusy = form.isSending || isShrinking;

  async function submit(event: FormEvent) {
    event.preventDefault();
    const outcome = isBusy ? undefined : await form.submit();
    if (!outcome) return;
    const { deal, hasLaterChanges } = outcome;
    const posted = deal.status === 'upcoming' ? text.done.scheduled : text.done.posted;
    const isOnOffer = deal.status === 'live' || deal.status === 'upcoming';
    const done = task.kind !== 'edit' && isOnOffer ? posted : text.done.saved;
    toast({ tone: 'success', message: hasLaterChanges ? text.done.postedEarlier : done });
    // On a slow line the owner may have gone on to the till by now.
    if (element.current)
      void navigate(hasLaterChanges ? dealPaths.edit(deal.id) : dealPaths.list, { replace: true });
  }

  if (!form.isReady) return <Spinner />;
  return (
    <Box component="form" ref={element} noValidate onSubmit={submit} sx={columns}>
      <Box sx={{ gridColumn: '1 / -1' }}>
        <PageHeading>{text.titles[task.kind]}</PageHeading>
        {task.kind !== 'new' && <Hint sx={{ mt: 0.5 }}>{text.promises[task.kind]}</Hint>}
      </Box>
      {/* What is typed while it is on its way would be lost with the draft. */}
      <Box inert={form.isSending} sx={{ ...rowList, gap: 2, opacity: form.isSending ? 0.6 : 1 }}>
        <Box sx={{ ...panel, ...rowList, gap: 2, p: 2 }}>
          <PhotoField
            photos={form.photos}
            error={form.faults.photos}
            {...{ isShrinking, setIsShrinking }}
          />
          <Essentials form={form} />
        </Box>
        <DealOptions form={form} task={task} />
      </Box>
      <Box
        sx={{
          position: { md: 'sticky' },
          top: 24,
          gridRow: { md: '2 / span 3' },
          gridColumn: { md: 2 },
        }}
      >
        <DealPreview form={form} />
      </Box>
      <ActionBar>
        <Problem>{form.failure}</Problem>
        <Button type="submit" variant="contained" size="large" aria-disabled={isBusy}>
          {isBusy ? general.busy : text.submits[task.kind]}
        </Button>
      </ActionBar>
      {form.hasDraft && (
        <Box sx={{ ...row, flexWrap: 'wrap', justifyContent: 'space-between', mt: -2 }}>
          {form.isDraftKept ? (
            <Hint>{text.draftKept}</Hint>
          ) : (
            <Problem>{text.draftNotKept}</Problem>
          )}
          <QuietButton icon={mdiDeleteOutline} onClick={askToDiscard}>
            {text.discard}
          </QuietButton>
        </Box>
      )}
      {discardDialog}
    </Box>
  );
}

function Essentials({ form }: { form: DealForm }) {
  const text = useBusinessMessages().posting;
  return (
    <>
      <Field label={text.headline} placeholder={text.headlineExample} {...bind(form, 'headline')} />
      <Box sx={twoColumns}>
        <Field label={text.price} inputMode="decimal" {...bind(form, 'price')} />
        <Field
          label={text.regularPrice}
          inputMode="decimal"
          placeholder={text.optional}
          {...bind(form, 'regularPrice')}
        />
      </Box>
      <Field
        as="select"
        label={text.category}
        adornment={<Icon path={mdiChevronDown} />}
        {...bind(form, 'category')}
      >
        <option value="" disabled>
          {text.chooseCategory}
        </option>
        {CATEGORIES.map((category) => (
          <option key={category} value={category}>
            {text.card.categories[category]}
          </option>
        ))}
      </Field>
    </>
  );
}
