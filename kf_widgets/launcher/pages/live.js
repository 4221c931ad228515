(() => {
  document.documentElement.lang = document.body.dataset.language;

  // Widgets read the theme from the same attributes as in JupyterLab.
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const showTheme = () => {
    document.body.dataset.jpThemeLight = String(!dark.matches);
    document.body.dataset.jpThemeName = dark.matches ? "JupyterLab Dark" : "JupyterLab Light";
  };
  dark.addEventListener("change", showTheme);
  showTheme();

  // A cookie has taken over from the token, which should stay out of bookmarks and screenshots.
  const address = new URL(location);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);

  // The kernel ended when the page was left, so the browser's Back must not show the page from memory.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
