import { type ComponentType, lazy } from 'react';

/**
 * `lazy` for a page or an overlay that the feed leads to. The feed is drawn without Material UI,
 * so the theme is downloaded beside the first screen that needs it, and goes around that screen.
 */
export const lazyScreen = <Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) =>
  lazy(async () => {
    const [{ default: Screen }, { MaterialTheme }] = await Promise.all([
      load(),
      import('./material-theme'),
    ]);
    const ThemedScreen = (props: Props) => (
      <MaterialTheme>
        <Screen {...props} />
      </MaterialTheme>
    );
    return { default: ThemedScreen };
  });
