import { ErrorBoundary, MaterialTheme, OnDemand, pushPage } from '@synchronia/design';
import { type FirstScreen, type Messages, paths } from '@synchronia/domain';
import { lazy, useEffect, useState } from 'react';
import { Root } from '../app/root';
import LandingPage from '../pages/landing-page';

/** The whole app, with its session under way. */
export async function loadApp() {
  const [app, { runSession }] = await Promise.all([
    import('../app/app'),
    import('../app/run-session'),
  ]);
  runSession();
  return app;
}

const App = lazy(loadApp);

/** The landing page with no router, until the visitor goes on and the whole app takes over. */
export function Entrance({ messages, screen }: { messages?: Messages; screen?: FirstScreen }) {
  const [isInside, setIsInside] = useState(false);

  // After a reload here, Back and Forward lead to the app's pages without loading another one.
  // The development server also sends this page for every address.
  useEffect(() => {
    window.early?.stop();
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
    <Root messages={messages}>
      <ErrorBoundary>
        <OnDemand>
          {isInside ? (
            <App />
          ) : (
            <MaterialTheme>
              <LandingPage screen={screen} onAdmitted={goInside} />
            </MaterialTheme>
          )}
        </OnDemand>
      </ErrorBoundary>
    </Root>
  );
}
