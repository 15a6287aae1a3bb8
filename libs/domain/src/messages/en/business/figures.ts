export const figures = {};

export const figuresServer = {};
