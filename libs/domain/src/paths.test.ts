import { paths } from './paths';

test.each(['<img src=x onerror=alert(1)>', '%', 'a/b', '?', '.', '..', '🥭', 'support', 'SUPPORT'])(
  'the username %s is one segment of a route of its own',
  (username) => {
    const { pathname } = new URL(paths.personalInfo(username), 'https://deals.example');
    expect(pathname).toMatch(/^\/profile\/[^/]+$/);
    expect(decodeURIComponent(pathname)).toContain(username);
    expect(pathname.toLowerCase()).not.toBe(paths.support);
  },
);
