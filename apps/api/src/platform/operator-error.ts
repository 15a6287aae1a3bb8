/** A fault that the operator can mend. It is shown as one line, with no stack. */
export class OperatorError extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}
