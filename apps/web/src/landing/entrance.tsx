import { ErrorBoundary, MaterialTheme, OnDemand, pushPage } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { lazy, useEffect, useState } from 'react';
import { Root } from '../app/root';
import LandingPage from '../pages/landing-page';

const App = lazy(() => import('../app/app'));

/** The landing page with no router, until the visitor goes on and the whole app takes over. */
export function Entrance() {
  const [isInside, setIsInside] = useState(false);

  // After a reload here, Back and Forward lead to the app's pages without loading another one.
  // The development server also sends this page for every address.
  useEffect(() => {
    const follow = () => location.pathname !== paths.landing && setIsInside(true);
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function goInside() {
    pushPage(paths.login);
    scrollTo(0, 0);
    setIsInside(true);
  }

  return (
    <Root>
      <ErrorBoundary>
        <OnDemand>
          {isInside ? (
            <App />
          ) : (
            <MaterialTheme>
              <LandingPage onAdmitted={goInside} />
            </MaterialTheme>
          )}
        </OnDemand>
      </ErrorBoundary>
    </Root>
  );
}
