import { mdiPencilOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type Account, accountDefaults, messages, paths } from '@synchronia/domain';
import { Link } from 'react-router-dom';
import { ConfirmEmailPrompt } from '../auth/confirm-email-prompt';
import { VerifiedBadge } from '../community/verified-badge';
import { Icon } from '../elements/icon';
import { BlockedPeople } from '../safety/blocked-people';
import { row } from '../theme/mixins';
import { PhotoPreview } from './photo-preview';
import { PrivacyPanel } from './privacy-panel';
import { ProfileSection } from './profile-section';

const text = messages.profile;
const spread = { ...row, flexWrap: 'wrap', justifyContent: 'space-between' };

export function PersonalInfo({ account }: { account: Account }) {
  const facts = [
    [text.email, account.email],
    [text.profession, account.profession || text.noProfession],
    [text.about, account.about || accountDefaults.about],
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
