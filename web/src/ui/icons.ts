/** Paths for `Icon` that several pages share. */

export const CROSS = "M5 5l10 10M15 5 5 15";
export const DOWNLOAD = "M10 3v10M6 9l4 4 4-4M4 17h12";
export const NEXT = "M8 5l5 5-5 5";
export const PREVIOUS = "M12 5l-5 5 5 5";
export const THEME = "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm0 0v14M10 6h5M10 10h7M10 14h5";
