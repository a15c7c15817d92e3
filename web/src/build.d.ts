// What build.mjs provides.

/** The folder in which the page is hosted. It begins and ends with a slash. */
declare const BASE_PATH: string;

declare module "*.css";
declare module "*.mp4" {
  const address: string;
  export default address;
}
