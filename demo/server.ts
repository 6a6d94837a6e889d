/** The server for playing online, if the site was built for one, as it is by `npm run serve`. */
export const SERVER: string | undefined = import.meta.env.VITE_CROSSWAYS_SERVER;
