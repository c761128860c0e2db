/** The theme, and its colours for canvases. */

export type Theme = "light" | "dark";

export interface Palette {
  theme: Theme;
  page: string;
  surface: string;
  sunken: string;
  line: string;
  text: string;
  muted: string;
  accent: string;
  danger: string;
  /** A colour for each of several series or profiles. Each is `#rrggbb`. */
  series: (index: number) => string;
}

// Okabe and Ito's colours, which stay apart with each common kind of colour blindness.
const SERIES: Record<Theme, string[]> = {
  light: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"],
  dark: ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#ffffff"],
};

/** Past those above, hues go round by the golden angle, by turns deeper and paler. */
export function seriesColour(index: number, theme: Theme): string {
  const chosen = SERIES[theme][index];
  if (chosen) return chosen;
  const hue = index * 137.508;
  const lightness = (theme === "dark" ? 0.5 : 0.35) + 0.25 * (index % 2);
  const reach = 0.8 * Math.min(lightness, 1 - lightness);
  const channel = (ownHue: number): string => {
    const level = lightness + reach * Math.cos(((hue - ownHue) * Math.PI) / 180);
    return Math.round(255 * level)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${[0, 120, 240].map(channel).join("")}`;
}

/** Where both apps keep the theme that the user has chosen. */
export const THEME_KEY = "ridotto.theme";
export const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** The theme that was kept, or else the system's. */
export function themeOf(kept: string | null): Theme {
  return (kept === null ? matchMedia(PREFERS_DARK).matches : kept === "dark") ? "dark" : "light";
}

/** Puts the page in a theme, and gives that theme's colours. */
export function applyTheme(theme: Theme): Palette {
  document.documentElement.dataset.theme = theme;
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    theme,
    page: colour("page"),
    surface: colour("surface"),
    sunken: colour("sunken"),
    line: colour("line"),
    text: colour("text"),
    muted: colour("muted"),
    accent: colour("accent"),
    danger: colour("danger"),
    series: (index) => seriesColour(index, theme),
  };
}
