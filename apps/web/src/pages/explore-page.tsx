import { paths } from '@synchronia/domain';
import { Explore } from '@synchronia/ui';
import { matchPath, useSearchParams } from 'react-router-dom';

export default function ExplorePage() {
  const [params, setParams] = useSearchParams();

  function setKeyword(keyword: string) {
    // This page stays up while the next one loads, and a late keyword would call the shopper back.
    if (!matchPath(paths.explore, location.pathname)) return;
    setParams(keyword ? { keyword } : {}, { replace: true });
  }

  return <Explore keyword={params.get('keyword')?.trim() ?? ''} onKeywordChange={setKeyword} />;
}
