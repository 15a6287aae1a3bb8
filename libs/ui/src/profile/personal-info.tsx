import { mdiPencilOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { DialogFrame, Hint, Icon, Link, row, SectionHeading, SwitchRow } from '@synchronia/design';
import { type Account, paths, shownProfile } from '@synchronia/domain';
import { useAccountRefresh, useMessages, useProfile } from '@synchronia/domain/client';
import { useState } from 'react';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';
import { VerifiedBadge } from '../community/person-row';
import defaultAvatar from '../pictures/default-avatar.webp';
import { BlockedPeople } from '../safety/blocking';
import { ExportButton } from './export-button';
import { ProfileSection } from './profile-hub';
import { UserAvatar } from './user-avatar';

const spread = { ...row, flexWrap: 'wrap', justifyContent: 'space-between' };

/** The user's own profile, privacy settings and blocked people. */
export function PersonalInfo({ account }: { account: Account }) {
  const messages = useMessages();
  const text = messages.profile;
  const { profession, about } = shownProfile(account, messages);
  const facts = [
    [text.email, account.email],
    [text.profession, profession || text.noProfession],
    [text.about, about || text.defaultAbout],
  ];

  return (
    <ProfileSection title={text.personalInfo}>
      <Box sx={{ ...row, gap: 2 }}>
        <PhotoPreview photo={account.profileimage} />
        <Box sx={{ ...spread, flex: 1, gap: 1 }}>
          <Box sx={{ ...row, gap: 0.75 }}>
            <Typography variant="h3" component="p">
              {account.username}
            </Typography>
            {account.isVerified && <VerifiedBadge />}
          </Box>
          <Button
            component={Link}
            to={paths.editProfile(account._id, account.uid)}
            variant="contained"
            startIcon={<Icon path={mdiPencilOutline} size={20} />}
          >
            {text.edit}
          </Button>
        </Box>
      </Box>
      <Box component="dl" sx={{ m: 0, display: 'grid', gap: 2 }}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <Typography component="dt" variant="body2" sx={{ color: 'text.secondary' }}>
              {label}
            </Typography>
            <Typography component="dd" sx={{ whiteSpace: 'pre-line' }}>
              {value}
            </Typography>
          </div>
        ))}
      </Box>
      <ConfirmEmailPrompt reason={text.unconfirmed} />
      <PrivacyPanel account={account} />
      <BlockedPeople />
    </ProfileSection>
  );
}

/** An avatar that opens the whole photo. */
function PhotoPreview({ photo }: { photo: string }) {
  const text = useMessages().profile;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ButtonBase
        aria-label={text.viewPhoto}
        onClick={() => setIsOpen(true)}
        sx={{ borderRadius: '50%' }}
      >
        <UserAvatar photo={photo} sizePx={88} />
      </ButtonBase>
      {isOpen && (
        <DialogFrame title={text.photo} onClosed={() => setIsOpen(false)}>
          {() => (
            <Box
              component="img"
              src={photo || defaultAvatar}
              alt={text.photo}
              sx={{ width: '100%', aspectRatio: '1', objectFit: 'contain', bgcolor: 'tint.sand' }}
            />
          )}
        </DialogFrame>
      )}
    </>
  );
}

const setting = { ...row, justifyContent: 'space-between', gap: 1.5 };

function PrivacyPanel({ account }: { account: Account }) {
  const text = useMessages().profile;
  const { setHidden } = useProfile(account);
  useAccountRefresh();

  return (
    <Box sx={{ pt: 2.5, borderTop: 1, borderColor: 'divider', display: 'grid', gap: 2 }}>
      <SectionHeading>{text.privacy}</SectionHeading>
      <SwitchRow
        isOn={account.isHidden}
        save={setHidden}
        savingText={text.saving}
        hint={text.hideHint}
      >
        {text.hide}
      </SwitchRow>
      <Box sx={{ ...setting, flexWrap: 'wrap' }}>
        <Hint>{text.exportHint}</Hint>
        <ExportButton account={account} />
      </Box>
    </Box>
  );
}
