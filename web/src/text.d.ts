// web/bundle.js turns these imports into strings.
declare module "text:*" {
  /** A file, by its path from the project's root. */
  const text: string;
  export default text;
}

declare module "packed:*" {
  /** The same, for `unpacked`. */
  const base64: string;
  export default base64;
}

declare module "worker:*" {
  /** The whole script of a worker in web/src/worker. */
  const script: string;
  export default script;
}
