export const operator = {};

export const operatorServer = {};
