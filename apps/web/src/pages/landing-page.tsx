import { OnDemand, useCoreMessages, usePageTitle } from '@synchronia/design';
import {
  type Config,
  defaultLinks,
  type FirstScreen,
  getConfig,
  type LoginPanel,
} from '@synchronia/domain';
import { FeaturesSection, Footer, Hero, TopBar } from '@synchronia/ui';
import { lazy, useEffect, useState } from 'react';
import heroSmall from '../assets/pictures/hero.small.webp';
import hero from '../assets/pictures/hero.webp';
import { island } from '../landing/island';

const Deals = island(() => import('../landing/deals-island'));
const Features = island(() => import('../landing/features-island'));
const Contact = island(() => import('../landing/contact-island'));
const Gate = lazy(() => import('../landing/connected-gate'));

const heroPicture = { url: hero, srcset: `${heroSmall} 560w, ${hero} 960w` };

interface LandingPageProps {
  /** What the server drew this page from, if it did. */
  screen?: FirstScreen;
  onAdmitted(): void;
}

export default function LandingPage({ screen, onAdmitted }: LandingPageProps) {
  usePageTitle(useCoreMessages().landing.title);
  const links = useLinks(screen);
  const [attempt, setAttempt] = useState<{ panel: LoginPanel }>();
  const [isBusy, setIsBusy] = useState(false);

  function enter(panel: LoginPanel) {
    setAttempt({ panel });
    setIsBusy(true);
    // Fetched while the check runs, so that the next screen is ready when it ends.
    void Promise.allSettled([import('../app/app'), import('./login-page')]);
  }

  const entry = { busyPanel: isBusy ? attempt?.panel : undefined, onEnter: enter };
  return (
    <>
      <TopBar {...entry} />
      <main>
        <Hero picture={heroPicture} storeUrl={links.appStore} {...entry} />
        <Deals />
        <FeaturesSection carousel={<Features />} />
      </main>
      <Footer links={links} form={<Contact />} />
      {attempt && (
        <OnDemand>
          <Gate
            attempt={attempt}
            onRetry={() => enter(attempt.panel)}
            onSettled={(hasPassed) => (hasPassed ? onAdmitted() : setIsBusy(false))}
          />
        </OnDemand>
      )}
    </>
  );
}

/** The operator's links, read with none of the client library so that the landing page stays light. */
function useLinks(screen?: FirstScreen) {
  const drawn = screen?.answers.find(({ endpointName }) => endpointName === 'getConfig')?.value as
    Config | undefined;
  const [links, setLinks] = useState(drawn?.links ?? defaultLinks);
  useEffect(() => {
    if (drawn) return;
    fetch(getConfig.path)
      .then(async (response) => {
        if (response.ok) setLinks(((await response.json()) as Config).links);
      })
      .catch(console.warn);
  }, [drawn]);
  return links;
}
