import { Box, Button, Typography } from '@mui/material';
import {
  ActionButton,
  ConfirmDialog,
  DialogFrame,
  Form,
  FormField,
  greenTag,
  Hint,
  Link,
  rowList,
  SubmitButton,
  Tag,
} from '@synchronia/design';
import { type Application, declineForm, formatDistance } from '@synchronia/domain';
import { useApplicationQueue, useBusinessMessages } from '@synchronia/domain/business';
import { useState } from 'react';
import {
  coralTag,
  dialogBody,
  facts,
  ItemCard,
  textLink,
  useMoment,
  wrapped,
} from '../console-page';
import { findPath } from '../console-paths';
import { OwnerLink } from '../owner-link';
import { QueuePage } from './queue-page';

type Place = Application['places'][number];

export function ApplicationsPage() {
  const { applications: text, cancel } = useBusinessMessages().operator;
  const { queue, ...actions } = useApplicationQueue();
  // Here, because a card goes as soon as its application is decided.
  const [approved, setApproved] = useState<{ name: string; url: string; email: string }>();
  const [owned, setOwned] = useState<{ application: Application; place: Place }>();
  const [declining, setDeclining] = useState<Application>();

  async function approve({ _id, email }: Application, place?: Place) {
    const body = { businessId: place?._id ?? null, evenIfOwned: !!place?.ownerCount };
    const { answer } = await actions.approve(_id, body);
    if (answer) setApproved({ name: answer.business.name, url: answer.url, email });
  }

  async function decline({ _id }: Application, reason: string, close: () => void) {
    const { failure } = await actions.decline(_id, reason);
    if (!failure || failure.code === 'already-decided') close();
    return failure;
  }

  return (
    <>
      <QueuePage text={text} queue={queue}>
        {(application) => (
          <ApplicationCard
            application={application}
            onApprove={async (place) =>
              place?.ownerCount ? setOwned({ application, place }) : approve(application, place)
            }
            onDecline={() => setDeclining(application)}
          />
        )}
      </QueuePage>
      {owned && (
        <ConfirmDialog
          title={text.ownedTitle}
          question={text.ownedQuestion(owned.place.name, owned.application.email)}
          confirmLabel={text.addOwner}
          keepLabel={cancel}
          onConfirm={() => approve(owned.application, owned.place)}
          onClosed={() => setOwned(undefined)}
        />
      )}
      {approved && !owned && (
        <DialogFrame title={text.approved(approved.name)} onClosed={() => setApproved(undefined)}>
          {() => <OwnerLink {...approved} />}
        </DialogFrame>
      )}
      {declining && (
        <DialogFrame
          title={text.declineTitle(declining.name)}
          onClosed={() => setDeclining(undefined)}
        >
          {(close) => (
            <Box sx={dialogBody}>
              <Form
                label={text.decline}
                schema={declineForm}
                initialValues={{ reason: '' }}
                onSubmit={({ reason }) => decline(declining, reason, close)}
              >
                <FormField
                  name="reason"
                  as="textarea"
                  rows={3}
                  label={text.declineReason}
                  hint={text.declineHint}
                />
                <SubmitButton color="error">{text.decline}</SubmitButton>
              </Form>
            </Box>
          )}
        </DialogFrame>
      )}
    </>
  );
}

interface CardProps {
  application: Application;
  /** With a place, that is handed over. With none, a business is made. */
  onApprove(place?: Place): Promise<void>;
  onDecline(): void;
}

const contact = { ...textLink, display: 'inline-flex', alignItems: 'center', minHeight: 32 };

function ApplicationCard({ application, onApprove, onDecline }: CardProps) {
  const { applications: form, operator } = useBusinessMessages();
  const text = operator.applications;
  const moment = useMoment();
  const { name, trade, area, address, phone, email, latitude, longitude, claimedId, places } =
    application;
  const isClaim = places.some(({ _id }) => _id === claimedId);
  return (
    <ItemCard
      title={name}
      tags={claimedId && <Tag>{text.claimTag}</Tag>}
      about={facts(form.trades[trade], area, moment(application.createdAt))}
      actions={
        <>
          <ActionButton variant={isClaim ? 'outlined' : 'contained'} run={() => onApprove()}>
            {places.length || claimedId ? text.approveAsNew : text.approve}
          </ActionButton>
          <Button color="error" onClick={onDecline}>
            {text.decline}
          </Button>
        </>
      }
    >
      <div>
        <Typography>{address}</Typography>
        <Box sx={{ ...wrapped, columnGap: 2, rowGap: 0 }}>
          <Box component="a" href={`tel:${phone}`} sx={contact}>
            {phone}
          </Box>
          <Box component="a" href={`mailto:${email}`} sx={contact}>
            {email}
          </Box>
          <Box
            component="a"
            href={`https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}#map=18/${latitude}/${longitude}`}
            target="_blank"
            rel="noreferrer"
            sx={contact}
          >
            {text.onMap}
          </Box>
        </Box>
      </div>
      {places.map((place) => (
        <Candidate
          key={place._id}
          {...{ place, application }}
          onHandOver={() => onApprove(place)}
        />
      ))}
    </ItemCard>
  );
}

const candidate = {
  ...wrapped,
  justifyContent: 'space-between',
  gap: 1.5,
  p: 1.5,
  borderRadius: 0.75,
  bgcolor: 'tint.sand',
};

function Candidate(props: { place: Place; application: Application; onHandOver(): Promise<void> }) {
  const { applications: form, operator } = useBusinessMessages();
  const text = operator.applications;
  const { _id, name, address, city, distanceMetres, phone, ownerCount } = props.place;
  const isClaimed = _id === props.application.claimedId;
  const isSamePhone = phone === props.application.phone;
  return (
    <Box role="group" aria-label={name} sx={candidate}>
      <Box sx={{ ...rowList, gap: 0.5 }}>
        <Hint>{isClaimed ? text.claimed : text.twin}</Hint>
        <Box sx={wrapped}>
          <Box component={Link} to={findPath('businesses', _id)} sx={textLink}>
            {name}
          </Box>
          {isSamePhone && <Tag sx={greenTag}>{text.samePhone}</Tag>}
          {ownerCount > 0 && <Tag sx={coralTag}>{text.owners(ownerCount)}</Tag>}
        </Box>
        <Hint>
          {facts(
            address || city,
            form.away(formatDistance(distanceMetres)),
            !isSamePhone && phone && text.otherPhone(phone),
          )}
        </Hint>
      </Box>
      <ActionButton variant={isClaimed ? 'contained' : 'outlined'} run={props.onHandOver}>
        {text.handOver}
      </ActionButton>
    </Box>
  );
}
