import { mdiChevronDown, mdiCrosshairsGps } from '@mdi/js';
import { Box, Typography } from '@mui/material';
import {
  BusyButton,
  Field,
  Hint,
  Icon,
  OnDemand,
  rowList,
  Skeleton,
  TextButton,
} from '@synchronia/design';
import { type Coordinates, formatDistance, metresBetween, nearestTo } from '@synchronia/domain';
import { useBusinessMessages, usePinSources } from '@synchronia/domain/business';
import { useFormikContext } from 'formik';
import { lazy, useId, useState } from 'react';

// A form that is filled in by "I am here" must not be lost because the map's code did not arrive.
const PinMap = lazy<(typeof import('./pin-map'))['default']>(() =>
  import('./pin-map').catch(() => ({ default: () => null })),
);

const MAP_HEIGHT_PX = 260;
const ZOOMS = { here: 17, town: 15 };

type Values = Record<keyof Coordinates, string>;

/** The form's pin, once it has one. */
export function usePin(): Coordinates | undefined {
  const { latitude, longitude } = useFormikContext<Values>().values;
  return latitude && longitude ? { latitude: +latitude, longitude: +longitude } : undefined;
}

/** Fills a form's `latitude` and `longitude`. The map comes once there is somewhere to show. */
export function PinField() {
  const { applications: text, general } = useBusinessMessages();
  const { errors, submitCount, setValues } = useFormikContext<Values>();
  const id = useId();
  const pin = usePin();
  const [view, setView] = useState<Coordinates & { zoom: number }>();
  // A draft that came back after a reload has a pin, and no view yet.
  if (pin && !view) setView({ ...pin, zoom: ZOOMS.here });
  const sources = usePinSources((position) => goTo(position, ZOOMS.here));
  const { areas, tiles, locating } = sources;

  const setPin = ({ latitude, longitude }: Coordinates) =>
    void setValues((values) => ({
      ...values,
      latitude: latitude.toFixed(6),
      longitude: longitude.toFixed(6),
    }));

  function goTo({ latitude, longitude }: Coordinates, zoom: number) {
    setPin({ latitude, longitude });
    setView({ latitude, longitude, zoom });
  }

  function chooseTown(town?: Coordinates) {
    sources.stopLocating();
    if (town) goTo(town, ZOOMS.town);
  }

  const nearest = pin && nearestTo(pin, areas);
  const fault = pin ? (errors.latitude ?? errors.longitude) : text.pinMissing;
  const error = submitCount > 0 ? fault : undefined;
  return (
    <Box role="group" aria-labelledby={id} sx={{ ...rowList, gap: 1.5 }}>
      <Typography id={id} variant="subtitle2" component="p" sx={{ mb: -1 }}>
        {text.where}
      </Typography>
      <BusyButton
        variant="outlined"
        size="large"
        isBusy={locating === 'waiting'}
        onClick={sources.locate}
        startIcon={<Icon path={mdiCrosshairsGps} />}
      >
        {locating === 'waiting' ? text.locating : text.iAmHere}
      </BusyButton>
      {locating === 'failed' && (
        <Typography role="alert" variant="body2" sx={{ color: 'error.main' }}>
          {text.locationFailed}
        </Typography>
      )}
      <Field
        as="select"
        label={text.town}
        value={nearest ? areas.indexOf(nearest) : ''}
        onChange={({ target }) => chooseTown(areas[+target.value])}
        error={error}
        adornment={<Icon path={mdiChevronDown} />}
      >
        {!nearest && <option value="">{text.chooseTown}</option>}
        {areas.map(({ name, county }, index) => (
          <option key={index} value={index}>
            {name === county ? name : `${name}, ${county}`}
          </option>
        ))}
      </Field>
      {sources.areasFailure && (
        <Hint>
          {sources.areasFailure.message}{' '}
          <TextButton onClick={sources.retry}>{general.retry}</TextButton>
        </Hint>
      )}
      {pin && view && (
        <>
          <OnDemand fallback={<Skeleton heightPx={MAP_HEIGHT_PX} />}>
            <PinMap
              view={view}
              tiles={tiles}
              heightPx={MAP_HEIGHT_PX}
              onMove={(moved) => {
                sources.stopLocating();
                setPin(moved);
              }}
            />
          </OnDemand>

          <div>
            <Typography role="status" variant="subtitle2" component="p">
              {text.pinAt(`${pin.latitude.toFixed(5)}, ${pin.longitude.toFixed(5)}`)}
              {nearest &&
                ` · ${text.from(formatDistance(metresBetween(pin, nearest)), nearest.name)}`}
            </Typography>
            <Hint>{tiles ? text.mapHint : text.noStreetsHint}</Hint>
          </div>
        </>
      )}
    </Box>
  );
}
