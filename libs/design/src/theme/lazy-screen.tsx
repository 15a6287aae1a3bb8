import { type ComponentType, lazy } from 'react';

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

/**
 * Downloads a page or an overlay that uses Material UI. The feed is drawn without that, so the
 * theme is downloaded beside the screen, and goes around it.
 */
export async function loadScreen<Props extends object>(load: Load<Props>) {
  const [{ default: Screen }, { MaterialTheme }] = await Promise.all([
    load(),
    import('./material-theme'),
  ]);
  return function ThemedScreen(props: Props) {
    return (
      <MaterialTheme>
        <Screen {...props} />
      </MaterialTheme>
    );
  };
}

/** In place of `lazy`, for whatever the feed leads to. */
export const lazyScreen = <Props extends object>(load: Load<Props>) =>
  lazy(async () => ({ default: await loadScreen(load) }));
