import { getDefaultConfig, mergeConfig } from '@react-native/metro-config';

export default mergeConfig(getDefaultConfig(import.meta.dirname), {
  resolver: {
    // Metro bundles lazy imports too. Leave this out if the app installs Firebase.
    resolveRequest: (context, name, platform) =>
      name.startsWith('firebase/')
        ? { type: 'empty' }
        : context.resolveRequest(context, name, platform),
  },
});
