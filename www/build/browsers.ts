/**
 * The oldest browsers that the page is built for, as the apology in index.html names them.
 * Safari has every feature from 16.4 on, but that version's SIMD is known to give wrong results.
 */
export const BROWSERS = { chrome: 109, firefox: 115, safari: 17 };
