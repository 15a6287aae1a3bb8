import { createHash } from 'node:crypto';
import { installOnDemand } from '../checks/programs';

/** A change of any version gets a new folder. */
function findToolbox(name: string, packages: string[]) {
  const digest = createHash('sha256').update(packages.join()).digest('hex').slice(0, 8);
  return installOnDemand(`${name}-${digest}`, packages);
}

export const findPackageLinters = () =>
  findToolbox('package-linters', [
    '@arethetypeswrong/cli@0.18.5',
    '@microsoft/api-extractor@7.61.0',
    'publint@0.3.25',
  ]);

/** What the guide's app has, the library aside. 0.86 is the last React Native for Node 20. */
export const findReactNative = () =>
  findToolbox('react-native', [
    '@react-native-async-storage/async-storage@3.1.1',
    '@react-native-community/geolocation@3.4.0',
    '@react-native/metro-config@0.86.3',
    '@reduxjs/toolkit@2.16.0',
    '@types/react@19.3.4',
    'react-native-keychain@11.0.0',
    'react-native@0.86.3',
    'react-redux@9.3.1',
    'react@19.2.3',
  ]);
