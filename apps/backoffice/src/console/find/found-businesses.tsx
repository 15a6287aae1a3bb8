import { Box, Button } from '@mui/material';
import {
  ActionButton,
  ConfirmDialog,
  DialogFrame,
  Form,
  FormField,
  Hint,
  Link,
  SubmitButton,
  Tag,
} from '@synchronia/design';
import { type FoundBusiness, ownerLinkForm } from '@synchronia/domain';
import {
  useBusinessMessages,
  useFoundBusinesses,
  useRecordActions,
} from '@synchronia/domain/business';
import { useState } from 'react';
import { coralTag, dialogBody, facts, ItemCard, textLink, wrapped } from '../console-page';
import { findPath, historyPath } from '../console-paths';
import { OwnerLink } from '../owner-link';
import { FoundList, type Search } from './found-list';
import { MergeDialog } from './merge-dialog';

type DialogProps = { business: FoundBusiness; onClosed(): void };

const DIALOGS = { link: OwnerLinkDialog, merge: MergeDialog, remove: RemoveDialog };

export function FoundBusinesses({ typed, takenDown, twins }: Search & { twins: boolean }) {
  const [open, setOpen] = useState<{ dialog: keyof typeof DIALOGS; business: FoundBusiness }>();
  const Dialog = open && DIALOGS[open.dialog];
  return (
    <>
      <FoundList detail={useFoundBusinesses(typed, takenDown, twins)}>
        {(business) => (
          <BusinessCard business={business} onOpen={(dialog) => setOpen({ dialog, business })} />
        )}
      </FoundList>
      {Dialog && <Dialog business={open.business} onClosed={() => setOpen(undefined)} />}
    </>
  );
}

function BusinessCard({
  business,
  onOpen,
}: {
  business: FoundBusiness;
  onOpen(dialog: keyof typeof DIALOGS): void;
}) {
  const { find: text, ownerLink, merge } = useBusinessMessages().operator;
  const { restore } = useRecordActions();
  const { _id, isTakenDown } = business;
  return (
    <ItemCard
      title={business.name}
      tags={isTakenDown && <Tag sx={coralTag}>{text.takenDown.businesses}</Tag>}
      about={facts(business.address, business.city, business.phone)}
      actions={
        <>
          {isTakenDown ? (
            <ActionButton variant="outlined" run={() => restore('businesses', business)}>
              {text.restore}
            </ActionButton>
          ) : (
            <Button variant="outlined" onClick={() => onOpen('link')}>
              {ownerLink.open}
            </Button>
          )}
          <Button variant="outlined" onClick={() => onOpen('merge')}>
            {merge.open}
          </Button>
          <Button component={Link} to={historyPath(_id)}>
            {text.history}
          </Button>
          {!isTakenDown && (
            <Button color="error" onClick={() => onOpen('remove')}>
              {text.takeDown.businesses}
            </Button>
          )}
        </>
      }
    >
      <div>
        <Box sx={{ ...wrapped, columnGap: 2 }}>
          <Box component={Link} to={findPath('deals', _id)} sx={textLink}>
            {text.deals(business.liveDeals)}
          </Box>
          <Box component={Link} to={findPath('reviews', _id)} sx={textLink}>
            {text.reviews(business.reviews)}
          </Box>
          {text.followers(business.followers)}
        </Box>
        <Hint sx={{ mt: 0.5 }}>
          {text.owners(business.owners.map((name) => name || text.unnamedOwner))}
        </Hint>
      </div>
    </ItemCard>
  );
}

function RemoveDialog({ business, onClosed }: DialogProps) {
  const { find: text, cancel } = useBusinessMessages().operator;
  const { takeDown } = useRecordActions();
  return (
    <ConfirmDialog
      title={text.removeTitle(business.name)}
      question={text.removeQuestion}
      confirmLabel={text.takeDown.businesses}
      keepLabel={cancel}
      onConfirm={() => takeDown('businesses', business)}
      onClosed={onClosed}
    />
  );
}

function OwnerLinkDialog({ business, onClosed }: DialogProps) {
  const text = useBusinessMessages().operator.ownerLink;
  const { makeOwnerLink } = useRecordActions();
  const [link, setLink] = useState<{ url: string; email: string }>();

  async function submit({ email }: { email: string }) {
    const { answer, failure } = await makeOwnerLink(business._id, email);
    if (answer) setLink({ url: answer.url, email });
    return failure;
  }

  const form = (
    <Box sx={dialogBody}>
      <Form
        label={text.open}
        schema={ownerLinkForm}
        initialValues={{ email: '' }}
        onSubmit={submit}
      >
        <FormField
          name="email"
          type="email"
          autoComplete="off"
          label={text.email}
          hint={text.emailHint}
        />
        <SubmitButton>{text.make}</SubmitButton>
      </Form>
    </Box>
  );
  return (
    <DialogFrame title={text.title(business.name)} onClosed={onClosed}>
      {() => (link ? <OwnerLink {...link} /> : form)}
    </DialogFrame>
  );
}
