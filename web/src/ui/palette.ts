/** The theme's colours, for canvases. */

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
  /** A colour for each of several series or profiles. After seven they repeat. */
  series: (index: number) => string;
}

// Okabe and Ito's colours, which stay apart with each common kind of colour blindness.
const SERIES: Record<Theme, string[]> = {
  light: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"],
  dark: ["#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#ffffff"],
};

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
    series: (index) => SERIES[theme][index % SERIES[theme].length] ?? colour("text"),
  };
}
