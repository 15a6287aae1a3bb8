interface Window {
  /** By address. The head start fills it, and the app takes from it. Undefined is a failure. */
  earlyAnswers?: Map<string, Promise<Response | undefined>>;
}
