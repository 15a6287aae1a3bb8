import type { StoryObj } from '@storybook/react-vite';
import { type Language, type Messages, messagesFor, pickLanguage } from '@synchronia/domain';
import type { ReactNode } from 'react';
import { addons, useEffect, useGlobals, useRef } from 'storybook/preview-api';
import type { Reply } from './line';
import { type Samples, samplesFor, type SampleSet } from './samples/records';
import { SampleStore } from './sample-store';
import { finishWork } from './shorthands';
import { Stage } from './stage';

type Draw = (samples: Samples & { messages: Messages }) => ReactNode;

/** One state of a component. It takes from `Default` whatever it leaves out, but for `play`. */
export interface State {
  draw?: Draw;
  samples?: SampleSet;
  /** In place of the usual sample answers to the same calls. */
  replies?: Reply[] | ((samples: Samples) => Reply[]);
  /** Nobody is signed in. */
  isVisitor?: boolean;
  /** It brings its own margins and landmarks, and is drawn before the session is known. */
  isPage?: boolean;
  /** It is meant to draw nothing. */
  isBlank?: boolean;
  /** Part of the one error that it is meant to log. */
  expectedError?: string;
  /** Steps that lead to the state, such as a press. */
  play?: StoryObj['play'];
}

type Components = Record<
  string,
  { Default: Draw | (State & { draw: Draw }) } & Record<string, Draw | State>
>;

/** Stories of plain elements, by component and state. Each component gains `Dark` and `Swahili`. */
export const designStories = (components: Components) => toStories(components, false);

/** The same for components that need the store. Its calls are answered from the samples. */
export const uiStories = (components: Components) => toStories(components, true);

const asState = (state: Draw | State): State =>
  typeof state === 'function' ? { draw: state } : state;

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

function toStories(components: Components, hasStore: boolean) {
  return mapValues(components, (states) => {
    const story = (state: Draw | State) =>
      toStory({ ...asState(states.Default), play: undefined, ...asState(state) }, hasStore);
    return {
      ...mapValues(states, story),
      Dark: { ...story(states.Default), globals: { scheme: 'dark' } },
      Swahili: { ...story(states.Default), globals: { language: 'sw' } },
    };
  });
}

/** A choice in the toolbar draws a story afresh, but Storybook would not take its steps again. */
function useReplay(storyId: string, look: string | undefined) {
  const playedRef = useRef(look);
  useEffect(() => {
    if (playedRef.current === look) return;
    playedRef.current = look;
    addons.getChannel().emit('forceRemount', { storyId });
  }, [storyId, look]);
}

function toStory(state: State, hasStore: boolean): StoryObj {
  return {
    play: state.play,
    beforeEach: () => finishWork,
    render: function Story(_, { id, globals }) {
      const [, updateGlobals] = useGlobals();
      const language = pickLanguage([String(globals['language'])]);
      const scheme = globals['scheme'] === 'dark' ? 'dark' : 'light';
      const look = `${language} ${scheme}`;
      useReplay(id, state.play && look);
      const samples = samplesFor(state.samples ?? 'usual', language);
      const drawn = state.draw?.({ ...samples, messages: messagesFor(language) });
      return (
        <Stage
          key={look}
          {...{ state, language, scheme }}
          onLanguage={(language: Language) => updateGlobals({ language })}
        >
          {hasStore ? <SampleStore {...{ state, samples, language }}>{drawn}</SampleStore> : drawn}
        </Stage>
      );
    },
  };
}
