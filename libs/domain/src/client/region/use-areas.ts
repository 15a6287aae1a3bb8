import { toFailure } from '../../contracts/failure';
import { foldText } from '../../formatting/fold-text';
import { regionApi } from './region.api';

/** The areas whose name or county holds `search`, those with deals first. */
export function useAreas(search = '') {
  const { data, error, isFetching, refetch } = regionApi.useListAreasQuery(
    {},
    { refetchOnMountOrArgChange: true },
  );
  const wanted = foldText(search);
  return {
    areas: data?.areas.filter(({ name, county }) => foldText(`${name} ${county}`).includes(wanted)),
    failure: error && !data && !isFetching ? toFailure(error) : undefined,
    retry: refetch,
  };
}
