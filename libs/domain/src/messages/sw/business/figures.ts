import type * as english from '../../en/business/figures';

export const figures: typeof english.figures = {};

export const figuresServer: typeof english.figuresServer = {};
