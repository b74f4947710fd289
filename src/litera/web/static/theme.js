// Not a module, so that it runs before the first paint and the other theme never flashes.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["litera.2.page.theme"]);
} catch {
  // No theme was chosen: the system's stays.
}
