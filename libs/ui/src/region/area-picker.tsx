import { mdiCrosshairsGps, mdiMagnify, mdiMapMarkerOutline } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { DialogFrame, FailureState, Field, Icon, Spinner } from '@synchronia/design';
import type { Area } from '@synchronia/domain';
import { useAreaChoice, useAreaSearch, useMessages } from '@synchronia/domain/client';
import { useState } from 'react';

interface Props {
  onChosen?(): void;
  onClosed(): void;
}

export default function AreaPicker({ onChosen, onClosed }: Props) {
  const text = useMessages().region;
  const [search, setSearch] = useState('');
  const { areas, failure, retry } = useAreaSearch(search);
  const { choose, followDevice } = useAreaChoice();

  return (
    <DialogFrame title={text.chooseArea} onClosed={onClosed}>
      {(close) => {
        function pick(area: Area | null) {
          if (area) {
            choose(area);
            onChosen?.();
          } else {
            void followDevice().then((isFound) => isFound && onChosen?.());
          }
          close();
        }
        return (
          <>
            <Box sx={{ px: 2.5, pb: 1 }}>
              <Field
                label={text.searchAreas}
                type="search"
                autoComplete="off"
                value={search}
                onChange={({ target }) => setSearch(target.value)}
                adornment={<Icon path={mdiMagnify} />}
              />
              <Button
                onClick={() => pick(null)}
                startIcon={<Icon path={mdiCrosshairsGps} size={20} />}
                sx={{ mt: 1, ml: -1, px: 1.5 }}
              >
                {text.useMyLocation}
              </Button>
            </Box>
            <Box
              sx={{
                height: 420,
                overflowY: 'auto',
                px: 1,
                pb: 1,
                borderTop: 1,
                borderColor: 'divider',
              }}
            >
              {failure ? <FailureState failure={failure} onRetry={retry} /> : !areas && <Spinner />}
              {areas?.length === 0 && (
                <Typography sx={{ p: 3, color: 'text.secondary' }}>{text.noAreaFound}</Typography>
              )}
              {search.trim() ? (
                <AreaOptions areas={areas ?? []} onPick={pick} />
              ) : (
                <>
                  <AreaGroup
                    title={text.withDeals}
                    areas={areas?.filter((area) => area.hasDeals)}
                    onPick={pick}
                  />
                  <AreaGroup
                    title={text.otherAreas}
                    areas={areas?.filter((area) => !area.hasDeals)}
                    onPick={pick}
                  />
                </>
              )}
            </Box>
          </>
        );
      }}
    </DialogFrame>
  );
}

const option = {
  width: '100%',
  minHeight: 48,
  gap: 1.5,
  px: 1.5,
  borderRadius: 0.75,
  textAlign: 'left',
  typography: 'body1',
  '&:hover': { bgcolor: 'tint.green' },
  '& span': { flex: 1 },
  '& small, & svg': { color: 'text.secondary' },
};

interface OptionsProps {
  areas: Area[];
  onPick(area: Area): void;
}

function AreaGroup({
  title,
  areas = [],
  onPick,
}: { title: string; areas?: Area[] } & Pick<OptionsProps, 'onPick'>) {
  if (!areas.length) return null;
  return (
    <section aria-label={title}>
      <Typography
        variant="subtitle2"
        component="h3"
        sx={{ px: 1.5, pt: 2, pb: 0.5, color: 'text.secondary' }}
      >
        {title}
      </Typography>
      <AreaOptions areas={areas} onPick={onPick} />
    </section>
  );
}

function AreaOptions({ areas, onPick }: OptionsProps) {
  return areas.map((area) => (
    <ButtonBase key={`${area.name} ${area.county}`} onClick={() => onPick(area)} sx={option}>
      <Icon path={mdiMapMarkerOutline} size={20} />
      <span>{area.name}</span> {area.county !== area.name && <small>{area.county}</small>}
    </ButtonBase>
  ));
}
