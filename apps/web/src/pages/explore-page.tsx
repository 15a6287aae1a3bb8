import { Explore } from '@synchronia/ui';
import { useUrlValue } from '../app/url-state';

export default function ExplorePage() {
  const [keyword, setKeyword] = useUrlValue('keyword');
  const [nearby, setNearby] = useUrlValue('nearby');
  return (
    <Explore
      keyword={keyword.trim()}
      onKeywordChange={setKeyword}
      isNearby={nearby === 'true'}
      onNearbyChange={(isNearby) => setNearby(isNearby ? 'true' : '')}
    />
  );
}
