import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Brand, DetailStates, Link, pageColumn } from '@synchronia/design';
import { type Group, loginFor, LoginPanel, type Messages, paths } from '@synchronia/domain';
import { useInvitation, useMessages } from '@synchronia/domain/client';
import { AtThumb } from './at-thumb';
import { GroupSummary } from './group-summary';

function signUpLabel({ status, dealStatus }: Group, text: Messages['groups']) {
  if (status === 'open') return text.signUpToJoin;
  return dealStatus === 'live' ? text.signUpToStart : text.signUpForOthers;
}

/** The login screen, after which an open group's seat is taken. */
function wayIn({ _id: id, status }: Group, panel: LoginPanel) {
  const login = status === 'open' ? `${loginFor({ action: 'join', id })}&` : `${paths.login}?`;
  return { component: Link, to: `${login}panel=${panel}`, state: { returnTo: paths.group(id) } };
}

/** A group as a friend with no account sees it. */
export function Invitation({ groupId }: { groupId: string }) {
  const text = useMessages().groups;
  return (
    <Box component="main" sx={{ ...pageColumn, maxWidth: 1104, pt: { xs: 1, md: 2.75 }, pb: 4 }}>
      <Box sx={{ display: 'flex', mb: { md: 4 } }}>
        <Brand component={Link} to={paths.landing} />
      </Box>
      <DetailStates detail={useInvitation(groupId)}>
        {(group) => (
          <>
            <Typography variant="h2" component="p" sx={{ my: 1.5, color: 'secondary.main' }}>
              {text.invited}
            </Typography>
            <GroupSummary group={group}>
              <AtThumb>
                <Button variant="contained" size="large" {...wayIn(group, LoginPanel.signUp)}>
                  {signUpLabel(group, text)}
                </Button>
              </AtThumb>
              <Button {...wayIn(group, LoginPanel.login)} sx={{ my: -1 }}>
                {text.haveAccount}
              </Button>
            </GroupSummary>
          </>
        )}
      </DetailStates>
    </Box>
  );
}
