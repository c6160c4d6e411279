/** Why the server cannot start, in words that say what to do about it. */
export class StartError extends Error {}
