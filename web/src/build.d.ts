// What build.mjs and build-offline.mjs provide.

/** The folder in which the page is hosted. It begins and ends with a slash. The offline app has a fragment. */
declare const BASE_PATH: string;
declare const IS_OFFLINE_APP: boolean;
/** Only in the program's page: the address of `sections.css`. */
declare const SECTION_STYLE: string;
/** Only in the offline app. */
declare const WORKER_SCRIPT: string;
/** Only in the offline app: the page's Fluent files, by language and section. */
declare const PAGE_WORDS: Record<string, Record<string, string>>;

declare module "*.css";
declare module "*.mp4" {
  const address: string;
  export default address;
}
