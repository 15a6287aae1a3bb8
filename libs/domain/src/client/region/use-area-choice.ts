import { toFailure } from '../../contracts/failure';
import type { Area } from '../../region/area';
import type { Coordinates } from '../../region/coordinates';
import { notifyError } from '../notices/notices.slice';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { chooseArea, followDevice } from './location';

export function useAreaChoice() {
  const dispatch = useClientDispatch();
  return {
    ...useClientSelector((state) => state.location),
    choose: (area: Area) => void dispatch(chooseArea(area)),
    /** Chooses a point that has no name of its own. */
    chooseSpot: (spot: Coordinates) => void dispatch(chooseArea({ ...spot, name: '', county: '' })),
    /** Asks the device again, and resolves to whether it answered. Only then is the area cleared. */
    followDevice: () =>
      dispatch(followDevice()).then(
        () => true,
        (error) => {
          dispatch(notifyError(toFailure(error).message));
          return false;
        },
      ),
  };
}
