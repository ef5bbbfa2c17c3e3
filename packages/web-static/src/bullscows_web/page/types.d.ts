// What the exporter provides to the modules that it joins.

declare module "*.css";

/** For the service worker: every file of the site, and those to keep from the first visit on. */
declare const SITE: { files: string[]; first: string[] };
