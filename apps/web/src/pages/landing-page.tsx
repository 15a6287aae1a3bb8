import { type LoginPanel, messages } from '@synchronia/domain';
import { FeaturesSection, Footer, Hero, TopBar, usePageTitle, OnDemand } from '@synchronia/ui';
import { lazy, useState } from 'react';
import heroSmall from '../assets/pictures/hero.small.webp';
import hero from '../assets/pictures/hero.webp';
import { island } from '../landing/island';
import { useLinks } from '../landing/use-links';

const Features = island(() => import('../landing/features-island'));
const Contact = island(() => import('../landing/contact-island'));
const Gate = lazy(() => import('../landing/connected-gate'));

const heroPicture = { url: hero, srcset: `${heroSmall} 560w, ${hero} 960w` };

export default function LandingPage({ onAdmitted }: { onAdmitted(): void }) {
  usePageTitle(messages.landing.title);
  const links = useLinks();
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
