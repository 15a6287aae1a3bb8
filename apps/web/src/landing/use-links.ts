import { type AnswerOf, defaultLinks, getConfig } from '@synchronia/domain';

import { useEffect, useState } from 'react';

/** The operator's links, fetched with none of the client library so that the landing page stays light. */
export function useLinks() {
  const [links, setLinks] = useState(defaultLinks);
  useEffect(() => {
    fetch(getConfig.path)
      .then(async (response) => {
        if (response.ok) setLinks(((await response.json()) as AnswerOf<typeof getConfig>).links);
      })
      .catch(console.warn);
  }, []);
  return links;
}
