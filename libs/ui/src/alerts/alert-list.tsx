import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { ALERT_SWITCHES, limits, messages, paths } from '@synchronia/domain';
import { useAlertActions, useAlerts } from '@synchronia/domain/client';
import { useRef } from 'react';
import { Link } from 'react-router-dom';
import { BusinessLogo } from '../businesses/business-logo';
import { rowList } from '../elements/list-row';
import { PageHeading } from '../elements/page-heading';
import { DetailStates } from '../feedback/detail-states';
import { EmptyState } from '../feedback/empty-state';
import { SwitchRow } from '../forms/switch-row';
import emptyPicture from '../pictures/empty-notifications.webp';
import { panel } from '../theme/mixins';
import { AlertRow } from './alert-row';
import { AreaRow } from './area-row';

const text = messages.alerts;

const columns = {
  display: 'grid',
  gap: 3,
  mt: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: '100%', lg: 'minmax(0, 680px) 380px' },
};

function NoAlerts() {
  return (
    <EmptyState
      picture={emptyPicture}
      heading={<Typography variant="h2">{text.emptyTitle}</Typography>}
      text={text.emptyText}
    >
      <Button variant="contained" component={Link} to={paths.home}>
        {messages.general.goHome}
      </Button>
    </EmptyState>
  );
}

export function AlertList() {
  const { remove, setSwitch } = useAlertActions();
  const frame = useRef<HTMLDivElement>(null);
  // The button that was pressed is about to go, and would drop the keyboard at the page's top.
  const removing = (id: string) => () =>
    remove(id).then(() => frame.current?.focus({ preventScroll: true }));

  return (
    <Box ref={frame} tabIndex={-1} sx={{ '&:focus-visible': { outline: 'none' } }}>
      <PageHeading>{text.heading}</PageHeading>
      <DetailStates detail={useAlerts()}>
        {({ businesses, areas, switchedOff }) => (
          <Box sx={columns}>
            {businesses.length + areas.length === 0 ? (
              <NoAlerts />
            ) : (
              <Box sx={rowList}>
                {areas.map((area) => (
                  <AreaRow key={area._id} area={area} onRemove={removing(area._id)} />
                ))}
                {businesses.map(({ _id, bsnId, title, logo }) => (
                  <AlertRow
                    key={_id}
                    title={title}
                    link={{ to: paths.business(bsnId) }}
                    picture={<BusinessLogo name={title} logo={logo} sizePx={48} />}
                    onRemove={removing(_id)}
                  >
                    {text.everyDeal}
                  </AlertRow>
                ))}
                <Typography variant="body2" sx={{ color: 'text.secondary' }}>
                  {text.count(businesses.length + areas.length, limits.alertsPerUser)}
                </Typography>
              </Box>
            )}
            <Box sx={{ ...panel, display: 'grid', gap: 1.5, p: 2.5 }}>
              <Typography variant="h3" component="h2">
                {text.switchesTitle}
              </Typography>
              {ALERT_SWITCHES.map((kind) => (
                <SwitchRow
                  key={kind}
                  isOn={!switchedOff.includes(kind)}
                  save={(isOn) => setSwitch(kind, isOn)}
                >
                  {text.switches[kind]}
                </SwitchRow>
              ))}
            </Box>
          </Box>
        )}
      </DetailStates>
    </Box>
  );
}
