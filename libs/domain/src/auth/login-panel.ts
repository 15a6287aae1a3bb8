export const LoginPanel = { login: 0, signUp: 1, reset: 2 } as const;
export type LoginPanel = (typeof LoginPanel)[keyof typeof LoginPanel];
