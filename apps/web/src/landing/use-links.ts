import { defaultLinks, getConfig } from '@synchronia/domain';
import { callServer } from '@synchronia/domain/client';
import { useEffect, useState } from 'react';

/** The operator's links, fetched with no store so that the landing page stays light. */
export function useLinks() {
  const [links, setLinks] = useState(defaultLinks);
  useEffect(() => {
    callServer(getConfig, {}, { baseUrl: '' }).then(
      (config) => setLinks(config.links),
      console.warn,
    );
  }, []);
  return links;
}
