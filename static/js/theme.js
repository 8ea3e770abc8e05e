// Follows the system's light or dark setting until the user chooses.
{
  const root = document.documentElement;
  root.dataset.theme = localStorage.getItem("maatu.theme") ?? "";

  addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme")?.addEventListener("click", () => {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
      localStorage.setItem("maatu.theme", root.dataset.theme);
    });
  });
}
