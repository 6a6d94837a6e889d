/** What was given as `--url`, as a folder's address, or undefined. Stops the command if it is none. */
export function siteAddress(given) {
  if (given === undefined) return undefined;
  if (!/^https?:\/\/[^?#]+$/i.test(given) || !URL.canParse(given)) {
    console.error(
      `--url must be where the site will be published, such as https://club.example/games/, not "${given}".`,
    );
    process.exit(2);
  }
  return new URL(given).href.replace(/\/?(index\.html)?$/, '/');
}
